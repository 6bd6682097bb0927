use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use mallette_game::{
    Budget, Clock, Context, Effort, Fact, Game, Inconsistent, Merit, Rng, Seat, Standing, Status,
    TableEvent, Verdict, Viewer, read_extras,
};
use mallette_lexicon::{HouseWords, Lexicon, fold};
use serde_json::Value;

use crate::classic::Classic;
use crate::duplicate::Duplicate;
use crate::judge::Judge;
use crate::sheet::Sheet;
use crate::{
    Action, Answer, End, Event, ExtraView, Extras, MOST_SECONDS, Mode, Options, Query, Rack,
    Refusal, SIDE, Setup, View, bot, extras, facts, joker, query, record,
};

/// A play forms at most its own word and one across each tile.
const MAX_WORDS_RULED: usize = Rack::SIZE + 1;

/// One game of Scrabble, in any [`Mode`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scrabble {
    pub(crate) setup: Setup,
    pub(crate) sheet: Sheet,
    pub(crate) flow: Flow,
    /// The words accepted or banned for this game alone.
    pub(crate) house: HouseWords,
    /// The seats that asked for a hint in the turn they are playing.
    pub(crate) hinted: Vec<Seat>,
    /// The seats that took a hint, or took a move back.
    pub(crate) assisted: BTreeSet<Seat>,
    /// It ended on a resignation or by agreement.
    pub(crate) is_unfinished: bool,
    /// Clock time that hints and rulings have carried since the last answer.
    spent_ms: u32,
    pub(crate) extras: Extras,
    /// Each seat's time, where the extras give the game a clock.
    used_ms: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Classic(Classic),
    Duplicate(Duplicate),
    Record,
}

impl Scrabble {
    pub(crate) fn awaited(&self) -> Vec<Seat> {
        match &self.flow {
            Flow::Classic(classic) if self.sheet.end.is_none() => vec![classic.turn],
            Flow::Duplicate(duplicate) if self.sheet.end.is_none() => {
                duplicate.awaited(&self.sheet)
            }
            _ => Vec::new(),
        }
    }

    /// The time of a topping so far, with its penalties.
    pub(crate) fn topping_seconds(&self) -> Option<u32> {
        let Flow::Duplicate(duplicate) = &self.flow else { return None };
        let turns = duplicate.rounds.iter().flat_map(|round| &round.turns);
        let given_up = turns.filter(|turn| turn.play().is_none()).count();
        self.extras.is_topping().then(|| extras::topping_seconds(self.used_ms[0], given_up))
    }

    fn decide_ruling(&self, words: &[String], valid: bool, ms: u32) -> Result<Event, Refusal> {
        if matches!(self.setup.mode, Mode::Puzzle { .. }) {
            return Err(Refusal::NotInThisMode);
        }
        if !(1..=MAX_WORDS_RULED).contains(&words.len()) {
            return Err(Refusal::NotAWord { text: String::new() });
        }
        let playable = |text: &String| {
            let word = fold(text).filter(|word| is_playable(word));
            word.ok_or_else(|| Refusal::not_a_word(text))
        };
        Ok(Event::Ruled { words: words.iter().map(playable).collect::<Result<_, _>>()?, valid, ms })
    }

    fn apply_ruling(&mut self, words: &[String], valid: bool) -> Result<(), Inconsistent> {
        let HouseWords { accepted, banned } = &mut self.house;
        let (gains, loses) = if valid { (accepted, banned) } else { (banned, accepted) };
        for word in words {
            Inconsistent::unless(is_playable(word), "a ruling on what is not a word")?;
            gains.insert(word.clone());
            loses.remove(word);
        }
        Ok(())
    }

