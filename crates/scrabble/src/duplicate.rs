//! Duplicate: everyone answers on the same rack, then the top play goes on the board.

use mallette_game::{Inconsistent, Rng, Seat};
use mallette_lexicon::Lexicon;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine;
use crate::joker::Remains;
use crate::judge::Judge;
use crate::sheet::Sheet;
use crate::{
    Action, Bag, Board, Closing, Deed, End, Event, Next, Rack, Refusal, Reply, Scored, Tile,
    TileSet, Turn,
};

/// Through this round a rack needs two vowels and two consonants; afterwards, one of each.
const LAST_ROUND_OF_TWO: usize = 15;
/// Opening racks to try before concluding that the dictionary allows no word.
const OPENING_TRIES: usize = 200;

/// A closed round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Round {
    pub rack: Rack,
    pub top: Option<Scored>,
    /// What each seat answered, in the order of the seats.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Duplicate {
    /// One round only, in which a bad word is refused rather than scored 0.
    puzzle: bool,
    /// Only the top, or giving up, ends a round.
    pub is_topping: bool,
    /// In a joker game, the blanks that wait outside the bag.
    spare_blanks: Option<u8>,
    pub bag: Bag,
    pub rack: Rack,
    /// Whether the tiles left over went back for lack of vowels or consonants.
    pub redrawn: bool,
    /// Secret until the round closes.
    pub replies: Vec<Option<Deed>>,
    pub rounds: Vec<Round>,
}

impl Duplicate {
    pub fn new(mut bag: Bag, seats: u8, puzzle: bool) -> Self {
        let (rack, replies) = (bag.refill(Rack::default()), vec![None; seats.into()]);
        let (is_topping, spare_blanks) = (false, None);
        Self {
            puzzle,
            is_topping,
            spare_blanks,
            bag,
            rack,
            redrawn: false,
            replies,
            rounds: Vec::new(),
        }
    }

    /// Makes a game that has not begun a joker game.
    pub fn set_blanks_aside(&mut self) {
        self.spare_blanks = Some(
            std::iter::repeat_with(|| self.bag.take(Tile::BLANK)).take_while(|had| *had).count()
                as u8,
        );
    }

    fn remains(&self, top: &Scored) -> Remains {
        Remains::after(&top.tiles, self.rack, self.bag.clone(), self.spare_blanks)
    }

    pub fn awaited(&self, sheet: &Sheet) -> Vec<Seat> {
        sheet.playing().filter(|seat| self.replies[seat.index()].is_none()).collect()
    }

    pub fn top_total(&self) -> i32 {
        self.rounds.iter().filter_map(|round| Some(round.top.as_ref()?.score)).sum()
    }

    pub fn decide(
        &self,
        sheet: &Sheet,
        seat: Seat,
        action: &Action,
        judge: &Judge,
        rng: &mut Rng,
    ) -> Result<Event, Refusal> {
        let awaited = self.awaited(sheet);
        let is_last = awaited == [seat];
        let mut own = None;
        let reply = match action {
            Action::Resign => {
                let closes = is_last && !sheet.resignation_ends();
                let closing = closes.then(|| self.close(None, judge, rng));
                return Ok(Event::Resigned { seat, closing });
            }
            _ if !awaited.contains(&seat) => return Err(Refusal::NotYourTurn),
            Action::Play { tiles, .. } => {
                let scored = judge.score(tiles, &self.rack)?;
                let (play, words) = (scored.play(), judge.bad_words(&scored));
                let top = || self::top(judge.board, &self.rack, judge.set, &judge.lexicon());
                if words.is_empty()
                    && self.is_topping
                    && top().is_some_and(|top| top.score > scored.score)
                {
                    return Err(Refusal::NotInThisMode);
                } else if words.is_empty() {
                    Reply::Play { play, score: own.insert(scored).score }
                } else if self.puzzle || self.is_topping {
                    return Err(Refusal::NotInDictionary { words });
                } else {
                    Reply::Invalid { play, words }
                }
            }
            Action::Pass => Reply::Pass,
            Action::TimeUp => Reply::TimeUp,
            _ => return Err(Refusal::NotInThisMode),
        };
        Ok(Event::Answered { seat, reply, closing: is_last.then(|| self.close(own, judge, rng)) })
    }

    fn close(&self, last: Option<Scored>, judge: &Judge, rng: &mut Rng) -> Closing {
        let lexicon = judge.lexicon();
        let mut top = self::top(judge.board, &self.rack, judge.set, &lexicon);
        // The engine plays no unkind word, but a player may, and nobody scores above the top.
        let earlier = self.replies.iter().filter_map(|reply| match reply {
            Some(Deed::Played { play }) => Some(play.clone()),
            _ => None,
        });
        for play in earlier.chain(last) {
            if top.as_ref().is_none_or(|top| play.score > top.score) {
                top = Some(play);
            }
        }
        let next = match &top {
            Some(top) if !self.puzzle => self.next_rack(top, judge, &lexicon, rng),
            _ => Next::End,
        };
        let score = top.as_ref().map_or(0, |top| top.score);
        Closing { top: top.map(|top| top.play()), score, next }
    }

    fn next_rack(&self, top: &Scored, judge: &Judge, lexicon: &Lexicon, rng: &mut Rng) -> Next {
        let Remains { laid, held, kept, mut bag, .. } = self.remains(top);
        let pool = kept.plus(&bag.tiles());
        let Some(need) = need(&pool.plus(&held), self.rounds.len() + 2) else { return Next::End };
        let (mut rack, mut next) = (bag.refill(kept.plus(&held)), Next::Refill);
        while !is_balanced(&rack, need) {
            let bag = Bag::shuffled(&pool, rng);
            (rack, next) = (bag.clone().refill(held), Next::Redraw { bag });
        }
        let mut board = judge.board.clone();
        board.lay(&laid);
        if self::top(&board, &rack, judge.set, lexicon).is_some() { next } else { Next::End }
    }

