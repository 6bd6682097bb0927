use mallette_lexicon::graph::TURN;

use super::bound::{Bounds, HOPELESS, Outlook, free_squares, square_before};
use super::frontier::Frontier;
use super::position::{LANES, LENGTH, places};
use super::rack_words::RackWords;
use super::sink::{Sink, Top};
use super::span::Span;
use super::{Equity, Found, Hand, Position, Valued};
use crate::Rack;

/// The square that a family of plays is found from: the first tile of a run, or an empty hook.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Anchor {
    bound: Equity,
    lane: u8,
    at: u8,
}

/// The working memory of searches. Once its buffers have grown, a search allocates nothing.
#[derive(Default)]
pub struct Generator {
    left: Frontier,
    right: Frontier,
    rack_words: RackWords,
    anchors: Vec<Anchor>,
    plays: Vec<Found>,
}

impl Generator {
    /// Every legal play, once each. On an empty board, both directions.
    pub fn all(&mut self, position: &Position, hand: &Hand) -> &[Found] {
        let mut plays = std::mem::take(&mut self.plays);
        plays.clear();
        self.search(position, hand, &mut plays);
        self.plays = plays;
        &self.plays
    }

    /// The play of the highest equity. On an empty board it goes across.
    pub fn best(&mut self, position: &Position, hand: &Hand) -> Option<Valued> {
        let mut best = None;
        self.search(position, hand, &mut best);
        best
    }

    /// The `count` plays of the highest equity, best first.
    pub fn top(&mut self, position: &Position, hand: &Hand, count: usize) -> Vec<Valued> {
        let mut top = Top { plays: Vec::with_capacity(count), count };
        if count > 0 {
            self.search(position, hand, &mut top);
        }
        top.plays
    }

    fn search<S: Sink>(&mut self, position: &Position, hand: &Hand, sink: &mut S) {
        let Self { left, right, rack_words, anchors, .. } = self;
        rack_words.list(position.words.forward(), hand, left);
        let bounds = Bounds::new(position, hand, rack_words, S::SELECTS);
        let mut outlooks = [Outlook::default(); LANES];
        let lanes = if S::SELECTS && position.is_empty() { LENGTH } else { LANES };

        anchors.clear();
        for (index, lane) in position.lanes[..lanes].iter().enumerate() {
            let hooks = position.hooks(index);
            if lane.filled | hooks == 0 {
                continue;
            }
            outlooks[index] = bounds.outlook(lane);
            let seen = (lane, &outlooks[index]);
            for at in places(lane.run_starts() | hooks & free_squares(lane, seen.1)) {
                let mut bound = if S::SELECTS { HOPELESS } else { 0 };
                let raise = |_, _, span: Equity| bound = bound.max(span);
                match (S::SELECTS, lane.is_filled(at)) {
                    (true, true) => bounds.each_run_span(position, seen, at, raise),
                    (true, false) => bounds.each_free_span(seen, hooks, at, raise),
                    (false, _) => {}
                }
                if bound > HOPELESS {
                    anchors.push(Anchor { bound, lane: index as u8, at: at as u8 });
                }
            }
        }
        if S::SELECTS {
            anchors.sort_unstable_by_key(|anchor| {
                -(i64::from(anchor.bound) << 16
                    | i64::from(anchor.lane) << 8
                    | i64::from(anchor.at))
            });
        }

        let mut search = Search { position, hand, bounds: &bounds, outlooks: &outlooks, sink };
        for anchor in anchors.iter() {
            if anchor.bound <= search.sink.floor() {
                break;
            }
            let (lane, at) = (usize::from(anchor.lane), usize::from(anchor.at));
            if position.lanes[lane].is_filled(at) {
                search.through_run(lane, at, left, right);
            } else {
                search.on_hook(lane, at, rack_words);
            }
        }
    }
}

