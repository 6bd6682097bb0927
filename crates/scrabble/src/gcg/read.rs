use mallette_game::{Game, Seat};

use super::file::{File, MAX_SEATS, Player};
use super::line::{Item, Line};
use super::{Cause, Fault};
use crate::sheet::Sheet;
use crate::{
    Adjustment, Deed, Direction, Entry, Event, Face, Play, Rack, Refusal, Scrabble, Setup, Square,
    TileSet, Turn, record,
};

/// A heavily annotated game takes a few tens of kilobytes.
pub const MOST_BYTES: u32 = 1 << 20;

/// A game played elsewhere, whose placements and scores have been checked. Its words have not.
#[derive(Clone, Debug)]
pub struct Record {
    pub names: Vec<String>,
    pub setup: Setup,
    pub events: Vec<Event>,
    pub scores: Vec<i32>,
}

/// A glance at the first lines, for a file that has no name.
pub fn is_gcg(text: &str) -> bool {
    let is_move = |line: &str| {
        line.strip_prefix('>').and_then(|l| Line::read(l.split_once(':')?.1)).is_some()
    };
    let is_player =
        |line: &str| line.get(..7).is_some_and(|start| start.eq_ignore_ascii_case("#player"));
    text.lines().take(200).map(str::trim).any(|line| is_player(line) || is_move(line))
}

/// Without a `set`, it is the one that the record names, or else the one that gives its scores.
pub fn read(text: &str, set: Option<TileSet>) -> Result<Record, Fault> {
    if text.len() > MOST_BYTES as usize {
        return Err(Fault { line: 1, cause: Cause::TooLong });
    }
    let file = File::split(text)?;
    if let Some(set) = set {
        return file.replay(set);
    }
    match &file.named_set {
        Some(named) => file.replay(named.clone()?),
        None => file.replay(TileSet::En).or_else(|english| {
            file.replay(TileSet::Fr)
                .map_err(|french| if french.line > english.line { french } else { english })
        }),
    }
}

/// The title, description, author, id and lexicon of a record, for [`super::write_with`].
pub fn pragmas(text: &str) -> Vec<(String, String)> {
    File::split(text).map(|file| file.pragmas).unwrap_or_default()
}

impl File<'_> {
    fn replay(&self, set: TileSet) -> Result<Record, Fault> {
        let setup = Setup::record(set, self.players.len() as u8);
        let mut game =
            Scrabble::start(&setup).map_err(|_| Fault { line: 1, cause: Cause::BadPlayers })?;
        let mut events = Vec::new();
        for (done, &(line, text)) in self.lines.iter().enumerate() {
            events.extend(self.resign(&mut game, done));
            events.push(self.apply(&mut game, text).map_err(|cause| Fault { line, cause })?);
        }
        events.extend(self.resign(&mut game, self.lines.len()));
        let name = |player: &Player| {
            // Two bots of one level share a name, and it is all that says what they are.
            let is_shared = !player.name.starts_with("bot:")
                && self.players.iter().filter(|other| other.name == player.name).count() > 1;
            if player.name.is_empty() || is_shared { player.nickname } else { player.name }
                .to_owned()
        };
        Ok(Record {
            names: self.players.iter().map(name).collect(),
            setup,
            events,
            scores: game.sheet.scores,
        })
    }

    /// The resignations noted after `done` lines. One that later lines belie is only a comment.
    fn resign(&self, game: &mut Scrabble, done: usize) -> Vec<Event> {
        let mut events = Vec::new();
        for (_, who) in self.resignations.iter().filter(|(after, _)| *after == done) {
            let seat_of = |is_named: &dyn Fn(&Player) -> bool| {
                self.players.iter().position(is_named).map(|at| Seat(at as u8))
            };
            let seat = seat_of(&|it| it.nickname == *who).or(seat_of(&|it| it.name == *who));
            let Some(seat) = seat.filter(|_| !record::is_complete(&game.sheet)) else { continue };
            let is_belied = self.lines[done..].iter().any(|(_, text)| {
                game.sheet.resignation_ends() || self.mover(text).is_some_and(|it| it.0 == seat)
            });
            let event = Event::Resigned { seat, closing: None };
            if !is_belied && game.apply(&event).is_ok() {
                events.push(event);
            }
        }
        events
    }

    /// Whose line it is, and what follows the name.
    fn mover<'t>(&self, text: &'t str) -> Option<(Seat, &'t str)> {
        let after =
            |player: &Player| text.trim_start().strip_prefix(player.nickname)?.strip_prefix(':');
        let named =
            Seat::all(MAX_SEATS).zip(&self.players).filter_map(|(seat, p)| Some((seat, after(p)?)));
        named.min_by_key(|(_, rest)| rest.len())
    }

    fn apply(&self, game: &mut Scrabble, text: &str) -> Result<Event, Cause> {
        let unknown = if text.contains(':') { Cause::UnknownPlayer } else { Cause::Unreadable };
        let (seat, rest) = self.mover(text).ok_or(unknown)?;
        let line = Line::read(rest).ok_or(Cause::Unreadable)?;
        let (entry, spent, counted) = judge(&game.sheet, seat, &line)?;
        if line.score != counted {
            return Err(Cause::WrongScore { written: line.score, counted });
        }
        let counted = game.sheet.scores[seat.index()] + counted;
        if line.total != counted {
            return Err(Cause::WrongTotal { written: line.total, counted });
        }

        // A partial rack also held the tiles that left it.
        let lacking = spent.minus(&line.rack);
        if line.rack.len() > Rack::SIZE {
            return Err(Cause::RackTooLong);
        } else if line.rack.len() + lacking.len() > Rack::SIZE {
            return Err(Refusal::NotInRack { tiles: lacking }.into());
        }
        let event = Event::Recorded { seat, rack: line.rack.plus(&lacking), entry };
        game.apply(&event).map_err(|_| Cause::Unreadable)?;
        Ok(event)
    }
}

