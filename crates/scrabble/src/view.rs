//! What one viewer may see of a game.

use std::collections::BTreeMap;

use mallette_game::{Seat, Viewer};
use mallette_lexicon::{HouseWords, Lexicon, LexiconId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::classic::Classic;
use crate::duplicate::Duplicate;
use crate::game::Flow;
use crate::judge::Judge;
use crate::{
    Board, Deed, End, Mode, Premium, Rack, Round, Scored, Scrabble, Square, Tile, TileSet, Turn,
    facts,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct View {
    pub mode: Mode,
    pub lexicon: LexiconId,
    pub tiles: TileSet,
    pub kit: Kit,
    pub board: Board,
    /// The board before the first turn; only a puzzle has tiles on it.
    pub opening: Board,
    /// The tile that each seat drew to see who starts.
    pub draw: Vec<Tile>,
    /// Whose view this is.
    pub seat: Option<Seat>,
    pub rack: Option<Rack>,
    pub players: Vec<Player>,
    pub awaited: Vec<Seat>,
    /// How many tiles are in the bag.
    pub bag: u8,
    /// The tiles in the bag and on the racks that the viewer cannot see.
    pub unseen: Rack,
    /// Turns in a row that placed no word.
    pub scoreless: u8,
    /// Once the game is over, every line shows its rack.
    pub turns: Vec<Turn>,
    /// The closed rounds of duplicate, which writes its plays here and not in `turns`.
    pub rounds: Vec<Round>,
    /// The sum of their tops.
    pub top_total: i32,
    /// This round's rack was drawn afresh, for lack of vowels or consonants.
    pub redrawn: bool,
    /// What the viewer answered in the round that is still open.
    pub reply: Option<Deed>,
    pub dispute: Option<Dispute>,
    /// The words accepted or banned for this game alone.
    pub house: HouseWords,
    pub can_exchange: bool,
    pub can_take_back: bool,
    /// The viewer has taken a hint in this turn.
    pub hinted: bool,
    /// The viewer has had help in this game; in the public view, anyone has.
    pub assisted: bool,
    pub end: Option<End>,
}

/// What is printed on the board and the tiles, so that a front need not know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Kit {
    /// By square.
    pub premiums: Vec<Option<Premium>>,
    #[ts(type = "Record<string, number>")]
    pub values: BTreeMap<Tile, i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Player {
    pub score: i32,
    /// How many tiles are on their rack.
    pub tiles: u8,
    pub resigned: bool,
    /// Their share of the top, in duplicate.
    pub percent: Option<i32>,
}

/// A strict play whose words the dictionary refuses, before it costs the turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Dispute {
    pub play: Scored,
    pub words: Vec<String>,
}

impl View {
    /// The dictionary as this game has amended it.
    pub fn lexicon(&self, dictionary: &Lexicon) -> Lexicon {
        self.judge(dictionary).lexicon()
    }

    pub(crate) fn judge<'a>(&'a self, dictionary: &'a Lexicon) -> Judge<'a> {
        Judge { board: &self.board, set: self.tiles, dictionary, house: &self.house }
    }

    pub(crate) fn of(game: &Scrabble, viewer: Viewer) -> Self {
        let Scrabble { setup, sheet, .. } = game;
        let seat = viewer.seat().filter(|seat| seat.index() < sheet.scores.len());
        let player = |(&score, &resigned)| Player { score, tiles: 0, resigned, percent: None };
        let shown = |turn: &Turn| match sheet.end.is_some() || Some(turn.seat) == seat {
            true => turn.clone(),
            false => turn.as_others_see_it(),
        };
        let mut view = Self {
            mode: setup.mode,
            lexicon: setup.lexicon.clone(),
            tiles: setup.tiles,
            kit: Kit::of(setup.tiles),
            board: sheet.board.clone(),
            opening: setup.board.clone(),
            draw: setup.draw.clone(),
            seat,
            rack: None,
            players: sheet.scores.iter().zip(&sheet.resigned).map(player).collect(),
            awaited: game.awaited(),
            bag: 0,
            unseen: setup.tiles.all().minus(&sheet.board.tiles()),
            scoreless: 0,
            turns: sheet.turns.iter().map(shown).collect(),
            rounds: Vec::new(),
            top_total: 0,
            redrawn: false,
            reply: None,
            dispute: None,
            house: game.house.clone(),
            can_exchange: false,
            can_take_back: false,
            hinted: seat.is_some_and(|seat| game.hinted.contains(&seat)),
            assisted: game.assisted.iter().any(|helped| seat.is_none_or(|seat| seat == *helped)),
            end: sheet.end,
        };
        match &game.flow {
            Flow::Classic(classic) => view.add_classic(game, classic),
            Flow::Duplicate(duplicate) => view.add_duplicate(duplicate),
            Flow::Record => {}
        }
        view
    }

    fn add_classic(&mut self, game: &Scrabble, classic: &Classic) {
        for (seat, (player, rack)) in
            game.sheet.seats().zip(self.players.iter_mut().zip(&classic.racks))
        {
            player.tiles = rack.len() as u8;
            // Whoever resigns lays their tiles face up, out of play.
            if player.resigned || Some(seat) == self.seat {
                self.unseen = self.unseen.minus(rack);
            }
        }
        self.rack = self.seat.map(|seat| classic.racks[seat.index()]);
        self.bag = classic.bag.len() as u8;
        self.scoreless = Classic::scoreless(&game.sheet) as u8;
        self.dispute = classic.dispute.clone();
        self.can_exchange = classic.can_exchange();
        let point = self.seat.and_then(|seat| classic.take_back_point(&game.sheet, seat));
        self.can_take_back = self.end.is_none() && point.is_some();
    }

    fn add_duplicate(&mut self, duplicate: &Duplicate) {
        self.bag = duplicate.bag.len() as u8;
        self.rounds = duplicate.rounds.clone();
        self.top_total = duplicate.top_total();
        self.redrawn = duplicate.redrawn;
        for player in &mut self.players {
            player.tiles = duplicate.rack.len() as u8;
            player.percent = facts::percent_of_top(player.score, self.top_total);
        }
        // The common rack waits behind the curtain too, or the clock would not count the thinking.
        if let Some(seat) = self.seat {
            self.rack = Some(duplicate.rack);
            self.unseen = self.unseen.minus(&duplicate.rack);
            self.reply = duplicate.replies[seat.index()].clone();
        }
    }
}

impl Turn {
    fn as_others_see_it(&self) -> Self {
        let deed = match self.deed {
            Deed::Exchanged { count, .. } => Deed::Exchanged { count, tiles: None },
            _ => self.deed.clone(),
        };
        Self { seat: self.seat, rack: None, deed, score: self.score, total: self.total }
    }
}

impl Kit {
    pub fn of(set: TileSet) -> Self {
        Self {
            premiums: Square::all().map(Square::premium).collect(),
            values: Tile::all().map(|tile| (tile, set.value(tile))).collect(),
        }
    }
}
