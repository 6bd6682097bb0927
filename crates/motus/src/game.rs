//! A game of one or several grids: judging tries, the clock, scores and the end.

use std::ops::RangeInclusive;

use mallette_game::{
    Budget, Clock, Context, Fact, Fold, Game, Inconsistent, Merit, Rng, Seat, Standing, Status,
    TableEvent, Value, Verdict, Viewer, read_extras,
};
use mallette_lexicon::{Lexicon, fold};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::grid::Grid;
use crate::options::{MAX_GRIDS, MOST_SECONDS};
use crate::{
    Answer, Extras, Fault, GridView, Knowledge, LENGTHS, Options, Query, Setup, TRIES, View, Word,
    bot, review,
};

const POINTS_A_WORD: i32 = 50;
/// What is kept of a faulty try.
const LONGEST_TYPED: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Try {
        word: String,
    },
    TimeUp,
    /// Starts the next grid.
    Next,
    /// Starts the next grid once every seat is ready: a bot lets people read the last one.
    Ready,
    Resign,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Tried { word: Word },
    Faulted { word: String, fault: Fault },
    Ready { seat: Seat },
    NextGrid,
    Resigned { seat: Seat },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Refusal {
    BadLength {
        length: u8,
    },
    BadGrids {
        most: u8,
    },
    BadSeconds {
        most: u16,
    },
    BadAnswer {
        word: String,
    },
    NoAnswers {
        length: u8,
    },
    NotLetters,
    /// Only in a solo game: in a duel a fault is played, and passes the hand.
    Faulty {
        word: String,
        fault: Fault,
        length: u8,
        first_letter: char,
    },
    NoTimeLimit,
    NotYourTurn,
    GridOver,
    GridNotOver,
    GameOver,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Motus {
    pub(crate) setup: Setup,
    pub(crate) earlier: Vec<Grid>,
    pub(crate) grid: Grid,
    ready: Option<Seat>,
    resigned: Option<Seat>,
    is_assisted: bool,
}

impl Motus {
    fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(1 + usize::from(self.setup.duel))
    }

    fn grids(&self) -> impl Iterator<Item = &Grid> {
        self.earlier.iter().chain([&self.grid])
    }

    fn is_over(&self) -> bool {
        self.resigned.is_some() || self.grid.over && self.next_answer().is_none()
    }

    fn next_answer(&self) -> Option<Word> {
        self.setup.answers.get(self.earlier.len() + 1).copied()
    }

    /// A finished grid leaves the hand with its finder, or with whoever missed the last chance.
    fn hand(&self) -> Seat {
        let alternates = self.grid.over && self.setup.duel && self.setup.alternate;
        if alternates { Seat(1 - (self.earlier.len() % 2) as u8) } else { self.grid.hand }
    }

    fn limit_ms(&self) -> Option<u32> {
        (self.setup.seconds > 0 && !self.grid.over).then(|| u32::from(self.setup.seconds) * 1000)
    }

    /// The number of tries of each grid that the seat found.
    fn finds(&self, seat: Seat) -> impl Iterator<Item = i32> {
        self.grids().filter(move |grid| grid.finder() == Some(seat)).map(|g| g.rows.len() as i32)
    }

    fn score(&self, seat: Seat) -> i32 {
        self.finds(seat).count() as i32 * if self.setup.duel { POINTS_A_WORD } else { 1 }
    }

    /// A fixed answer need not be in the dictionary, and may have left it since the deal.
    fn judge(&self, typed: &str, lexicon: &Lexicon) -> Result<Word, Fault> {
        let answer = self.grid.answer;
        let word = Word::parse(typed).filter(|word| word.length() == answer.length());
        match word.ok_or(Fault::WrongLength)? {
            word if word == answer => Ok(word),
            word if word.first_letter() != answer.first_letter() => Err(Fault::WrongFirstLetter),
            _ if !lexicon.contains(typed) => Err(Fault::NotInDictionary),
            _ if !self.setup.forms.allows_try(&lexicon.usage(typed)) => Err(Fault::NotBaseForm),
            word => Ok(word),
        }
    }

    fn decide_try(&self, typed: &str, context: &Context<Knowledge>) -> Result<Event, Refusal> {
        let folded = fold(typed.trim()).filter(|word| !word.is_empty());
        let mut word = folded.ok_or(Refusal::NotLetters)?;
        word.truncate(LONGEST_TYPED);
        let late = self.limit_ms().is_some_and(|limit| context.elapsed_ms >= limit);
        let answer = self.grid.answer;
        match if late { Err(Fault::TimeUp) } else { self.judge(&word, &context.knowledge.lexicon) }
        {
            Ok(word) => Ok(Event::Tried { word }),
            Err(fault) if self.setup.duel => Ok(Event::Faulted { word, fault }),
            Err(fault) => {
                let (length, first_letter) = (answer.length(), answer.first_letter());
                Err(Refusal::Faulty { word, fault, length, first_letter })
            }
        }
    }
}