    pub fn apply(&mut self, sheet: &mut Sheet, event: &Event) -> Result<(), Inconsistent> {
        let closing = match event {
            Event::Answered { seat, reply, closing } if self.awaited(sheet).contains(seat) => {
                self.replies[seat.index()] = Some(self.deed(sheet, reply)?);
                closing
            }
            Event::Resigned { seat, closing } if sheet.is_playing(*seat) => {
                sheet.resign(*seat, self.rack);
                closing
            }
            _ => return Err(Inconsistent::new("an event out of turn")),
        };
        let is_due = sheet.end.is_none() && self.awaited(sheet).is_empty();
        Inconsistent::unless(closing.is_some() == is_due, "a round closes on its last answer")?;
        closing.as_ref().map_or(Ok(()), |closing| self.apply_closing(sheet, closing))
    }

    fn deed(&self, sheet: &Sheet, reply: &Reply) -> Result<Deed, Inconsistent> {
        Ok(match reply {
            Reply::Play { play, score } => {
                Deed::Played { play: sheet.check(play, &self.rack, Some(*score))? }
            }
            Reply::Invalid { play, words } => {
                Deed::Rejected { play: sheet.check(play, &self.rack, None)?, words: words.clone() }
            }
            Reply::Pass => Deed::Passed,
            Reply::TimeUp => Deed::TimedOut,
        })
    }

    fn apply_closing(&mut self, sheet: &mut Sheet, closing: &Closing) -> Result<(), Inconsistent> {
        let rack = self.rack;
        let top = closing.top.as_ref().map(|top| sheet.check(top, &rack, Some(closing.score)));
        let mut top = top.transpose()?;
        let mut turns = Vec::new();
        for seat in sheet.seats() {
            let Some(deed) = self.replies[seat.index()].take() else { continue };
            let score = if let Deed::Played { play } = &deed { play.score } else { 0 };
            turns.push(sheet.count(seat, rack, deed, score));
        }
        let mut held = Rack::default();
        if let Some(top) = &mut top {
            let remains = self.remains(top);
            sheet.board.lay(&remains.laid);
            (top.tiles, held, self.bag) = (remains.laid, remains.held, remains.bag);
            (self.rack, self.spare_blanks) = (remains.kept.plus(&held), remains.spare_blanks);
        }
        let may_go_on = top.is_some() && !self.puzzle;
        self.rounds.push(Round { rack, top, turns });
        self.redrawn = matches!(closing.next, Next::Redraw { .. });
        match &closing.next {
            Next::End => sheet.end = Some(End::LastRound),
            Next::Refill if may_go_on => self.rack = self.bag.refill(self.rack),
            Next::Redraw { bag }
                if may_go_on && bag.tiles() == self.bag.tiles().plus(&self.rack.minus(&held)) =>
            {
                self.bag = bag.clone();
                self.rack = self.bag.refill(held);
            }
            _ => return Err(Inconsistent::new("an impossible next rack")),
        }
        Ok(())
    }
}

/// The top play among the words that may be shown to anyone.
pub(crate) fn top(board: &Board, rack: &Rack, set: TileSet, lexicon: &Lexicon) -> Option<Scored> {
    engine::top_play(board, rack, set, lexicon.kind())
}

/// `bag`, or the same tiles in another order if its first seven cannot open the game.
pub(crate) fn opening_bag(
    mut bag: Bag,
    set: TileSet,
    lexicon: &Lexicon,
    rng: &mut Rng,
) -> Result<Bag, Refusal> {
    for _ in 0..OPENING_TRIES {
        let rack = bag.clone().refill(Rack::default());
        if is_balanced(&rack, 2) && top(&Default::default(), &rack, set, lexicon).is_some() {
            return Ok(bag);
        }
        bag = Bag::shuffled(&bag.tiles(), rng);
    }
    Err(Refusal::NothingToPlay)
}

/// How many vowels, and consonants, the rack of that round needs; `None` ends the game.
fn need(pool: &Rack, round: usize) -> Option<usize> {
    let most = if round <= LAST_ROUND_OF_TWO { 2 } else { 1 };
    (1..=most).rev().find(|need| is_balanced(pool, *need))
}

/// A Y or a blank stands for a vowel or for a consonant, not for both at once.
fn is_balanced(tiles: &Rack, need: usize) -> bool {
    tiles.tiles().filter(|tile| tile.can_be_vowel()).count() >= need
        && tiles.tiles().filter(|tile| tile.can_be_consonant()).count() >= need
        && tiles.len() >= 2 * need
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rack(text: &str) -> Rack {
        text.parse().unwrap()
    }

    #[test]
    fn a_rack_needs_two_of_each_through_move_15_and_one_afterwards() {
        let pool = rack("AEIOBCDF");
        assert_eq!([need(&pool, 15), need(&pool, 16)], [Some(2), Some(1)]);
    }

    #[test]
    fn one_of_each_is_enough_once_the_tiles_left_cannot_give_two() {
        assert_eq!(need(&rack("ABCDFG"), 9), Some(1));
    }

    #[test]
    fn only_vowels_or_only_consonants_end_the_game() {
        assert_eq!([need(&rack("AEIOU"), 20), need(&rack("BCD"), 20)], [None, None]);
    }

    #[test]
    fn y_and_blanks_count_as_either_but_each_counts_once() {
        assert!(is_balanced(&rack("BCDFGY?"), 2) && is_balanced(&rack("AEIOUY?"), 2));
        assert!(!is_balanced(&rack("BCDFGHY"), 2) && !is_balanced(&rack("Y"), 1));
    }
}