    fn apply_turn(&mut self, event: &Event) -> Result<(), Inconsistent> {
        let before = self.awaited();
        match &mut self.flow {
            Flow::Classic(classic) => classic.apply(&mut self.sheet, event)?,
            Flow::Duplicate(duplicate) => duplicate.apply(&mut self.sheet, event)?,
            Flow::Record => return Err(Inconsistent::new("a record cannot be played on")),
        }
        self.is_unfinished = self.sheet.end == Some(End::Resigned);
        if self.sheet.end.is_some() && !self.is_unfinished {
            self.extras.charge_overtime(&mut self.sheet, &self.used_ms);
        }
        match event {
            Event::TookBack { seat } => _ = self.assisted.insert(*seat),
            Event::Disputed { .. } => {}
            Event::Resigned { seat, .. } if !before.contains(seat) => {}
            _ => {
                self.hinted.retain(|seat| Some(*seat) != event.seat());
                self.spent_ms = 0;
            }
        }
        Ok(())
    }
}

fn is_playable(word: &str) -> bool {
    (2..=SIDE.into()).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_uppercase())
}

impl Game for Scrabble {
    const ID: &'static str = "scrabble";
    const SEATS: RangeInclusive<u8> = 1..=4;
    const BOT_LEVELS: u8 = bot::LEVELS;

    type Options = Options;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type Query = Query;
    type Answer = Answer;
    type Knowledge = Lexicon;

    fn deal(
        options: &Options,
        seats: u8,
        context: &mut Context<Lexicon>,
    ) -> Result<Setup, Refusal> {
        Setup::deal(options, seats, context.knowledge, context.rng)
    }

    fn deal_with(
        options: &Options,
        extras: &Value,
        seats: u8,
        context: &mut Context<Lexicon>,
    ) -> Result<Setup, Refusal> {
        let extras: Extras = read_extras(extras).map_err(|_| Refusal::NotInThisMode)?;
        let mut setup = Self::deal(options, seats, context)?;
        extras.check(setup.mode, seats).map_err(|_| Refusal::NotInThisMode)?;
        if extras.is_joker() {
            setup.bag = joker::opening_bag(setup.bag, setup.tiles, context.knowledge, context.rng)?;
        }
        Ok(setup)
    }

    fn take_extras(&mut self, extras: &Value) -> Result<(), Inconsistent> {
        self.extras = read_extras(extras)?;
        self.extras.check(self.setup.mode, self.setup.seats)?;
        self.sheet.scores = self.sheet.seats().map(|seat| self.extras.head_start(seat)).collect();
        if let Flow::Duplicate(duplicate) = &mut self.flow {
            duplicate.is_topping = self.extras.is_topping();
            if self.extras.is_joker() {
                duplicate.set_blanks_aside();
            }
        }
        Ok(())
    }

    fn extra_view(&self) -> Option<Value> {
        let (extras, used_ms) = (self.extras.clone(), self.used_ms.clone());
        let view = ExtraView { extras, used_ms, topping_seconds: self.topping_seconds() };
        serde_json::to_value(view).ok().filter(|_| self.extras != Extras::default())
    }

    fn needs_event_times(&self) -> bool {
        self.extras.is_timed()
    }

    fn spend(&mut self, ms: u32) {
        if let Some(used_ms) =
            self.awaited().first().and_then(|seat| self.used_ms.get_mut(seat.index()))
        {
            *used_ms = used_ms.saturating_add(ms);
        }
    }

    fn start(setup: &Setup) -> Result<Self, Inconsistent> {
        Inconsistent::unless(Self::SEATS.contains(&setup.seats), "one to four players")?;
        let (tiles, all) = (setup.bag.tiles().plus(&setup.board.tiles()), setup.tiles.all());
        let is_whole = tiles == all && setup.board.is_empty();
        let mut sheet = Sheet::new(setup.tiles, setup.board.clone(), setup.seats);
        let duplicate =
            |puzzle| Flow::Duplicate(Duplicate::new(setup.bag.clone(), setup.seats, puzzle));
        let flow = match setup.mode {
            Mode::Classic { ending, strict } if is_whole => {
                Flow::Classic(Classic::new(setup, ending, strict))
            }
            Mode::Duplicate { seconds } if is_whole && seconds <= Some(MOST_SECONDS) => {
                duplicate(false)
            }
            Mode::Puzzle { .. } if all.holds(&tiles) => duplicate(true),
            Mode::Record if tiles.is_empty() => {
                sheet.end = Some(End::Recorded);
                Flow::Record
            }
            _ => return Err(Inconsistent::new("the tiles or the clock do not fit this game")),
        };
        let (setup, house, hinted) = (setup.clone(), HouseWords::default(), Vec::new());
        let (assisted, is_unfinished) = (BTreeSet::new(), false);
        let (extras, used_ms) = (Extras::default(), vec![0; setup.seats.into()]);
        Ok(Self {
            setup,
            sheet,
            flow,
            house,
            hinted,
            assisted,
            is_unfinished,
            spent_ms: 0,
            extras,
            used_ms,
        })
    }

