//! `games` and `resume`.

use std::cmp::Reverse;

use mallette_app::requests::play::Tick;
use mallette_app::{GameFilter, GameId, GameRow};
use mallette_game::Verdict;
use serde::Serialize;

use crate::games::{entry, title};
use crate::output::{self, note};
use crate::play::seat_name;
use crate::{Console, Result, refused, t, tr};

#[derive(clap::Args, Default)]
#[group(id = "list")]
pub struct Flags {
    #[arg(long, help = t("En JSON", "As JSON"))]
    json: bool,
}

#[derive(Serialize)]
struct Listed<'a> {
    id: GameId,
    game: &'a str,
    players: Vec<&'a str>,
    scores: Vec<i32>,
    moves: u32,
    finished: bool,
    winners: Vec<&'a str>,
}

impl<'a> From<&'a GameRow> for Listed<'a> {
    fn from(row: &'a GameRow) -> Self {
        let winners = row.seats.iter().filter(|seat| seat.verdict == Some(Verdict::Won));
        Self {
            id: row.id,
            game: &row.game,
            players: row.seats.iter().map(|seat| seat.name.as_str()).collect(),
            scores: row.seats.iter().map(|seat| seat.score).collect(),
            moves: row.turns,
            finished: has_result(row),
            winners: winners.map(|seat| seat.name.as_str()).collect(),
        }
    }
}

/// A record that stops before its end cannot be played on, yet it has no result.
fn has_result(row: &GameRow) -> bool {
    row.finished && row.seats.iter().any(|seat| seat.verdict.is_some())
}

pub fn list(flags: &Flags, console: &Console) -> Result<()> {
    let mut rows = console.read(GameFilter::default())?;
    rows.sort_by_key(|row| Reverse(row.id));
    if flags.json {
        return output::json(&rows.iter().map(Listed::from).collect::<Vec<_>>());
    }
    if rows.is_empty() {
        note(t("Aucune partie.", "No game yet."));
        return Ok(());
    }
    let heading =
        t(["N°", "Jeu", "Joueurs", "Coups", "État"], ["No.", "Game", "Players", "Moves", "State"]);
    let cells = |row: &GameRow| {
        let game = title(&row.game).to_owned();
        vec![row.id.to_string(), game, players(row), row.turns.to_string(), state(row)]
    };
    let heading = heading.map(str::to_owned).to_vec();
    output::table(&[heading].into_iter().chain(rows.iter().map(cells)).collect::<Vec<_>>())
}

pub fn players(row: &GameRow) -> String {
    let scored = row.seats.iter().map(|seat| format!("{} {}", seat_name(seat), seat.score));
    scored.collect::<Vec<_>>().join(", ")
}

fn state(row: &GameRow) -> String {
    let with = |verdict| row.seats.iter().find(|seat| seat.verdict == Some(verdict));
    match with(Verdict::Won) {
        _ if !row.finished => tr!("en cours", "in progress"),
        _ if !has_result(row) => tr!("inachevée, à revoir", "unfinished, for review"),
        _ if row.review_only => tr!("à revoir", "for review"),
        Some(winner) => tr!("gagnée par {}", "won by {}", seat_name(winner)),
        None if with(Verdict::Drawn).is_some() => tr!("nulle", "drawn"),
        None => tr!("perdue", "lost"),
    }
}

/// The unfinished game that was used last.
pub fn latest(console: &Console) -> Result<Option<GameRow>> {
    let filter = GameFilter { finished: Some(false), limit: Some(1), ..GameFilter::default() };
    Ok(console.read(filter)?.pop())
}

pub fn resume(id: Option<u32>, console: &Console) -> Result<()> {
    let none = || refused!("Aucune partie en cours.", "No game is in progress.");
    let id = match id {
        Some(id) => GameId(id),
        None => latest(console)?.ok_or_else(none)?.id,
    };
    (entry(&console.run(Tick { id })?.game)?.resume)(id, console)
}
