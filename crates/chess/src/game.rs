//! A game of chess on the [`Game`] trait: turns, offers, clocks and ends.

use std::ops::RangeInclusive;

use mallette_game::{
    Budget, Clock, Context, Effort, Fact, Fold, Game, Inconsistent, Merit, Rng, Seat, Standing,
    Status, Verdict, Viewer,
};

use crate::engine::Level;
use crate::shown::ShownPlies;
use crate::view::{Cause, Diagram, End};
use crate::{
    Action, Answer, BoardEnd, BySide, Deed, Event, Line, Move, Options, Position, Query, Refusal,
    Setup, Side, View, bot, coach,
};

/// A game given up or agreed drawn in fewer plies has measured nobody.
const MIN_PLIES_PLAYED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chess {
    pub(crate) setup: Setup,
    pub(crate) line: Line,
    shown: ShownPlies,
    left_ms: BySide<u32>,
    /// The clocks after each move, which a take-back restores.
    past_clocks: Vec<BySide<u32>>,
    offer: Option<Side>,
    /// Who has offered a draw since the last move.
    offered: BySide<bool>,
    hinted: bool,
    assisted: BySide<bool>,
    pub(crate) end: Option<End>,
}

impl Chess {
    pub fn position(&self) -> &Position {
        self.line.now()
    }

    fn turn(&self) -> Side {
        self.position().turn()
    }

    /// The clocks start with the first move, and wait while an offer is answered.
    fn clock_runs(&self) -> bool {
        self.setup.clock.is_some()
            && self.line.plies() > 0
            && self.offer.is_none()
            && self.end.is_none()
    }

    /// How many plies a take-back by that side undoes, if it has moved.
    fn plies_to_undo(&self, side: Side) -> Option<usize> {
        Some(if side == self.turn() { 2 } else { 1 }).filter(|plies| *plies <= self.line.plies())
    }

    /// The one place that says whether a deed can happen now, whoever asks for it.
    fn allow(&self, deed: Deed) -> Result<(), Refusal> {
        let refusal = match deed {
            _ if self.end.is_some() => Refusal::GameOver,
            Deed::Resigned { .. } => return Ok(()),
            Deed::AcceptedDraw | Deed::DeclinedDraw if self.offer.is_none() => Refusal::NoOffer,
            Deed::AcceptedDraw | Deed::DeclinedDraw => return Ok(()),
            // Moving is a way to decline.
            Deed::Moved { mv } if self.offer != Some(self.turn()) => {
                return self.position().judge(mv);
            }
            _ if self.offer.is_some() => Refusal::OfferPending,
            Deed::TookBack { side } if self.plies_to_undo(side).is_none() => {
                Refusal::NothingToTakeBack
            }
            Deed::OfferedDraw { side } if self.offered[side] => Refusal::AlreadyOffered,
            Deed::FlagFell if !self.clock_runs() => Refusal::NoClock,
            Deed::Recorded { .. } if self.setup.imported_plies.is_none() => Refusal::NoSuchMove,
            _ => return Ok(()),
        };
        Err(refusal)
    }

    fn make_move(&mut self, mv: Move) -> Result<(), Inconsistent> {
        let side = self.turn();
        Inconsistent::unless(self.line.play(mv), "an illegal move")?;
        if let Some(clock) = self.setup.clock.filter(|_| self.line.plies() > 1) {
            self.left_ms[side] = self.left_ms[side].saturating_add(1000 * clock.increment);
        }
        self.shown.follow(&self.line);
        self.past_clocks.push(self.left_ms);
        self.begin_turn();

        let played_here = self.line.plies() as u32 > self.setup.imported_plies.unwrap_or(0);
        self.end = self.line.end().and_then(|end| match end {
            BoardEnd::Checkmate => Some(End { winner: Some(side), cause: Cause::Checkmate }),
            _ if played_here || end == BoardEnd::Stalemate => Some(End::drawn(end.into())),
            _ => None,
        });
        Ok(())
    }

    fn take_back(&mut self, side: Side) {
        for _ in 0..self.plies_to_undo(side).unwrap_or(0) {
            self.line.take_back();
            self.shown.follow(&self.line);
            self.past_clocks.pop();
        }
        self.left_ms = self.past_clocks.last().copied().unwrap_or(full_clocks(&self.setup));
        self.assisted[side] = true;
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        (self.offer, self.offered, self.hinted) = (None, BySide::default(), false);
    }