    fn decide(
        &self,
        seat: Seat,
        action: &Action,
        context: &mut Context<Lexicon>,
    ) -> Result<Event, Refusal> {
        let Self { sheet, house, .. } = self;
        if sheet.end.is_some() {
            return Err(Refusal::GameIsOver);
        }
        if !sheet.is_playing(seat) {
            return Err(Refusal::NotYourTurn);
        }
        let ms = context.elapsed_ms;
        let judge =
            &Judge { board: &sheet.board, set: sheet.set, dictionary: context.knowledge, house };
        match (action, &self.flow) {
            (Action::Rule { words, valid }, _) => self.decide_ruling(words, *valid, ms),
            (Action::Hint, _) if self.awaited().contains(&seat) => Ok(Event::Hinted { seat, ms }),
            (Action::Hint, _) => Err(Refusal::NotYourTurn),
            (Action::TimeUp, _) if !matches!(self.clock(), Clock::Down { .. }) => {
                Err(Refusal::NotInThisMode)
            }
            (_, Flow::Classic(flow)) => flow.decide(sheet, seat, action, judge, context.rng),
            (_, Flow::Duplicate(flow)) => flow.decide(sheet, seat, action, judge, context.rng),
            (_, Flow::Record) => Err(Refusal::GameIsOver),
        }
    }

