//! Sorts the lines of a record into players, pragmas and moves, without a board.

use super::{Cause, Fault};
use crate::TileSet;

const MAX_LINES: usize = 1000;
pub(super) const MAX_SEATS: usize = 4;
/// What a record says of itself, and an export says again.
pub(super) const KEPT_PRAGMAS: [&str; 5] = ["title", "description", "author", "id", "lexicon"];

#[derive(Clone, Copy)]
pub(super) struct Player<'a> {
    pub nickname: &'a str,
    pub name: &'a str,
}

#[derive(Default)]
pub(super) struct File<'a> {
    pub players: Vec<Player<'a>>,
    pub named_set: Option<Result<TileSet, Fault>>,
    /// Each with its number, and without its `>`.
    pub lines: Vec<(u32, &'a str)>,
    /// Who a note says resigns, after how many of `lines`.
    pub resignations: Vec<(usize, &'a str)>,
    pub pragmas: Vec<(String, String)>,
}

impl<'a> File<'a> {
    pub fn split(text: &'a str) -> Result<Self, Fault> {
        let (mut file, mut in_note) = (Self::default(), false);
        let (mut declared, mut in_description) = ([None; MAX_SEATS], false);
        for (line, text) in (1..).zip(text.lines().map(str::trim)) {
            let fault = |cause| Err(Fault { line, cause });
            if let Some(pragma) = text.strip_prefix('#') {
                let (key, value) = first_word(pragma);
                let key = key.to_ascii_lowercase();
                in_note = ["note", "description", "comment"].contains(&key.as_str());
                in_description = file.keep(&key, value) && key == "description";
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
                if file.lines.len() == MAX_LINES {
                    return fault(Cause::TooLong);
                }
                file.lines.push((line, text));
                (in_note, in_description) = (false, false);
            } else if let Some((_, value)) = file.pragmas.last_mut().filter(|_| in_description) {
                value.extend([" ", text].into_iter().filter(|_| !text.is_empty()));
            } else if !in_note && is_stray_move(text) {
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

    /// Whether the pragma was added to those kept.
    fn keep(&mut self, key: &str, value: &'a str) -> bool {
        let resigns = |verb| value.trim_end_matches('.').strip_suffix(verb);
        if let Some(who) = [" resigns", " resigned", " abandonne"].into_iter().find_map(resigns)
            && key == "note"
            && self.resignations.len() < MAX_LINES
        {
            self.resignations.push((self.lines.len(), who.trim()));
        }
        let is_kept = KEPT_PRAGMAS.contains(&key)
            && !value.is_empty()
            && self.pragmas.iter().all(|(kept, _)| kept != key);
        self.pragmas.extend(is_kept.then(|| (key.to_owned(), value.to_owned())));
        is_kept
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
}

/// A move that has lost its `>`, as opposed to a title or a remark such as `Final score: 20-0`.
fn is_stray_move(text: &str) -> bool {
    let mut fields = text.split_whitespace();
    let is_number = |field: &str| field.trim_start_matches('+').parse::<i32>().is_ok();
    let is_score = |field: &str| field.starts_with(['+', '-']) && is_number(field);
    fields.any(is_score) && fields.next().is_some_and(is_number)
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// For a record without `#player` lines.
fn players_who_move<'a>(lines: &[(u32, &'a str)]) -> Vec<Player<'a>> {
    let mut players: Vec<Player> = Vec::new();
    for (nickname, _) in lines.iter().filter_map(|(_, text)| text.split_once(':')) {
        if players.len() < MAX_SEATS
            && players.iter().all(|player| player.nickname != nickname.trim())
        {
            players.push(Player { nickname: nickname.trim(), name: "" });
        }
    }
    players
}
