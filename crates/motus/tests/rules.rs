use mallette_game::{Budget, Clock, Context, Game, Seat, Status, Verdict, Viewer, seeded};
use mallette_lexicon::{Language, Lexicon};
use mallette_motus::*;

const WRONG: [&str; 6] = ["CANARD", "CHEMIN", "CIRQUE", "COUPLE", "CHEVAL", "CLIENT"];
/// One try of each faulty kind against CARTON.
const FAULTS: [(&str, Fault); 4] = [
    ("CHAT", Fault::WrongLength),
    ("MAISON", Fault::WrongFirstLetter),
    ("CXXXXX", Fault::NotInDictionary),
    ("CARTES", Fault::NotBaseForm),
];

struct Play {
    game: Motus,
    knowledge: Knowledge,
}

impl Play {
    fn new(seats: u8, answers: &[&str], options: Options) -> Self {
        let knowledge = Knowledge::new(Lexicon::builtin(Language::Fr));
        let options = Options { answers: answers.iter().map(|&a| a.into()).collect(), ..options };
        let context = &mut Context { rng: &mut seeded(0), knowledge: &knowledge, elapsed_ms: 0 };
        let game = Motus::start(&Motus::deal(&options, seats, context).unwrap()).unwrap();
        Self { game, knowledge }
    }

    fn solo() -> Self {
        Self::new(1, &["CARTON"], Options { forms: Forms::Base, ..Options::default() })
    }

    fn duel() -> Self {
        Self::new(2, &["CARTON", "MAISON"], Options { forms: Forms::Base, ..Options::default() })
    }

    fn act(&mut self, seat: u8, action: Action, elapsed_ms: u32) -> Result<(), Refusal> {
        let context = &mut Context { rng: &mut seeded(0), knowledge: &self.knowledge, elapsed_ms };
        let event = self.game.decide(Seat(seat), &action, context)?;
        self.game.apply(&event).unwrap();
        Ok(())
    }

    /// Each by whoever has the hand; an empty word lets the time run out.
    fn tries(mut self, words: &[&str]) -> Self {
        for &word in words {
            let action = if word.is_empty() { Action::TimeUp } else { try_(word) };
            self.act(self.hand(), action, 0).unwrap();
        }
        self
    }

    fn view(&self) -> View {
        self.game.view(Viewer::Public)
    }

    fn hand(&self) -> u8 {
        self.view().hand.unwrap().0
    }

    fn known(&self) -> String {
        self.view().grid.known.iter().map(|letter| letter.unwrap_or('.')).collect()
    }
}

fn try_(word: &str) -> Action {
    Action::Try { word: word.into() }
}

fn over(verdicts: &[Verdict]) -> Status {
    Status::Over { verdicts: verdicts.to_vec() }
}

#[test]
fn alone_each_fault_has_its_message_and_costs_nothing() {
    let mut play = Play::solo();
    for (word, fault) in FAULTS {
        let refusal = Refusal::Faulty { word: word.into(), fault, length: 6, first_letter: 'C' };
        assert_eq!(play.act(0, try_(word), 0), Err(refusal));
    }
    assert_eq!(play.act(0, try_("c4rton"), 0), Err(Refusal::NotLetters));
    assert_eq!(play.view().grid.tries_left(), 6);
    assert_eq!(play.game.clock(), Clock::None);
}

#[test]
fn by_default_any_form_is_a_valid_try_in_any_case_and_with_accents() {
    let play = Play::new(1, &["CARTON"], Options::default()).tries(&["cartes", " Côtées "]);
    assert_eq!(play.known(), "CART..");
}

#[test]
fn a_word_lost_after_six_tries_is_revealed() {
    let play = Play::solo().tries(&WRONG[..5]);
    assert_eq!(play.view().grid.answer, None);
    let play = play.tries(&WRONG[5..]);
    assert_eq!(play.view().grid.answer.as_deref(), Some("CARTON"));
    assert_eq!(play.game.status(), over(&[Verdict::Lost]));
}

#[test]
fn a_found_word_counts_its_tries_and_shares_no_letter() {
    let play = Play::solo().tries(&["CANARD", "CARTON"]);
    assert_eq!(play.game.status(), over(&[Verdict::Won]));
    assert_eq!(play.view().grid.squares, "🟥🟥🟡🟦🟡🟦\n🟥🟥🟥🟥🟥🟥");
    let facts = play.game.facts(Seat(0)).into_iter().filter(|fact| fact.value > 0);
    let facts: Vec<_> = facts.map(|fact| format!("{} {}", fact.name, fact.value)).collect();
    assert_eq!(facts, ["words_found 1", "tries 2", "found_in_2 1"]);
}

#[test]
fn a_key_keeps_the_best_mark_that_its_letter_has_had() {
    let letters = Play::solo().tries(&["CANARD"]).view().grid.letters;
    let marks = ['A', 'N', 'D', 'Z'].map(|letter| letters.get(&letter).copied());
    assert_eq!(marks, [Some(Mark::Placed), Some(Mark::Misplaced), Some(Mark::Absent), None]);
}