    fn apply(&mut self, event: &Event) -> Result<(), Inconsistent> {
        match (&self.flow, event) {
            (Flow::Record, Event::Recorded { seat, rack, entry }) => {
                return record::apply(&mut self.sheet, *seat, *rack, entry);
            }
            (Flow::Record, Event::Resigned { seat, closing: None }) => {
                return record::resign(&mut self.sheet, *seat);
            }
            _ => {}
        }
        Inconsistent::unless(self.sheet.end.is_none(), "an event after the end")?;
        let ms = match event {
            Event::Hinted { seat, ms } => {
                Inconsistent::unless(self.awaited().contains(seat), "a hint out of turn")?;
                self.assisted.extend(Some(*seat).filter(|seat| !self.extras.has_free_hints(*seat)));
                if !self.hinted.contains(seat) {
                    self.hinted.push(*seat);
                }
                ms
            }
            Event::Ruled { words, valid, ms } => self.apply_ruling(words, *valid).map(|()| ms)?,
            _ => return self.apply_turn(event),
        };
        self.spent_ms = self.spent_ms.saturating_add(*ms);
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn status(&self) -> Status {
        let Sheet { scores, resigned, end, .. } = &self.sheet;
        if end.is_none() {
            return Status::Playing { awaited: self.awaited() };
        }
        if self.flow == Flow::Record && !record::is_complete(&self.sheet) {
            return Status::Over { verdicts: Vec::new() };
        }
        if let (Mode::Puzzle { .. }, Flow::Duplicate(round), [score]) =
            (self.setup.mode, &self.flow, &scores[..])
        {
            let found = !resigned[0] && *score == round.top_total();
            return Status::Over {
                verdicts: vec![if found { Verdict::Won } else { Verdict::Lost }],
            };
        }
        let kept = scores.iter().zip(resigned).map(|(score, left)| (!left).then_some(*score));
        Status::by_score(&kept.collect::<Vec<_>>())
    }

    fn standing(&self) -> Standing {
        let turns = match &self.flow {
            Flow::Duplicate(duplicate) => duplicate.rounds.len(),
            _ => self.sheet.turns.iter().filter(|turn| turn.is_move()).count(),
        };
        let variant = match self.setup.mode {
            Mode::Classic { .. } if self.setup.seats == 1 => Some("solo"),
            Mode::Duplicate { .. } if self.extras.is_topping() => Some("topping"),
            Mode::Duplicate { .. } if self.extras.is_joker() => Some("joker"),
            Mode::Duplicate { .. } => Some("duplicate"),
            Mode::Puzzle { .. } => Some("top"),
            Mode::Classic { .. } | Mode::Record => None,
        };
        Standing {
            scores: self.sheet.scores.clone(),
            turns: turns.try_into().unwrap_or(u32::MAX),
            assisted: !self.assisted.is_empty(),
            review_only: matches!(self.setup.mode, Mode::Record | Mode::Puzzle { practice: true }),
            variant: variant.map(str::to_owned),
        }
    }

    fn facts(&self, seat: Seat) -> Vec<Fact> {
        facts::of(self, seat)
    }

    fn merit(&self, seat: Seat) -> Merit {
        // A classic game's winner earned their plays, whoever gave up.
        let is_early = matches!(self.flow, Flow::Duplicate(_))
            && 2 * self.sheet.board.tiles().len() < self.setup.tiles.all().len();
        let is_cut_short = self.has_left(seat) || self.is_unfinished && is_early;
        Merit::of(self.assisted.contains(&seat), self.extras.handicap.is_some(), is_cut_short)
    }

    fn is_aside(action: &Action) -> bool {
        matches!(action, Action::Resign | Action::TakeBack)
    }

    fn has_left(&self, seat: Seat) -> bool {
        !self.sheet.is_playing(seat)
    }

    fn may_stop(&self) -> bool {
        matches!(&self.flow, Flow::Duplicate(duplicate) if !duplicate.rounds.is_empty())
            && self.sheet.end.is_none()
    }

    fn offers_second_chance(&self) -> bool {
        matches!(self.sheet.end, Some(End::WentOut { .. } | End::CannotRefill { .. }))
            && self.sheet.resigned.iter().all(|has_left| !has_left)
    }

    fn follow(&mut self, event: TableEvent) -> Result<(), Inconsistent> {
        let end = match event {
            TableEvent::SecondChance => {
                self.assisted.extend(self.sheet.seats());
                return Ok(());
            }
            TableEvent::Stopped if self.may_stop() => End::LastRound,
            TableEvent::Deserted if self.sheet.resigned.contains(&true) => End::Resigned,
            _ => return Err(Inconsistent::new("the game cannot be stopped here")),
        };
        (self.sheet.end, self.is_unfinished) = (Some(end), true);
        Ok(())
    }

    fn needs_curtain(&self) -> bool {
        true
    }

    fn clock(&self) -> Clock {
        match self.setup.mode {
            Mode::Duplicate { seconds: Some(seconds) } if self.sheet.end.is_none() => {
                Clock::Down { left_ms: (seconds * 1000).saturating_sub(self.spent_ms) }
            }
            _ => match self.awaited().first().filter(|_| self.extras.is_timed()) {
                Some(seat) => Clock::Up { used_ms: self.used_ms[seat.index()] },
                None => Clock::None,
            },
        }
    }

    fn time_up() -> Option<Action> {
        Some(Action::TimeUp)
    }

    fn again(options: &Options) -> Options {
        Options { bag: None, position: None, ..options.clone() }
    }

    fn effort(_view: &View, _level: u8) -> Effort {
        bot::EFFORT
    }

    fn bot(
        view: &View,
        level: u8,
        lexicon: &Lexicon,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Option<Action> {
        Some(bot::act(view, bot::Level::numbered(level), lexicon, rng, budget))
    }

    fn answer(
        view: &View,
        query: &Query,
        lexicon: &Lexicon,
        budget: &Budget,
    ) -> Result<Answer, Refusal> {
        query::answer(view, query, lexicon, budget)
    }
}
