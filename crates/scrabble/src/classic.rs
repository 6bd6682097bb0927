//! The classic game: a rack each, one turn after another.

use mallette_game::{Inconsistent, Rng, Seat};

use crate::judge::Judge;
use crate::sheet::Sheet;
use crate::{
    Action, Adjustment, Bag, Deed, Dispute, End, Ending, Event, Placement, Rack, Refusal, Setup,
};

/// Rounds with no word placed that end the game.
pub(crate) const STALLED_ROUNDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Classic {
    ending: Ending,
    strict: bool,
    pub bag: Bag,
    pub racks: Vec<Rack>,
    pub turn: Seat,
    pub dispute: Option<Dispute>,
    /// The bag before each line of the sheet, for take-backs.
    earlier_bags: Vec<Bag>,
}

impl Classic {
    pub fn new(setup: &Setup, ending: Ending, strict: bool) -> Self {
        let mut bag = setup.bag.clone();
        let racks = (0..setup.seats).map(|_| bag.refill(Rack::default())).collect();
        let turn = setup.first_seat();
        Self { ending, strict, bag, racks, turn, dispute: None, earlier_bags: Vec::new() }
    }

    pub fn can_exchange(&self) -> bool {
        self.bag.len() >= Rack::SIZE
    }

    /// Turns in a row that placed no word.
    pub fn scoreless(sheet: &Sheet) -> usize {
        let moves = sheet.turns.iter().rev().filter(|turn| turn.is_move());
        moves.take_while(|turn| turn.play().is_none()).count()
    }

    /// The line of the seat's last turn, unless someone has resigned since.
    pub fn take_back_point(&self, sheet: &Sheet, seat: Seat) -> Option<usize> {
        let line = sheet.turns.iter().rposition(|turn| turn.seat == seat || !turn.is_move())?;
        (sheet.turns[line].is_move() && self.dispute.is_none()).then_some(line)
    }

    pub fn decide(
        &self,
        sheet: &Sheet,
        seat: Seat,
        action: &Action,
        judge: &Judge,
        rng: &mut Rng,
    ) -> Result<Event, Refusal> {
        match (action, &self.dispute) {
            (Action::Resign, _) => Ok(Event::Resigned { seat, closing: None }),
            (Action::TakeBack, _) => {
                self.take_back_point(sheet, seat).ok_or(Refusal::NothingToTakeBack)?;
                Ok(Event::TookBack { seat })
            }
            _ if seat != self.turn => Err(Refusal::NotYourTurn),
            (Action::Play { tiles, .. }, Some(Dispute { play, .. })) if *tiles == play.tiles => {
                self.decide_play(tiles, false, judge)
            }
            (Action::Pass, Some(Dispute { play, words })) => {
                Ok(Event::Rejected { seat, play: play.play(), words: words.clone() })
            }
            (_, Some(Dispute { words, .. })) => Err(Refusal::Disputed { words: words.clone() }),
            (Action::Play { tiles, appeal }, None) => self.decide_play(tiles, *appeal, judge),
            (Action::Exchange { tiles }, None) => self.decide_exchange(tiles, rng),
            (Action::Pass, None) => Ok(Event::Passed { seat }),
            _ => Err(Refusal::NotInThisMode),
        }
    }

    fn decide_play(
        &self,
        tiles: &Placement,
        appeal: bool,
        judge: &Judge,
    ) -> Result<Event, Refusal> {
        let seat = self.turn;
        let scored = judge.score(tiles, &self.racks[seat.index()])?;
        let (play, words) = (scored.play(), judge.bad_words(&scored));
        match (words.is_empty(), self.strict, appeal) {
            (true, ..) => Ok(Event::Played { seat, play, score: scored.score }),
            (false, false, _) => Err(Refusal::NotInDictionary { words }),
            (false, true, true) => Ok(Event::Disputed { seat, play, words }),
            (false, true, false) => Ok(Event::Rejected { seat, play, words }),
        }
    }

    fn decide_exchange(&self, tiles: &Rack, rng: &mut Rng) -> Result<Event, Refusal> {
        let (_, left) = self.after_exchange(tiles)?;
        Ok(Event::Exchanged { seat: self.turn, tiles: *tiles, bag: Bag::shuffled(&left, rng) })
    }

    /// The new rack and the tiles of the bag: the player draws before giving any back.
    fn after_exchange(&self, tiles: &Rack) -> Result<(Rack, Rack), Refusal> {
        let rack = self.racks[self.turn.index()];
        if !self.can_exchange() {
            return Err(Refusal::BagTooSmall { left: self.bag.len() as u8 });
        }
        if tiles.is_empty() {
            return Err(Refusal::NoTiles);
        }
        rack.require(tiles)?;
        let mut bag = self.bag.clone();
        Ok((bag.refill(rack.minus(tiles)), bag.tiles().plus(tiles)))
    }