#[test]
fn in_a_duel_each_fault_uses_the_try_and_passes_the_hand_with_a_bonus_letter() {
    for (word, fault) in FAULTS.into_iter().chain([("", Fault::TimeUp)]) {
        let play = Play::duel().tries(&["CANARD", word]);
        let grid = play.view().grid;
        assert_eq!((grid.rows[1].fault, grid.rows[1].marks.len()), (Some(fault), 0));
        assert_eq!((play.hand(), grid.tries_left(), play.known().as_str()), (1, 4, "CAR..."));
    }
}

#[test]
fn a_wrong_valid_try_keeps_the_hand_until_the_sixth() {
    let mut play = Play::duel().tries(&WRONG[..5]);
    assert_eq!(play.act(1, try_("CARTON"), 0), Err(Refusal::NotYourTurn));
    let play = play.tries(&WRONG[5..]);
    assert_eq!((play.hand(), play.view().grid.tries_left()), (1, 1));
    assert_eq!(play.known(), "CART.N");
    assert_eq!(play.tries(&["CARTON"]).view().scores, [0, 50]);
}

#[test]
fn the_right_word_after_the_time_limit_is_a_fault() {
    let mut play = Play::duel();
    assert_eq!(play.game.clock(), Clock::Down { left_ms: 30_000 });
    play.act(0, try_("CARTON"), 30_000).unwrap();
    assert_eq!((play.hand(), play.view().grid.finder), (1, None));
    play.act(1, try_("CARTON"), 29_999).unwrap();
    assert_eq!(play.view().scores, [0, 50]);
}

#[test]
fn no_bonus_letter_completes_the_word() {
    let play = Play::duel().tries(&["CANTON", ""]);
    assert_eq!((play.hand(), play.known().as_str()), (1, "CA.TON"));
}

#[test]
fn a_single_try_missed_for_any_reason_ends_the_grid_and_that_player_starts_the_next() {
    let fault_on_fifth = [&WRONG[..4], &[""]].concat();
    let fault_on_sixth = [&WRONG[..5], &["CHAT"]].concat();
    for before in [&fault_on_fifth[..], &fault_on_sixth, &WRONG] {
        for miss in ["CANTON", "", "CHAT", "MAISON", "CXXXXX"] {
            let mut play = Play::duel().tries(before).tries(&[miss]);
            assert_eq!(play.view().grid.answer.as_deref(), Some("CARTON"));
            play.act(0, Action::Next, 0).unwrap();
            assert_eq!((play.hand(), play.view().scores), (1, vec![0, 0]));
        }
    }
}

#[test]
fn a_hand_taken_with_two_tries_goes_back_after_the_sixth() {
    let play = Play::duel().tries(&WRONG[..3]).tries(&["", "CHEVAL", "CLIENT"]);
    assert_eq!((play.hand(), play.view().grid.height, play.view().grid.answer), (0, 7, None));
}

#[test]
fn the_finder_starts_the_next_grid_unless_the_start_alternates() {
    for (alternate, starters) in [(false, [0, 0]), (true, [1, 0])] {
        let mut play = Play::new(2, &["CARTON"; 3], Options { alternate, ..Options::default() });
        for starter in starters {
            play = play.tries(&["CARTON"]);
            play.act(0, Action::Next, 0).unwrap();
            assert_eq!(play.hand(), starter);
        }
    }
}

#[test]
fn no_clock_runs_between_grids_and_a_ready_bot_waits_for_the_person() {
    let mut play = Play::duel().tries(&["", "CARTON"]);
    play.act(1, Action::Ready, 0).unwrap();
    assert_eq!((play.game.clock(), play.game.status()), (Clock::None, Status::awaiting(Seat(0))));
    play.act(0, Action::Ready, 0).unwrap();
    assert_eq!((play.hand(), play.known().as_str()), (1, "M....."));
}

#[test]
fn equal_scores_draw_and_a_player_who_resigns_loses() {
    let mut play = Play::duel().tries(&["CARTON"]);
    play.act(1, Action::Next, 0).unwrap();
    assert_eq!(play.tries(&["", "MAISON"]).game.status(), over(&[Verdict::Drawn; 2]));
    let mut play = Play::duel().tries(&["CARTON"]);
    play.act(0, Action::Resign, 0).unwrap();
    assert_eq!(play.game.status(), over(&[Verdict::Lost, Verdict::Won]));
}

#[test]
fn the_review_waits_for_the_end_of_the_grid_and_narrows_down_to_the_answer() {
    let review = |play: &Play| {
        Motus::answer(
            &play.view(),
            &Query::Review { grid: 0 },
            &play.knowledge,
            &Budget::counted(0),
        )
    };
    let play = Play::solo().tries(&["CANARD"]);
    assert_eq!(review(&play), Err(Refusal::GridNotOver));
    let Answer::Review { tries } = review(&play.tries(&["CARTON"])).unwrap();
    assert!(tries[0].possible > 200 && tries[0].left < 10, "{tries:?}");
    assert_eq!((tries[1].possible, tries[1].left), (tries[0].left, 1));
    assert_eq!(tries[1].solver.as_deref(), Some("CARTON"));
}
