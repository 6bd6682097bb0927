use super::file::KEPT_PRAGMAS;
use crate::{Adjustment, Deed, Notation, Scored, Scrabble, TileSet, Turn};

/// The game as UTF-8 text; `None` for duplicate and puzzles, which GCG cannot describe.
pub fn write(game: &Scrabble, names: &[impl AsRef<str>]) -> Option<String> {
    write_with(game, names, &[])
}

/// As [`write`], with what [`super::pragmas`] found in the record that the game came from.
pub fn write_with(
    game: &Scrabble,
    names: &[impl AsRef<str>],
    pragmas: &[(String, String)],
) -> Option<String> {
    game.setup.mode.ending()?;
    let tiles = if game.setup.tiles == TileSet::Fr { "french" } else { "english" };
    let mut lines =
        vec!["#character-encoding UTF-8".to_owned(), format!("#tile-distribution {tiles}")];
    let mut nicknames: Vec<String> = Vec::new();
    for number in 1..=game.sheet.scores.len() {
        let name = names.get(number - 1).map_or("", AsRef::as_ref);
        let words: Vec<_> = name
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|w| !w.is_empty())
            .collect();
        let mut nickname = words.join("_").replace(':', "_");
        while nickname.is_empty() || nicknames.contains(&nickname) {
            nickname += &number.to_string();
        }
        lines.push(format!("#player{number} {nickname} {}", words.join(" ")));
        nicknames.push(nickname);
    }
    for (key, value) in pragmas.iter().filter(|(key, _)| KEPT_PRAGMAS.contains(&key.as_str())) {
        let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        lines.push(format!("#{key} {}", value.replace(is_break, " ")));
    }
    for turn in &game.sheet.turns {
        // The format has no head start, and checks each total.
        let turn = &Turn { total: turn.total - game.extras.head_start(turn.seat), ..turn.clone() };
        write_turn(turn, &nicknames[turn.seat.index()], &mut lines);
    }
    Some(lines.join("\n") + "\n")
}

fn write_turn(turn: &Turn, nickname: &str, lines: &mut Vec<String>) {
    let rack = turn.rack.unwrap_or_default();
    let line = |item: &str, sign: char, points: i32, total: i32| {
        format!(">{nickname}: {rack} {item} {sign}{} {total}", points.abs())
    };
    let item = match &turn.deed {
        Deed::Played { play } => dotted(play),
        Deed::Exchanged { tiles: Some(tiles), .. } => format!("-{tiles}"),
        Deed::Exchanged { count, tiles: None } => format!("-{count}"),
        Deed::Passed | Deed::TimedOut => "-".to_owned(),
        Deed::Rejected { play, .. } => {
            lines.push(line(&dotted(play), '+', play.score, turn.total + play.score));
            return lines.push(line("--", '-', play.score, turn.total));
        }
        Deed::Withdrawn { .. } => "--".to_owned(),
        Deed::Adjusted { reason: Adjustment::Challenge, .. } => "(challenge)".to_owned(),
        Deed::Adjusted { reason: Adjustment::Time, .. } => "(time)".to_owned(),
        Deed::Adjusted { tiles, .. } => format!("({tiles})"),
        Deed::Resigned => return lines.push(format!("#note {nickname} resigns")),
    };
    let is_loss =
        turn.score < 0 || matches!(turn.deed, Deed::Adjusted { reason: Adjustment::RackLeft, .. });
    lines.push(line(&item, if is_loss { '-' } else { '+' }, turn.score, turn.total));
}

/// Its start and its word, with a dot for each tile that was on the board.
fn dotted(play: &Scored) -> String {
    let (start, direction) = (play.main.start, play.main.direction);
    let letters = start.onwards(direction).zip(play.main.word.chars());
    let word: String =
        letters.map(|(square, c)| if play.tiles.covers(square) { c } else { '.' }).collect();
    format!("{} {word}", Notation::English.write(start, direction))
}