impl Game for Motus {
    const ID: &'static str = "motus";
    const SEATS: RangeInclusive<u8> = 1..=2;
    const BOT_LEVELS: u8 = 3;

    type Options = Options;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type Query = Query;
    type Answer = Answer;
    type Knowledge = Knowledge;

    fn deal(
        options: &Options,
        seats: u8,
        context: &mut Context<Knowledge>,
    ) -> Result<Setup, Refusal> {
        Self::deal_with(options, &Value::Null, seats, context)
    }

    fn deal_with(
        options: &Options,
        extras: &Value,
        seats: u8,
        context: &mut Context<Knowledge>,
    ) -> Result<Setup, Refusal> {
        let Extras { expert } = read_extras(extras).unwrap_or_default();
        let duel = seats == 2;
        let length = options.length;
        let answers = if !options.answers.is_empty() {
            let bad = |text: &str| Refusal::BadAnswer { word: text.chars().take(40).collect() };
            let parsed = options.answers.iter().map(|text| Word::parse(text).ok_or(bad(text)));
            parsed.collect::<Result<_, _>>()?
        } else if !LENGTHS.contains(&length) {
            return Err(Refusal::BadLength { length });
        } else {
            context.knowledge.draw(
                options,
                expert,
                if duel { options.grids } else { 1 },
                context.rng,
            )
        };
        if options.grids == 0 || answers.len() > MAX_GRIDS.into() {
            return Err(Refusal::BadGrids { most: MAX_GRIDS });
        } else if answers.is_empty() {
            return Err(Refusal::NoAnswers { length });
        } else if options.seconds > MOST_SECONDS {
            return Err(Refusal::BadSeconds { most: MOST_SECONDS });
        }
        Ok(Setup {
            lexicon: options.lexicon.clone(),
            language: context.knowledge.lexicon.language(),
            forms: options.forms,
            answers,
            duel,
            seconds: if duel { options.seconds } else { 0 },
            alternate: duel && options.alternate,
        })
    }

    fn start(setup: &Setup) -> Result<Self, Inconsistent> {
        let grids = 1..=usize::from(MAX_GRIDS);
        Inconsistent::unless(grids.contains(&setup.answers.len()), "too few or too many grids")?;
        Inconsistent::unless(setup.duel || setup.seconds == 0, "only a duel has a time limit")?;
        let grid = Grid::new(setup.answers[0], Seat(0), setup.duel);
        Ok(Self {
            setup: setup.clone(),
            earlier: Vec::new(),
            grid,
            ready: None,
            resigned: None,
            is_assisted: false,
        })
    }

    fn decide(
        &self,
        seat: Seat,
        action: &Action,
        context: &mut Context<Knowledge>,
    ) -> Result<Event, Refusal> {
        match action {
            _ if self.is_over() => Err(Refusal::GameOver),
            _ if !self.seats().any(|seated| seated == seat) => Err(Refusal::NotYourTurn),
            Action::Resign => Ok(Event::Resigned { seat }),
            Action::Next | Action::Ready if !self.grid.over => Err(Refusal::GridNotOver),
            Action::Ready if self.ready == Some(seat) => Err(Refusal::NotYourTurn),
            Action::Ready if self.status().awaited().len() > 1 => Ok(Event::Ready { seat }),
            Action::Next | Action::Ready => Ok(Event::NextGrid),
            _ if self.grid.over => Err(Refusal::GridOver),
            _ if seat != self.grid.hand => Err(Refusal::NotYourTurn),
            Action::TimeUp if self.limit_ms().is_none() => Err(Refusal::NoTimeLimit),
            Action::TimeUp => Ok(Event::Faulted { word: String::new(), fault: Fault::TimeUp }),
            Action::Try { word } => self.decide_try(word, context),
        }
    }

    fn apply(&mut self, event: &Event) -> Result<(), Inconsistent> {
        Inconsistent::unless(!self.is_over(), "the game is over")?;
        match *event {
            Event::Tried { word } => {
                let answer = self.grid.answer;
                let fits = !self.grid.over && word.first_letter() == answer.first_letter();
                let marks = answer.mark(word).filter(|_| fits);
                let marks = marks.ok_or_else(|| Inconsistent::new("the try fits no open grid"))?;
                self.grid.record_try(word, marks);
            }
            Event::Faulted { ref word, fault } => {
                let letters = word.len() <= LONGEST_TYPED && fold(word).as_ref() == Some(word);
                Inconsistent::unless(letters, "a faulty try holds more than letters")?;
                Inconsistent::unless(self.setup.duel && !self.grid.over, "no hand can pass now")?;
                self.grid.record_fault(word, fault);
            }
            Event::Ready { seat } => {
                let status = self.status();
                let waits = status.awaited().len() > 1 && status.awaited().contains(&seat);
                Inconsistent::unless(waits, "nobody waits for that seat")?;
                self.ready = Some(seat);
            }
            Event::NextGrid => {
                let answer = self.next_answer().filter(|_| self.grid.over);
                let answer = answer.ok_or_else(|| Inconsistent::new("the grid is not over"))?;
                let next = Grid::new(answer, self.hand(), self.setup.duel);
                self.earlier.push(std::mem::replace(&mut self.grid, next));
                self.ready = None;
            }
            Event::Resigned { seat } => {
                Inconsistent::unless(self.seats().any(|seated| seated == seat), "no such seat")?;
                self.resigned = Some(seat);
                self.grid.over = true;
            }
        }
        Ok(())
    }