    fn flag_end(&self) -> End {
        let other = !self.turn();
        if self.position().could_mate(other) {
            End { winner: Some(other), cause: Cause::Time }
        } else {
            End::drawn(Cause::Time)
        }
    }

    /// A recorded draw is given its reason when the board shows one.
    fn recorded_end(&self, winner: Option<Side>) -> End {
        let on_board = self.line.end().filter(|_| winner.is_none());
        End { winner, cause: on_board.map_or(Cause::Recorded, Cause::from) }
    }
}

fn full_clocks(setup: &Setup) -> BySide<u32> {
    BySide::from_fn(|_| setup.clock.map_or(0, |clock| 1000 * clock.seconds))
}

impl Game for Chess {
    const ID: &'static str = "chess";
    const SEATS: RangeInclusive<u8> = 2..=2;
    const BOT_LEVELS: u8 = Level::STRONGEST.number();

    type Options = Options;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type Query = Query;
    type Answer = Answer;
    type Knowledge = ();

    fn deal(options: &Options, _seats: u8, _: &mut Context<()>) -> Result<Setup, Refusal> {
        if options.clock.is_some_and(|clock| !clock.is_valid()) {
            return Err(Refusal::BadClock);
        }
        let start = options.fen.as_deref().map(str::parse::<Position>).transpose();
        let start = start.map_err(|cause| Refusal::BadFen { cause })?;
        if start.clone().is_some_and(|start| Line::new(start).end().is_some()) {
            return Err(Refusal::FinishedPosition);
        }
        let fen = start.map(|start| start.fen());
        Ok(Setup { clock: options.clock, fen, imported_plies: None })
    }

    fn start(setup: &Setup) -> Result<Self, Inconsistent> {
        Inconsistent::unless(setup.clock.is_none_or(|clock| clock.is_valid()), "a bad clock")?;
        let start = setup.fen.as_deref().map_or_else(|| Ok(Position::default()), str::parse);
        let line = Line::new(start.map_err(|_| Inconsistent::new("a bad starting position"))?);
        let winner = line.now().is_mate().then_some(!line.now().turn());
        let end = line.end().filter(|_| !line.now().can_move());
        Ok(Self {
            setup: setup.clone(),
            line,
            shown: ShownPlies::default(),
            left_ms: full_clocks(setup),
            past_clocks: Vec::new(),
            offer: None,
            offered: BySide::default(),
            hinted: false,
            assisted: BySide::default(),
            end: end.map(|end| End { winner, cause: end.into() }),
        })
    }

    fn decide(
        &self,
        seat: Seat,
        action: &Action,
        context: &mut Context<()>,
    ) -> Result<Event, Refusal> {
        let side = Side::at(seat);
        let (deed, may_ask) = match *action {
            Action::Move { mv } => (Deed::Moved { mv }, side == self.turn()),
            Action::Hint => (Deed::Hinted, side == self.turn()),
            Action::TimeUp => (Deed::FlagFell, side == self.turn()),
            Action::AcceptDraw => (Deed::AcceptedDraw, self.offer != Some(side)),
            Action::DeclineDraw => (Deed::DeclinedDraw, self.offer != Some(side)),
            Action::TakeBack => (Deed::TookBack { side }, true),
            Action::OfferDraw => (Deed::OfferedDraw { side }, true),
            Action::Resign => (Deed::Resigned { side }, true),
        };
        if !may_ask && self.end.is_none() {
            return Err(Refusal::NotYourTurn);
        }
        self.allow(deed)?;
        let left_ms = self.left_ms[self.turn()];
        Ok(match self.clock_runs() {
            false => Event { deed, ms: 0 },
            true if deed == Deed::FlagFell || context.elapsed_ms >= left_ms => {
                Event { deed: Deed::FlagFell, ms: left_ms }
            }
            true => Event { deed, ms: context.elapsed_ms },
        })
    }