struct Search<'a, S> {
    position: &'a Position<'a>,
    hand: &'a Hand,
    bounds: &'a Bounds<'a>,
    outlooks: &'a [Outlook; LANES],
    sink: &'a mut S,
}

impl<S: Sink> Search<'_, S> {
    fn on_hook(&mut self, index: usize, hook: usize, words: &RackWords) {
        let (lane, hooks) = (&self.position.lanes[index], self.position.hooks(index));
        let seen = (lane, &self.outlooks[index]);
        self.bounds.each_free_span(seen, hooks, hook, |start, length, bound| {
            if S::SELECTS && bound <= self.sink.floor() {
                return;
            }
            let (squares, leave) = (((1 << length) - 1) << start, self.bounds.best_leave(length));
            let mut span = None;
            words.each_fitting(lane, start, length, |word| {
                let span = span.get_or_insert_with(|| Span::new(index, lane, squares, 0, leave));
                span.offer(word, self.hand, self.sink);
            });
        });
    }

    /// Grows words leftwards from the run, and from each of those beginnings rightwards.
    fn through_run(
        &mut self,
        index: usize,
        start: usize,
        left: &mut Frontier,
        right: &mut Frontier,
    ) {
        let (lane, gaddag) = (&self.position.lanes[index], self.position.words.gaddag());
        let run = &lane.runs[start];
        let wanted = self.wanted_spans(index, start);
        let Some(most_left) = wanted.iter().rposition(|counts| *counts != 0) else { return };

        left.start(run.state);
        for (before, &counts) in wanted[..=most_left].iter().enumerate() {
            if before > 0 {
                let Some(at) = square_before(lane, start + 1 - before) else { break };
                left.lay(gaddag, self.hand, lane.allowed[at], Rack::SIZE - before);
            }
            if left.is_empty() {
                break;
            } else if counts == 0 {
                continue;
            }
            let mut squares = ((1 << before) - 1) << (start - before);
            let (mut count, mut through) = (before, i32::from(run.points));
            let mut next = usize::from(run.end);
            right.copy_shifted(left, Rack::SIZE - before);
            if counts >> count & 1 != 0 {
                self.report(index, right, squares, count, through);
            }
            right.cross(gaddag, TURN);
            while counts >> count > 1 && !right.is_empty() && next < LENGTH {
                right.lay(gaddag, self.hand, lane.allowed[next], count);
                squares |= 1 << next;
                (count, next) = (count + 1, next + 1);
                if lane.is_filled(next) {
                    let crossed = &lane.runs[next];
                    for letter in &lane.letters[next..crossed.end.into()] {
                        right.cross(gaddag, *letter);
                    }
                    (through, next) = (through + i32::from(crossed.points), crossed.end.into());
                }
                if counts >> count & 1 != 0 {
                    self.report(index, right, squares, count, through);
                }
            }
        }
    }

    /// By number of tiles left of the run, a bit for each number of tiles in all that is of use.
    fn wanted_spans(&self, index: usize, start: usize) -> [u8; Rack::SIZE + 1] {
        if !S::SELECTS {
            return [!1; Rack::SIZE + 1];
        }
        let mut wanted = [0; Rack::SIZE + 1];
        let (seen, floor) =
            ((&self.position.lanes[index], &self.outlooks[index]), self.sink.floor());
        self.bounds.each_run_span(self.position, seen, start, |before, count, bound| {
            wanted[before] |= u8::from(bound > floor) << count;
        });
        wanted
    }

    #[inline]
    fn report(&mut self, index: usize, paths: &Frontier, squares: u16, count: usize, through: i32) {
        let lane = &self.position.lanes[index];
        // A lone tile that makes two words was found with its row.
        if count == 1 && index >= LENGTH && lane.crossed & squares != 0 {
            return;
        }
        let (leave, mut span) = (self.bounds.best_leave(count), None);
        for word in paths.words() {
            let span = span.get_or_insert_with(|| Span::new(index, lane, squares, through, leave));
            span.offer(word, self.hand, self.sink);
        }
    }
}
