use mallette_game::conformance::{Playtest, Probe, check_all};
use rand::RngExt;
use rand::seq::IteratorRandom;
use serde_json::{Value, json};

use super::*;
use crate::coach::Question;
use crate::coach::exercise::Reply;
use crate::game::Flow;

impl Playtest for Scrabble {
    const MOST_ATTEMPTS: usize = 2000;

    fn random_action(&self, seat: Seat, dictionary: &Lexicon, rng: &mut Rng) -> Action {
        let view = self.view(Viewer::Seat(seat));
        assert_tiles_are_conserved(self);
        let rack = view.rack.unwrap_or_default();
        let count = rng.random_range(0..4);
        let some_tiles: Rack = rack.tiles().sample(rng, count).into_iter().collect();
        match rng.random_range(0..200) {
            0 => Action::Resign,
            1..8 => Action::Hint,
            8..14 => Action::TakeBack,
            14..20 => Action::Rule { words: vec![some_tiles.to_string()], valid: rng.random() },
            20..35 => Action::Pass,
            35..50 => Action::Exchange { tiles: some_tiles },
            50..90 => {
                let near = Square::all().filter(|square| view.board.get(*square).is_some());
                let start = near.choose(rng).and_then(|square| square.next(Direction::Down));
                let squares = start.unwrap_or(Square::CENTRE).onwards(Direction::Across);
                let faces = some_tiles.tiles().filter_map(|tile| Face::from_char(tile.to_char()));
                let tiles = squares.zip(faces).map(|(square, face)| Laid { square, face });
                Action::Play { tiles: tiles.collect(), appeal: rng.random() }
            }
            _ => crate::duplicate::top(&view.board, &rack, view.tiles, &view.lexicon(dictionary))
                .map_or(Action::Pass, |top| Action::play(top.tiles)),
        }
    }

    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Self {
        let mut other = self.clone();
        let is_hidden = |seat: Seat| viewer.seat() != Some(seat);
        let any_tiles = |count: usize, rng: &mut Rng| -> Rack {
            Tile::all().sample(rng, count).into_iter().collect()
        };
        match &mut other.flow {
            Flow::Classic(classic) => {
                classic.bag = Bag::shuffled(&classic.bag.tiles(), rng);
                for seat in self.sheet.playing().filter(|seat| is_hidden(*seat)) {
                    let rack = &mut classic.racks[seat.index()];
                    *rack = any_tiles(rack.len(), rng);
                }
                for turn in other.sheet.turns.iter_mut().filter(|turn| is_hidden(turn.seat)) {
                    turn.rack = Some(any_tiles(Rack::SIZE, rng));
                    if let Deed::Exchanged { count, tiles } = &mut turn.deed {
                        *tiles = Some(any_tiles((*count).into(), rng));
                    }
                }
            }
            Flow::Duplicate(duplicate) => {
                duplicate.bag = Bag::shuffled(&duplicate.bag.tiles(), rng);
                if viewer == Viewer::Public {
                    duplicate.rack = any_tiles(duplicate.rack.len(), rng);
                }
                for seat in self.sheet.seats().filter(|seat| is_hidden(*seat)) {
                    let reply = &mut duplicate.replies[seat.index()];
                    *reply = reply.as_ref().map(|_| Deed::TimedOut);
                }
            }
            Flow::Record => {}
        }
        other.setup.bag = Bag::shuffled(&self.setup.bag.tiles(), rng);
        other
    }
}

impl Probe for Scrabble {
    fn random_query(&self, dictionary: &Lexicon, rng: &mut Rng) -> Query {
        if let Action::Play { tiles, .. } = self.random_action(ANNA, dictionary, rng)
            && rng.random_ratio(1, 3)
        {
            return Query::Preview { tiles };
        }
        let question = match rng.random_range(0..5) {
            0 => Question::Hint,
            1 => Question::RackWords,
            2 => Question::Places { word: any_text(rng) },
            3 => Question::Outline,
            _ => Question::Review { moment: rng.random_range(0..40) },
        };
        Query::Coach { question }
    }

    fn random_reply(rng: &mut Rng) -> Reply {
        match rng.random_range(0..4) {
            0 => Reply::Word { word: any_text(rng) },
            1 => Reply::Play { tiles: play("H4 DEPIT").placement(&Board::default()).unwrap() },
            2 => Reply::Validity { is_valid: rng.random() },
            _ => Reply::Hooks { front: any_text(rng), back: any_text(rng) },
        }
    }

    fn is_allowed_out_of_turn(action: &Action) -> bool {
        matches!(action, Action::Resign | Action::TakeBack | Action::Rule { .. })
    }

    fn undo() -> Option<Action> {
        Some(Action::TakeBack)
    }

    fn restorable(&self) -> Value {
        let racks = self.sheet.seats().map(|seat| self.view(Viewer::Seat(seat)).rack);
        json!([self.sheet.board, self.standing().scores, racks.collect::<Vec<_>>()])
    }
}

fn any_text(rng: &mut Rng) -> String {
    WORDS.split_whitespace().chain(["", "é", "a-b"]).choose(rng).unwrap().to_owned()
}

fn assert_tiles_are_conserved(game: &Scrabble) {
    let off_board = match &game.flow {
        Flow::Classic(game) => game.racks.iter().fold(game.bag.tiles(), |all, r| all.plus(r)),
        Flow::Duplicate(game) => game.bag.tiles().plus(&game.rack),
        Flow::Record => return,
    };
    let dealt = game.setup.bag.tiles().plus(&game.setup.board.tiles());
    assert_eq!(off_board.plus(&game.sheet.board.tiles()), dealt);
}

#[test]
fn classic_games_conform_and_conserve_their_tiles() {
    for seats in 1..=4 {
        check_all::<Scrabble>(&Options::default(), seats, &lexicon(), 2);
    }
}

#[test]
fn strict_english_games_with_the_simple_end_conform() {
    let (ending, tiles) = (Ending::Simple, Some(TileSet::En));
    let options = Options { strict: true, ending, tiles, ..Options::default() };
    check_all::<Scrabble>(&options, 3, &lexicon(), 4);
}

#[test]
fn duplicate_games_conform_and_conserve_their_tiles() {
    for (seats, seconds) in [(1, None), (3, Some(60))] {
        let options = Options { duplicate: true, seconds, ..Options::default() };
        check_all::<Scrabble>(&options, seats, &lexicon(), 3);
    }
}

#[test]
fn puzzles_conform() {
    let position = Position { board: board(&["H4 DEPIT"]), rack: rack("GOURME?"), practice: false };
    check_all::<Scrabble>(
        &Options { position: Some(position), ..Options::default() },
        2,
        &lexicon(),
        5,
    );
}
