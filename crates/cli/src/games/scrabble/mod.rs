//! Scrabble as text.

mod board;
mod commands;
mod exercise;
mod hints;
mod news;
mod pages;
mod refusal;
mod review;
mod screen;
mod tools;

use mallette_app::requests::start::Occupant;
use mallette_scrabble::{
    Ending, MAX_HEAD_START, MAX_MINUTES, Options, Refusal, Scrabble, TileSet, View,
};
use serde_json::{Map, Value, json};

use super::Terminal;
use crate::play::Play;
use crate::{Console, Result, lexicon, t};

#[derive(clap::Args)]
pub struct Flags {
    #[arg(long, value_name = "classic|simple", value_parser = ending, help = t("La fin de partie", "How the game ends"))]
    end: Option<Ending>,
    #[arg(long, help = t("Un mot refusé coûte le tour", "A bad word costs the turn"))]
    strict: bool,
    #[arg(long, conflicts_with_all = ["end", "strict"], help = t("Le même tirage pour tous", "The same rack for everyone"))]
    duplicate: bool,
    #[arg(long, value_name = "N", requires = "duplicate", help = t("Le temps d’un coup, en duplicate", "The time of a duplicate round"))]
    seconds: Option<u32>,
    #[arg(long, value_name = "L", help = lexicon::help())]
    lexicon: Option<String>,
    #[arg(long, value_name = "fr|en", value_parser = tile_set, help = t("Le jeu de lettres", "The set of tiles"))]
    tiles: Option<TileSet>,
    #[arg(long, value_name = t("LETTRES", "LETTERS"), help = t("Les premières lettres du sac, dans l’ordre", "The first tiles of the bag, in order"))]
    bag: Option<String>,
    #[arg(long, conflicts_with_all = ["end", "strict", "seconds", "minutes"], help = t("Duplicate en solitaire : trouver chaque top au plus vite", "Duplicate alone: find each top as fast as you can"))]
    topping: bool,
    #[arg(long, conflicts_with_all = ["end", "strict", "minutes"], help = t("Duplicate avec un joker dans chaque tirage", "Duplicate with a blank on each rack"))]
    joker: bool,
    #[arg(long, value_name = "N", conflicts_with = "duplicate", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_MINUTES)), help = t("Le temps de chaque joueur ; 10 points par minute de trop", "Each player’s time; 10 points for each minute over"))]
    minutes: Option<u32>,
    #[arg(long, value_name = "SEAT", conflicts_with_all = ["duplicate", "topping", "joker"], value_parser = clap::value_parser!(u8).range(1..=4), help = t("La place, depuis 1, qui reçoit un avantage", "The seat, from 1, that gets a handicap"))]
    handicap: Option<u8>,
    #[arg(long, value_name = "N", requires = "handicap", value_parser = clap::value_parser!(u16).range(..=i64::from(MAX_HEAD_START)), help = t("Ses points d’avance", "Its head start, in points"))]
    head_start: Option<u16>,
    #[arg(long, requires = "handicap", help = t("Ses indices sont gratuits", "Its hints are free"))]
    free_hints: bool,
}

fn ending(text: &str) -> std::result::Result<Ending, &'static str> {
    match text.to_lowercase().as_str() {
        "classic" | "classique" => Ok(Ending::Classic),
        "simple" => Ok(Ending::Simple),
        _ => Err(t("classic ou simple", "classic or simple")),
    }
}

fn tile_set(text: &str) -> std::result::Result<TileSet, &'static str> {
    match text.to_lowercase().as_str() {
        "fr" => Ok(TileSet::Fr),
        "en" => Ok(TileSet::En),
        _ => Err(t("fr ou en", "fr or en")),
    }
}

impl Terminal for Scrabble {
    type Flags = Flags;
    type Tools = tools::Tools;

    const USUAL_SEATS: u8 = 2;

    fn rules() -> String {
        pages::rules()
    }

    fn controls() -> String {
        pages::controls()
    }

    fn options(flags: Flags, usual: Options, _: &[Occupant], console: &Console) -> Result<Options> {
        let lexicon = lexicon::choose(flags.lexicon.as_deref(), usual.lexicon, console)?;
        let mut options =
            Options { lexicon, tiles: flags.tiles, bag: flags.bag, ..Options::default() };

        let is_classic = flags.end.is_some()
            || flags.strict
            || flags.minutes.is_some()
            || flags.handicap.is_some();
        let is_duplicate = flags.duplicate || flags.topping || flags.joker;
        let given = (is_duplicate || is_classic).then_some(is_duplicate);
        let modes = [(false, t("classique", "classic")), (true, "duplicate")];
        options.duplicate = console.choose(given, t("Partie", "Game"), &modes, usual.duplicate)?;
        if options.duplicate {
            let question = t("Secondes par coup, 0 sans limite", "Seconds a round, 0 for no limit");
            let seconds = console.ask(
                flags.seconds.or(flags.topping.then_some(0)),
                question,
                usual.seconds.unwrap_or(0),
            )?;
            options.seconds = (seconds > 0).then_some(seconds);
        } else {
            let endings =
                [(Ending::Classic, t("classique", "classic")), (Ending::Simple, "simple")];
            options.ending = console.choose(flags.end, t("Fin", "End"), &endings, usual.ending)?;
            let question =
                t("Un mot refusé coûte-t-il le tour ?", "Does a bad word cost the turn?");
            options.strict = flags.strict || console.confirm(question, usual.strict)?;
        }
        Ok(options)
    }

    fn extras(flags: &Flags) -> Value {
        let (points, free_hints) = (flags.head_start.unwrap_or(0), flags.free_hints);
        let given = [
            ("topping", flags.topping.then_some(json!(true))),
            ("joker", flags.joker.then_some(json!(true))),
            ("minutes", flags.minutes.map(Value::from)),
            (
                "handicap",
                flags.handicap.map(
                    |seat| json!({ "seat": seat - 1, "points": points, "free_hints": free_hints }),
                ),
            ),
        ];
        let extras: Map<_, _> =
            given.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect();
        if extras.is_empty() { Value::Null } else { extras.into() }
    }

    fn draw(play: &Play<Self>) -> String {
        screen::draw(play)
    }

    fn typed(line: &str, play: &mut Play<Self>) -> Result<()> {
        commands::run(line, play)
    }

    fn refusal(refusal: &Refusal) -> String {
        refusal::words(refusal)
    }

    fn news(before: &View, play: &Play<Self>) -> Option<String> {
        news::since(before, play)
    }

    fn result(play: &Play<Self>) -> String {
        screen::result(play)
    }

    fn label(key: &str) -> Option<String> {
        let label = match key {
            "scrabbles" => t("Scrabbles", "Bingos"),
            "scrabbles_a_game" => t("Scrabbles par partie", "Bingos a game"),
            "best_word" => t("Meilleur mot", "Best word"),
            "points_a_turn" => t("Points par tour", "Points a turn"),
            "percent_of_top" => t("% du top", "% of the top"),
            "solo" => "Solo",
            "topping" => "Topping",
            "joker" => t("Duplicate joker", "Joker duplicate"),
            "best_time" => t("Meilleur temps (s)", "Best time (s)"),
            "average_time" => t("Temps moyen (s)", "Average time (s)"),
            "duplicate" => "Duplicate",
            "top" => t("Trouver le top", "Find the top"),
            _ => return None,
        };
        Some(label.to_owned())
    }

    fn tool(tool: tools::Tools, console: &Console) -> Result<()> {
        tools::run(tool, console)
    }
}