    fn view(&self, _viewer: Viewer) -> View {
        View {
            lexicon: self.setup.lexicon.clone(),
            language: self.setup.language,
            forms: self.setup.forms,
            duel: self.setup.duel,
            seconds: self.setup.seconds,
            grid_count: self.setup.answers.len() as u8,
            earlier: self.earlier.iter().map(GridView::of).collect(),
            grid: GridView::of(&self.grid),
            scores: self.seats().map(|seat| self.score(seat)).collect(),
            hand: (!self.is_over()).then(|| self.hand()),
            resigned: self.resigned,
        }
    }

    fn status(&self) -> Status {
        if !self.grid.over {
            Status::awaiting(self.grid.hand)
        } else if !self.is_over() {
            Status::Playing { awaited: self.seats().filter(|&s| Some(s) != self.ready).collect() }
        } else if self.setup.duel {
            let score = |seat| (self.resigned != Some(seat)).then(|| self.score(seat));
            Status::by_score(&self.seats().map(score).collect::<Vec<_>>())
        } else {
            let found_all = self.finds(Seat(0)).count() == self.setup.answers.len();
            Status::Over { verdicts: vec![if found_all { Verdict::Won } else { Verdict::Lost }] }
        }
    }

    fn standing(&self) -> Standing {
        Standing {
            scores: self.seats().map(|seat| self.score(seat)).collect(),
            turns: self.grids().map(|grid| grid.rows.len() as u32).sum(),
            variant: Some(if self.setup.duel { "duel" } else { "solo" }.to_owned()),
            assisted: self.is_assisted,
            ..Standing::default()
        }
    }

    fn facts(&self, seat: Seat) -> Vec<Fact> {
        let mut facts = vec![Fact::new("words_found", Fold::Sum, self.finds(seat).count() as i32)];
        if self.setup.duel {
            let won = matches!(self.status(), Status::Over { verdicts }
                if verdicts.get(seat.index()) == Some(&Verdict::Won));
            facts.push(Fact::new("duels_won", Fold::Sum, won.into()));
            return facts;
        }
        facts.extend(self.finds(seat).last().map(|tries| Fact::new("tries", Fold::Mean, tries)));
        facts.extend((1..=TRIES.into()).map(|tries| {
            let times = self.finds(seat).filter(|&used| used == tries).count();
            Fact::new(&format!("found_in_{tries}"), Fold::Sum, times as i32)
        }));
        facts
    }

    fn merit(&self, seat: Seat) -> Merit {
        let is_early = 2 * self.earlier.len() < self.setup.answers.len();
        let is_cut_short = self.resigned.is_some_and(|resigned| resigned == seat || is_early);
        Merit::of(self.standing().assisted, false, is_cut_short)
    }

    fn take_extras(&mut self, extras: &Value) -> Result<(), Inconsistent> {
        read_extras::<Extras>(extras).map(drop)
    }

    fn may_hint(&self) -> bool {
        !self.setup.duel && self.grid.may_give_letter()
    }

    fn follow(&mut self, event: TableEvent) -> Result<(), Inconsistent> {
        Inconsistent::unless(
            event == TableEvent::Hint && self.may_hint(),
            "no letter can be given",
        )?;
        self.grid.give_letter();
        self.is_assisted = true;
        Ok(())
    }

    fn is_aside(action: &Action) -> bool {
        *action == Action::Resign
    }

    /// Nobody has a secret: the curtain only holds the clock while the device changes hands.
    fn needs_curtain(&self) -> bool {
        self.limit_ms().is_some()
    }

    fn clock(&self) -> Clock {
        self.limit_ms().map_or(Clock::None, |left_ms| Clock::Down { left_ms })
    }

    fn time_up() -> Option<Action> {
        Some(Action::TimeUp)
    }

    fn again(options: &Options) -> Options {
        let mut again = Options { answers: Vec::new(), ..options.clone() };
        if let Some(first) = options.answers.first().and_then(|text| Word::parse(text)) {
            (again.length, again.grids) = (first.length(), options.answers.len() as u8);
        }
        again
    }

    fn bot(view: &View, level: u8, known: &Knowledge, rng: &mut Rng, _: &Budget) -> Option<Action> {
        Some(bot::choose(view, level, &known.lexicon, rng))
    }

    fn answer(
        view: &View,
        query: &Query,
        known: &Knowledge,
        _: &Budget,
    ) -> Result<Answer, Refusal> {
        review::answer(view, *query, &known.lexicon)
    }
}