    fn apply(&mut self, event: &Event) -> Result<(), Inconsistent> {
        self.allow(event.deed)
            .map_err(|why| Inconsistent::new(format!("{:?}: {why:?}", event.deed)))?;
        let turn = self.turn();
        let left_ms = self.left_ms[turn].checked_sub(event.ms);
        self.left_ms[turn] = left_ms.ok_or_else(|| Inconsistent::new("more time than was left"))?;
        match event.deed {
            Deed::Moved { mv } => self.make_move(mv)?,
            Deed::TookBack { side } => self.take_back(side),
            Deed::OfferedDraw { side } => (self.offer, self.offered[side]) = (Some(side), true),
            Deed::DeclinedDraw => self.offer = None,
            Deed::Hinted => (self.hinted, self.assisted[turn]) = (true, true),
            Deed::AcceptedDraw => self.end = Some(End::drawn(Cause::Agreement)),
            Deed::Resigned { side } => {
                self.end = Some(End { winner: Some(!side), cause: Cause::Resignation });
            }
            Deed::FlagFell => self.end = Some(self.flag_end()),
            Deed::Recorded { winner } => self.end = Some(self.recorded_end(winner)),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let playing = self.end.is_none();
        let free = playing && self.offer.is_none();
        View {
            side: viewer.seat().map(Side::at),
            start: Diagram::of(self.line.start()),
            plies: self.shown.of(&self.line),
            legal: if playing { self.position().legal_moves() } else { Vec::new() },
            control: self.setup.clock,
            left_ms: self.setup.clock.map(|_| self.left_ms),
            offer: self.offer.filter(|_| playing),
            may_offer: BySide::from_fn(|side| free && !self.offered[side]),
            may_take_back: BySide::from_fn(|side| free && self.plies_to_undo(side).is_some()),
            hinted: self.hinted,
            imported: self.setup.imported_plies.is_some(),
            end: self.end,
        }
    }

    fn status(&self) -> Status {
        let Some(End { winner, .. }) = self.end else {
            return Status::awaiting(self.offer.map_or(self.turn(), |side| !side).seat());
        };
        let verdict = |seat| match winner {
            None => Verdict::Drawn,
            Some(side) if side == Side::at(seat) => Verdict::Won,
            Some(_) => Verdict::Lost,
        };
        Status::Over { verdicts: Seat::all(2).map(verdict).collect() }
    }

    fn standing(&self) -> Standing {
        let winner = self.end.and_then(|end| end.winner);
        Standing {
            scores: Seat::all(2).map(|seat| (winner == Some(Side::at(seat))).into()).collect(),
            turns: self.line.plies() as u32,
            assisted: self.assisted.white || self.assisted.black,
            review_only: self.setup.imported_plies.is_some(),
            variant: None,
        }
    }

    fn facts(&self, seat: Seat) -> Vec<Fact> {
        let side = Side::at(seat);
        let moves = self.line.past().iter().filter(|(at, _)| at.turn() == side).count() as i32;
        let mated = self.end == Some(End { winner: Some(side), cause: Cause::Checkmate });
        let mut facts = vec![
            Fact::new("checkmates", Fold::Sum, mated.into()),
            Fact::new("moves_per_game", Fold::Mean, moves),
        ];
        if mated && self.setup.fen.is_none() {
            facts.push(Fact::new("quickest_mate", Fold::Lowest, moves));
        }
        facts
    }

    fn merit(&self, seat: Seat) -> Merit {
        let is_set_up =
            self.setup.fen.as_ref().is_some_and(|fen| *fen != Position::default().fen());
        let is_cut_short = self.end.is_some() && self.line.plies() < MIN_PLIES_PLAYED;
        Merit::of(self.assisted[Side::at(seat)], is_set_up, is_cut_short)
    }

    fn is_aside(action: &Action) -> bool {
        matches!(action, Action::Resign | Action::OfferDraw)
    }

    fn offers_second_chance(&self) -> bool {
        let is_mate = self.end.is_some_and(|end| end.cause == Cause::Checkmate);
        is_mate && self.line.plies() > 1 && self.setup.imported_plies.is_none()
    }

    fn clock(&self) -> Clock {
        if self.clock_runs() {
            Clock::Down { left_ms: self.left_ms[self.turn()] }
        } else {
            Clock::None
        }
    }

    fn time_up() -> Option<Action> {
        Some(Action::TimeUp)
    }

    fn again(options: &Options) -> Options {
        Options { fen: None, ..options.clone() }
    }

    fn effort(view: &View, _level: u8) -> Effort {
        bot::effort(view)
    }

    fn bot(view: &View, level: u8, _: &(), rng: &mut Rng, budget: &Budget) -> Option<Action> {
        bot::choose(view, Level::new(level)?, rng, budget)
    }

    fn answer(view: &View, query: &Query, _: &(), budget: &Budget) -> Result<Answer, Refusal> {
        coach::answer(view, query, budget)
    }
}
