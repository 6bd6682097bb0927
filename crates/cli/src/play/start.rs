//! `play GAME`: who plays, and with which options.

use mallette_app::ratings::{MATCHED_LEVEL, MATCHED_NAME};
use mallette_app::requests::progress::BotRatings;
use mallette_app::requests::start::{LastChoices, NewGame, Occupant};
use mallette_game::{EXTRAS, split_extras};
use serde::Deserialize;
use serde_json::json;

use super::pages;
use crate::games::{Terminal, explain};
use crate::output::{note, quoted};
use crate::{Console, Result, out, refused, t, tr};

#[derive(clap::Args)]
pub struct TableFlags {
    #[arg(long, value_name = "A,B", help = t(
        "Les joueurs, séparés par des virgules ; bot:NIVEAU est un robot, et bot:auto suit votre niveau au Scrabble et aux échecs",
        "The players, separated by commas; bot:LEVEL is a bot, and bot:auto follows your rating at Scrabble and chess",
    ))]
    players: Option<String>,
    #[arg(long, value_name = "N", help = t("Rend la partie reproductible", "Makes the game repeatable"))]
    seed: Option<u64>,
    #[arg(long, help = t("Ne cache rien entre les tours", "Hides nothing between turns"))]
    open: bool,
}

pub fn start<G: Terminal>(table: TableFlags, flags: G::Flags, console: &Console) -> Result<()> {
    let (mut usual_seats, mut usual) = (Vec::new(), G::Options::default());
    if console.is_interactive() {
        let last = console.run(LastChoices { game: G::ID.to_owned() })?;
        (usual_seats, usual) =
            (last.seats, G::Options::deserialize(split_extras(&last.options).0).unwrap_or(usual));
    }
    if usual_seats.is_empty() {
        let person = |number| Occupant::Name(tr!("Joueur {number}", "Player {number}"));
        usual_seats = (1..=G::USUAL_SEATS).map(person).collect();
        // With the players given, the game starts at once; `rules` is still offered before a move.
        let question = t("Première partie : lire les règles ?", "First game: read the rules?");
        if table.players.is_none() && console.confirm(question, false)? {
            out!("\n{}\n", pages::<G>())?;
        }
    }
    let seats = match table.players {
        Some(players) => occupants(&players)?,
        None => ask_players::<G>(usual_seats, console)?,
    };
    let extras = G::extras(&flags);
    let mut options = json!(G::options(flags, usual, &seats, console)?);
    if !extras.is_null() {
        options[EXTRAS] = extras;
    }
    let game = NewGame {
        game: G::ID.to_owned(),
        seats,
        options: Some(options),
        curtain: Some(!table.open),
        seed: table.seed,
        ..NewGame::default()
    };
    let id = console.app()?.run(game).map_err(explain::<G>)?.id;
    note(&tr!("Partie {id}.", "Game {id}."));
    super::resume::<G>(id, console)
}

fn ask_players<G: Terminal>(usual: Vec<Occupant>, console: &Console) -> Result<Vec<Occupant>> {
    let typed = |occupant: &Occupant| match occupant {
        Occupant::Name(name) => name.clone(),
        Occupant::Bot(MATCHED_LEVEL) => MATCHED_NAME.to_owned(),
        Occupant::Bot(level) => format!("bot:{level}"),
    };
    let ratings = console.run(BotRatings { game: G::ID.to_owned(), people: Vec::new() })?;
    let matched = match ratings {
        Some(_) => t(", ou bot:auto, à votre mesure", ", or bot:auto, your match"),
        None => "",
    };
    let question = match (*G::SEATS.end(), G::BOT_LEVELS) {
        (1, _) => tr!("Votre nom", "Your name"),
        (_, 0) => tr!("Joueurs, séparés par des virgules", "Players, separated by commas"),
        (_, most) => tr!(
            "Joueurs, séparés par des virgules (robots : bot:1 à bot:{most}{matched})",
            "Players, separated by commas (bots: bot:1 to bot:{most}{matched})"
        ),
    };
    let shown = usual.iter().map(typed).collect::<Vec<_>>().join(", ");
    let parse = |reply: &str| {
        let seats = occupants(reply)?;
        NewGame::check_seats(console.app()?, G::ID, &seats)?;
        Ok(seats)
    };
    Ok(console.ask_with(&question, &shown, parse)?.unwrap_or(usual))
}

fn occupants(players: &str) -> Result<Vec<Occupant>> {
    let occupant = |typed: &str| match typed.trim().to_lowercase().strip_prefix("bot:") {
        None => Ok(Occupant::Name(typed.to_owned())),
        Some(level) if level.trim() == "auto" => Ok(Occupant::Bot(MATCHED_LEVEL)),
        Some(level) => level.trim().parse().map(Occupant::Bot).map_err(|_| {
            refused!(
                "{} n’est pas un robot : écrivez son niveau, comme bot:1.",
                "{} is not a bot: write its level, as in bot:1.",
                quoted(typed)
            )
        }),
    };
    players.split(',').map(occupant).collect()
}
