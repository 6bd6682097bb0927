use mallette_game::{Game, Seat};

use super::line::{Item, Line};
use super::{Cause, Fault};
use crate::sheet::Sheet;
use crate::{
    Adjustment, Direction, Entry, Event, Face, Play, Rack, Refusal, Scrabble, Setup, Square,
    TileSet,
};

/// A heavily annotated game takes a few tens of kilobytes.
pub const MOST_BYTES: u32 = 1 << 20;
const MOST_LINES: usize = 1000;
const MOST_SEATS: usize = 4;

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

#[derive(Clone, Copy)]
struct Player<'a> {
    nickname: &'a str,
    name: &'a str,
}

#[derive(Default)]
struct File<'a> {
    players: Vec<Player<'a>>,
    named_set: Option<Result<TileSet, Fault>>,
    /// Each with its number, and without its `>`.
    lines: Vec<(u32, &'a str)>,
}

impl<'a> File<'a> {
    fn split(text: &'a str) -> Result<Self, Fault> {
        let (mut file, mut in_note) = (Self::default(), false);
        let mut declared = [None; MOST_SEATS];
        for (line, text) in (1..).zip(text.lines().map(str::trim)) {
            let fault = |cause| Err(Fault { line, cause });
            if let Some(pragma) = text.strip_prefix('#') {
                let (key, value) = first_word(pragma);
                let key = key.to_ascii_lowercase();
                in_note = ["note", "description", "comment"].contains(&key.as_str());
                if let Some(Ok(number)) = key.strip_prefix("player").map(str::parse::<usize>) {
                    let (nickname, name) = first_word(value);
                    let is_new = declared
                        .iter()
                        .flatten()
                        .all(|(_, p): &(u32, Player)| p.nickname != nickname);
                    match declared.get_mut(number.wrapping_sub(1)) {
                        Some(seat @ None) if is_new && !nickname.is_empty() => {
                            *seat = Some((line, Player { nickname, name }));
                        }
                        _ => return fault(Cause::BadPlayers),
                    }
                }
                file.note_set(&key, &value.to_ascii_lowercase(), line);
            } else if let Some(text) =
                text.strip_prefix('>').filter(|text| !in_note || text.contains(':'))
            {
                if file.lines.len() == MOST_LINES {
                    return fault(Cause::TooLong);
                }
                file.lines.push((line, text));
                in_note = false;
            } else if !(text.is_empty() || in_note || file.lines.is_empty()) {
                return fault(Cause::Unreadable);
            }
        }
        file.players = declared.iter().map_while(|seat| seat.map(|(_, player)| player)).collect();
        if let Some((line, _)) = declared[file.players.len()..].iter().flatten().next() {
            return Err(Fault { line: *line, cause: Cause::BadPlayers });
        }
        if file.players.is_empty() {
            file.players = players_who_move(&file.lines);
        }
        if file.players.is_empty() {
            Err(Fault { line: 1, cause: Cause::NotGcg })
        } else {
            Ok(file)
        }
    }

    fn note_set(&mut self, key: &str, value: &str, line: u32) {
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| value.starts_with(prefix));
        self.named_set = Some(match key {
            "tile-distribution" if starts(&["fr"]) => Ok(TileSet::Fr),
            "tile-distribution" if starts(&["en"]) => Ok(TileSet::En),
            "tile-distribution" => Err(Fault { line, cause: Cause::OtherTiles }),
            "lexicon" if self.named_set.is_none() && starts(&["fra", "ods"]) => Ok(TileSet::Fr),
            _ => return,
        });
    }

    fn replay(&self, set: TileSet) -> Result<Record, Fault> {
        let setup = Setup::record(set, self.players.len() as u8);
        let mut game =
            Scrabble::start(&setup).map_err(|_| Fault { line: 1, cause: Cause::BadPlayers })?;
        let mut events = Vec::new();
        for &(line, text) in &self.lines {
            events.push(self.apply(&mut game, text).map_err(|cause| Fault { line, cause })?);
        }
        let name = |player: &Player| {
            let is_shared =
                self.players.iter().filter(|other| other.name == player.name).count() > 1;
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

    fn apply(&self, game: &mut Scrabble, text: &str) -> Result<Event, Cause> {
        let after =
            |player: &Player| text.trim_start().strip_prefix(player.nickname)?.strip_prefix(':');
        let named = Seat::all(MOST_SEATS)
            .zip(&self.players)
            .filter_map(|(seat, p)| Some((seat, after(p)?)));
        let unknown = if text.contains(':') { Cause::UnknownPlayer } else { Cause::Unreadable };
        let (seat, rest) = named.min_by_key(|(_, rest)| rest.len()).ok_or(unknown)?;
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

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// For a record without `#player` lines.
fn players_who_move<'a>(lines: &[(u32, &'a str)]) -> Vec<Player<'a>> {
    let mut players: Vec<Player> = Vec::new();
    for (nickname, _) in lines.iter().filter_map(|(_, text)| text.split_once(':')) {
        if players.len() < MOST_SEATS
            && players.iter().all(|player| player.nickname != nickname.trim())
        {
            players.push(Player { nickname: nickname.trim(), name: "" });
        }
    }
    players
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

fn check_turn(sheet: &Sheet, seat: Seat) -> Result<(), Cause> {
    let settles = |turn: &crate::Turn| {
        matches!(
            turn.deed,
            crate::Deed::Adjusted { reason: Adjustment::RackLeft | Adjustment::WentOut, .. }
        )
    };
    let last_mover = sheet.turns.iter().rev().find(|turn| turn.is_move()).map(|turn| turn.seat);
    if sheet.turns.iter().any(settles) {
        Err(Cause::AfterTheEnd)
    } else if last_mover == Some(seat) && sheet.scores.len() > 1 {
        Err(Cause::OutOfTurn)
    } else {
        Ok(())
    }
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
