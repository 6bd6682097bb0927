//! `daily`: the day's challenges.

use mallette_app::requests::daily::{Challenges, StartChallenge};
use mallette_app::requests::lists::Players;
use mallette_app::requests::profiles::SavePlayer;
use mallette_app::requests::training::DailyExercises;
use mallette_app::{Date, daily};
use mallette_game::Verdict;

use super::players;
use crate::games::{entry, title};
use crate::output::{self, inert};
use crate::{Console, Lang, Result, out, refused, t, tr};

/// Those that are games, then the one that is an exercise.
const GAMES: [&str; 4] = [daily::GAMES[0], daily::GAMES[1], daily::GAMES[2], "chess"];

#[derive(clap::Args, Default)]
#[group(id = "daily")]
pub struct Flags {
    #[arg(value_parser = GAMES, help = t("Le défi à jouer", "The challenge to play"))]
    game: Option<String>,
    #[arg(long, alias = "players", value_name = "NAME", help = t("Par défaut, le dernier à avoir joué", "By default, whoever played last"))]
    player: Option<String>,
    #[arg(long, value_name = "2026-12-25", help = t("Un jour passé", "A past day"))]
    date: Option<Date>,
}

pub fn run(flags: Flags, console: &Console) -> Result<()> {
    let today = console.app()?.today()?;
    let day = flags.date.unwrap_or(today);
    let latest = console.read(Players {})?.into_iter().next();
    let usual = latest.map_or(tr!("Joueur 1", "Player 1"), |player| player.name);
    let name = console.ask(flags.player, t("Votre nom", "Your name"), usual)?;
    let player = players::find(&name, console)?.map(|player| player.id);
    let calendar = console.read(Challenges { player, today, first: Some(day), last: Some(day) })?;
    let attempt = |game: &str| calendar.attempts.iter().find(|row| row.game == game);

    let exercises = console.read(DailyExercises { player })?;
    let state = |game: &str| {
        let exercise = exercises.attempts.iter().find(|it| it.game == game && it.day == day);
        let verdict =
            exercise.map(|it| Some(if it.is_solved { Verdict::Won } else { Verdict::Lost }));
        state(verdict.or(attempt(game).map(|row| row.seats.first().and_then(|seat| seat.verdict))))
    };
    let mut game = flags.game;
    if game.is_none() {
        let (name, streak) = (inert(&name), calendar.streak);
        out!(
            "{}",
            tr!(
                "Défis du {day} · {name} · série : {streak}",
                "Challenges of {day} · {name} · streak: {streak}"
            )
        )?;
        output::table(&GAMES.map(|game| vec![title(game).to_owned(), state(game)]))?;
        let choices = GAMES.map(|game| (Some(game.to_owned()), title(game)));
        game = console.choose(None, t("Jouer", "Play"), &choices, None)?;
    }
    let Some(game) = game else { return Ok(()) };
    if day > today && attempt(&game).is_none() {
        return Err(refused!("Le {day} n’est pas encore arrivé.", "{day} has not come yet."));
    }
    let player = match player {
        Some(player) => player,
        None => console.run(SavePlayer { id: None, name, colour: None })?.id,
    };
    if exercises.games.contains(&game) {
        return super::train::daily(player, game, day, console);
    }
    let table =
        console.run(StartChallenge { player, game, day, language: Lang::current().into() })?;
    (entry(&table.game)?.resume)(table.id, console)
}

/// An attempt has no verdict until it is over.
fn state(attempt: Option<Option<Verdict>>) -> String {
    match attempt {
        None => tr!("à jouer", "to play"),
        Some(None) => tr!("en cours", "in progress"),
        Some(Some(Verdict::Won)) => tr!("réussi", "solved"),
        Some(Some(_)) => tr!("manqué", "missed"),
    }
}