    pub fn apply(&mut self, sheet: &mut Sheet, event: &Event) -> Result<(), Inconsistent> {
        let rack = self.racks[self.turn.index()];
        let is_free = |seat: &Seat| *seat == self.turn && self.dispute.is_none();
        match event {
            Event::Played { seat, play, score } if *seat == self.turn => {
                let play = sheet.check(play, &rack, Some(*score))?;
                let mut bag = self.bag.clone();
                let refilled = bag.refill(rack.minus(&play.tiles.rack()));
                sheet.board.lay(&play.tiles);
                self.end_turn(sheet, Deed::Played { play }, *score, refilled, bag);
            }
            Event::Exchanged { seat, tiles, bag } if is_free(seat) => {
                let after =
                    self.after_exchange(tiles).ok().filter(|(_, left)| *left == bag.tiles());
                let (refilled, _) = after.ok_or(Inconsistent::new("an impossible exchange"))?;
                let deed = Deed::Exchanged { count: tiles.len() as u8, tiles: Some(*tiles) };
                self.end_turn(sheet, deed, 0, refilled, bag.clone());
            }
            Event::Passed { seat } if is_free(seat) => {
                self.end_turn(sheet, Deed::Passed, 0, rack, self.bag.clone());
            }
            Event::Disputed { seat, play, words } if is_free(seat) && self.strict => {
                let play = sheet.check(play, &rack, None)?;
                self.dispute = Some(Dispute { play, words: words.clone() });
            }
            Event::Rejected { seat, play, words } if *seat == self.turn && self.strict => {
                let play = sheet.check(play, &rack, None)?;
                let deed = Deed::Rejected { play, words: words.clone() };
                self.end_turn(sheet, deed, 0, rack, self.bag.clone());
            }
            Event::Resigned { seat, closing: None } if sheet.is_playing(*seat) => {
                self.earlier_bags.push(self.bag.clone());
                sheet.resign(*seat, self.racks[seat.index()]);
                if *seat == self.turn {
                    self.next_seat(sheet);
                }
            }
            Event::TookBack { seat } => {
                let line = self.take_back_point(sheet, *seat);
                self.rewind(sheet, line.ok_or(Inconsistent::new("nothing to take back"))?);
            }
            _ => return Err(Inconsistent::new("an event out of turn")),
        }
        Ok(())
    }

    fn end_turn(&mut self, sheet: &mut Sheet, deed: Deed, score: i32, rack: Rack, bag: Bag) {
        let seat = self.turn;
        let played = matches!(deed, Deed::Played { .. });
        let before = std::mem::replace(&mut self.racks[seat.index()], rack);
        self.earlier_bags.push(std::mem::replace(&mut self.bag, bag));
        sheet.write(seat, before, deed, score);
        self.next_seat(sheet);

        sheet.end = match self.ending {
            Ending::Classic if rack.is_empty() => Some(End::WentOut { seat }),
            Ending::Simple if played && rack.len() < Rack::SIZE => Some(End::CannotRefill { seat }),
            _ if Self::scoreless(sheet) >= STALLED_ROUNDS * sheet.playing().count() => {
                Some(End::Stalled)
            }
            _ => None,
        };
        match sheet.end {
            Some(End::WentOut { .. }) => {
                let tiles = self.deduct_racks(sheet, Some(seat));
                if !tiles.is_empty() {
                    let deed = Deed::Adjusted { reason: Adjustment::WentOut, tiles };
                    sheet.write(seat, rack, deed, tiles.value(sheet.set));
                }
            }
            Some(End::CannotRefill { .. }) => _ = self.deduct_racks(sheet, Some(seat)),
            Some(_) => _ = self.deduct_racks(sheet, None),
            None => {}
        }
    }

    /// Each player but one loses the value of their rack; returns all those tiles.
    fn deduct_racks(&self, sheet: &mut Sheet, spared: Option<Seat>) -> Rack {
        let losers: Vec<_> = sheet.playing().filter(|seat| Some(*seat) != spared).collect();
        let mut all = Rack::default();
        for seat in losers {
            let tiles = self.racks[seat.index()];
            let deed = Deed::Adjusted { reason: Adjustment::RackLeft, tiles };
            sheet.write(seat, tiles, deed, -tiles.value(sheet.set));
            all = all.plus(&tiles);
        }
        all
    }

    fn next_seat(&mut self, sheet: &Sheet) {
        let later = sheet.playing().find(|seat| *seat > self.turn);
        self.turn = later.or(sheet.playing().next()).unwrap_or(self.turn);
        self.dispute = None;
    }

    fn rewind(&mut self, sheet: &mut Sheet, line: usize) {
        self.bag = self.earlier_bags[line].clone();
        self.earlier_bags.truncate(line);
        for turn in sheet.turns.split_off(line).into_iter().rev() {
            if let Some(play) = turn.play() {
                sheet.board.lift(&play.tiles);
            }
            sheet.scores[turn.seat.index()] -= turn.score;
            self.racks[turn.seat.index()] = turn.rack.unwrap_or_default();
            self.turn = turn.seat;
        }
    }
}