/// The line as an entry, the tiles that it takes from the rack, and its score by the rules.
fn judge(sheet: &Sheet, seat: Seat, line: &Line) -> Result<(Entry, Rack, i32), Cause> {
    let (none, off_board) = (Rack::default(), sheet.set.all().minus(&sheet.board.tiles()));
    let in_set = |tiles: &Rack| match tiles.minus(&off_board) {
        tiles if tiles.is_empty() => Ok(()),
        tiles => Err(Refusal::NotInSet { tiles }),
    };
    if !matches!(line.item, Item::Withdrawn | Item::Adjust { .. }) {
        check_turn(sheet, seat)?;
    }
    Ok(match line.item {
        Item::Word { start, direction, ref letters } => {
            let play = whole_word(sheet, start, direction, letters)?;
            let scored = sheet.board.score_play(&play, sheet.set)?;
            in_set(&scored.tiles.rack())?;
            (
                Entry::Play { play: scored.play(), score: scored.score },
                scored.tiles.rack(),
                scored.score,
            )
        }
        Item::Exchange { count, tiles } => {
            let left = off_board.len().saturating_sub(Rack::SIZE * sheet.scores.len());
            if count > Rack::SIZE {
                return Err(Refusal::TooManyTiles.into());
            } else if left < Rack::SIZE {
                return Err(Refusal::BagTooSmall { left: left as u8 }.into());
            }
            (Entry::Exchange { count: count as u8, tiles }, tiles, 0)
        }
        Item::Pass => (Entry::Pass, none, 0),
        Item::Withdrawn => {
            let last = sheet.turns.last().filter(|turn| turn.seat == seat && turn.play().is_some());
            let score = last.ok_or(Cause::NothingToWithdraw)?.score;
            (Entry::Withdrawn { score }, none, -score)
        }
        Item::Adjust { reason, tiles } => {
            check_settled_once(sheet, seat, reason)?;
            in_set(&tiles)?;
            let value = tiles.value(sheet.set);
            let points = match reason {
                Adjustment::Challenge | Adjustment::Time => line.score,
                Adjustment::RackLeft => -value,
                // Counted twice when the opponent does not lose it.
                Adjustment::WentOut if line.score == value => value,
                Adjustment::WentOut => 2 * value,
            };
            (Entry::Adjust { reason, tiles, points }, none, points)
        }
    })
}

/// The first round sets the order: from then on, whoever has waited longest moves.
fn check_turn(sheet: &Sheet, seat: Seat) -> Result<(), Cause> {
    let last_move = |seat| sheet.turns.iter().rposition(|turn| turn.seat == seat && turn.is_move());
    if sheet.turns.iter().any(record::settles) {
        Err(Cause::AfterTheEnd)
    } else if sheet.playing().any(|other| last_move(other) < last_move(seat)) {
        Err(Cause::OutOfTurn)
    } else {
        Ok(())
    }
}

/// One player at most goes out, and each rack is counted once.
fn check_settled_once(sheet: &Sheet, seat: Seat, reason: Adjustment) -> Result<(), Cause> {
    let went_out =
        |turn: &Turn| matches!(turn.deed, Deed::Adjusted { reason: Adjustment::WentOut, .. });
    let mut settled = sheet.turns.iter().filter(|turn| record::settles(turn));
    let is_again = match reason {
        Adjustment::WentOut => settled.any(|turn| turn.seat == seat || went_out(turn)),
        Adjustment::RackLeft => settled.any(|turn| turn.seat == seat),
        Adjustment::Challenge | Adjustment::Time => false,
    };
    if is_again { Err(Cause::AfterTheEnd) } else { Ok(()) }
}

fn whole_word(
    sheet: &Sheet,
    start: Square,
    direction: Direction,
    letters: &[Option<Face>],
) -> Result<Play, Cause> {
    let (mut squares, mut word) = (start.onwards(direction), Vec::new());
    for letter in letters {
        let square = squares.next().ok_or(Refusal::OffBoard)?;
        word.push(letter.or(sheet.board.get(square)).ok_or(Cause::NothingUnderDot)?);
    }
    let ends = [start.previous(direction), squares.next()];
    if ends.into_iter().flatten().any(|square| sheet.board.get(square).is_some()) {
        return Err(Refusal::NotWholeWord {
            word: word.iter().map(|face| face.to_char()).collect(),
        }
        .into());
    }
    Ok(Play { start, direction, word })
}
