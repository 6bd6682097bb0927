//! Motus as text.

mod board;
mod exercise;
mod picture;
mod texts;
mod tools;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mallette_app::Phase;
use mallette_app::requests::play::TakeHint;
use mallette_app::requests::start::Occupant;
use mallette_motus::{Action, Forms, LENGTHS, Level, Motus, Options, Refusal, View};
use serde_json::{Value, json};

use super::Terminal;
use crate::play::Play;
use crate::{Console, Result, lexicon, refused, screen, t, tr};

/// The options that the tools share with `play`.
#[derive(clap::Args)]
pub struct Words {
    #[arg(long, value_name = "L", help = lexicon::help())]
    lexicon: Option<String>,
    #[arg(long, value_parser = named(FORMS), help = t(
        "mixed : réponses de base, tout essai ; all : toutes les formes ; base : ni pluriels ni conjugaisons",
        "mixed: base answers, any try; all: every form; base: no plurals or conjugations",
    ))]
    forms: Option<Forms>,
}

#[derive(clap::Args)]
pub struct Pool {
    #[arg(long, value_name = "N", help = t("Lettres du mot, de 5 à 10", "Letters in the word, 5 to 10"))]
    length: Option<u8>,
    #[arg(long, value_parser = named(LEVELS), help = t("Des mots courants aux mots rares", "From common words to rare ones"))]
    level: Option<Rarity>,
    #[command(flatten)]
    words: Words,
}

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    pool: Pool,
    #[arg(long, value_name = "N", help = t("Grilles d’un duel", "Grids in a duel"))]
    grids: Option<u8>,
    #[arg(long, value_name = "N", help = t("Secondes par essai en duel ; 0 : sans limite", "Seconds a try in a duel; 0 is no limit"))]
    seconds: Option<u16>,
    #[arg(long, help = t("Chaque joueur commence une grille sur deux", "Players start the grids in turn"))]
    alternate: bool,
    #[arg(long, value_name = "A,B", value_delimiter = ',', help = t(
        "Fixe les réponses, donc la longueur et le nombre de grilles",
        "Fixes the answers, and so the length and the number of grids",
    ))]
    answers: Vec<String>,
}

const FORMS: [(Forms, &str); 3] =
    [(Forms::Mixed, "mixed"), (Forms::All, "all"), (Forms::Base, "base")];
const LEVELS: [(Rarity, &str); 4] = [
    (Rarity::Level(Level::Easy), "easy"),
    (Rarity::Level(Level::Medium), "medium"),
    (Rarity::Level(Level::Hard), "hard"),
    (Rarity::Expert, "expert"),
];

#[derive(Clone, Copy, Default, PartialEq)]
enum Rarity {
    Level(Level),
    #[default]
    Expert,
}

impl Rarity {
    fn level(self) -> Level {
        if let Self::Level(level) = self { level } else { Level::Hard }
    }
}

fn named<T: Copy + Default + Send + Sync + 'static, const N: usize>(
    values: [(T, &'static str); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(|(_, name)| name)).map(move |typed| {
        values.iter().find(|(_, name)| *name == typed).map(|&(value, _)| value).unwrap_or_default()
    })
}

fn take_hint(play: &mut Play<Motus>) -> Result<()> {
    let missing = play.view().grid.known.iter().filter(|letter| letter.is_none()).count();
    if play.view().duel || missing < 2 {
        return Err(refused!(
            "Pas d’indice en duel, ni pour la dernière lettre.",
            "There is no hint in a duel, nor for the last letter."
        ));
    }
    play.send(TakeHint { id: play.table().id, revision: play.table().revision })
}

impl Terminal for Motus {
    type Flags = Flags;
    type Tools = tools::Tools;

    const MOVES_ARE_WORDS: bool = true;

    fn rules() -> String {
        texts::rules()
    }

    fn controls() -> String {
        texts::controls()
    }

    fn options(
        flags: Flags,
        usual: Options,
        seats: &[Occupant],
        console: &Console,
    ) -> Result<Options> {
        let Flags { pool: Pool { length, level, words }, grids, seconds, alternate, answers } =
            flags;
        let mut options = Options { answers, alternate, ..usual.clone() };
        let is_fixed = !options.answers.is_empty();
        options.lexicon = lexicon::choose(words.lexicon.as_deref(), usual.lexicon, console)?;
        if !is_fixed {
            let letters = t("Lettres, de 5 à 10", "Letters, 5 to 10");
            options.length = console.ask_within(length, letters, usual.length, LENGTHS)?;
            let levels = [
                (Level::Easy, t("courants", "common")),
                (Level::Medium, t("moins courants", "less common")),
                (Level::Hard, t("rares", "rare")),
            ];
            options.level = console.choose(
                level.map(Rarity::level),
                t("Mots", "Words"),
                &levels,
                usual.level,
            )?;
        }
        let forms = [
            (Forms::Mixed, t("mixte", "mixed")),
            (Forms::All, t("toutes", "all")),
            (Forms::Base, t("de base", "base")),
        ];
        options.forms = console.choose(words.forms, t("Formes", "Forms"), &forms, usual.forms)?;
        if seats.len() == 2 {
            if !is_fixed {
                options.grids =
                    console.ask_within(grids, t("Grilles", "Grids"), usual.grids, 1..=50)?;
            }
            let question = t("Secondes par essai, 0 sans limite", "Seconds a try, 0 for no limit");
            let usual = if console.is_interactive() { usual.seconds } else { 0 };
            options.seconds = console.ask_within(seconds, question, usual, 0..=600)?;
        }
        Ok(options)
    }

    fn extras(flags: &Flags) -> Value {
        if flags.pool.level == Some(Rarity::Expert) {
            json!({ "expert": true })
        } else {
            Value::Null
        }
    }

    fn draw(play: &Play<Self>) -> String {
        picture::as_text(play)
    }

    fn typed(line: &str, play: &mut Play<Self>) -> Result<()> {
        match line.to_lowercase().as_str() {
            "/resign" | "/abandonner" => play.act(&Action::Resign),
            "/hint" | "/indice" | "?" => take_hint(play),
            _ => play.act(&Action::Try { word: line.to_owned() }),
        }
    }

    fn unasked(play: &Play<Self>) -> Option<Action> {
        (play.table().phase == Phase::Turn && play.view().grid.answer.is_some())
            .then_some(Action::Next)
    }

    fn news(before: &View, play: &Play<Self>) -> Option<String> {
        let view = play.view();
        if before.grid.answer.is_some() {
            return None;
        }
        let mut lines = Vec::new();
        if let Some(row) = view.grid.rows.get(before.grid.rows.len()) {
            lines.push(tr!("{} : {}", "{}: {}", play.name(row.seat), picture::row_as_text(row)));
            lines.extend(texts::hand_passed(play));
        }
        if view.grid.answer.is_some() {
            lines.extend(texts::ending(play));
        }
        Some(lines.join("\n"))
    }

    fn result(play: &Play<Self>) -> String {
        match play.view().scores[..] {
            [first, second] => format!("{} {first}–{second}", play.verdict()),
            _ => play.verdict(),
        }
    }

    fn full_screen(play: &mut Play<Self>) -> Option<Result<()>> {
        Some(screen::run::<Self, board::Typing>(play))
    }

    fn refusal(refusal: &Refusal) -> String {
        texts::refusal(refusal)
    }

    fn label(key: &str) -> Option<String> {
        if let Some(tries) = key.strip_prefix("found_in_") {
            return Some(tr!("trouvés en {tries}", "found in {tries}"));
        }
        let label = match key {
            "solo" | "duel" => key,
            "words_found" => t("mots trouvés", "words found"),
            "duels_won" => t("duels gagnés", "duels won"),
            "tries" => t("essais par mot", "tries a word"),
            _ => return None,
        };
        Some(label.to_owned())
    }

    fn tool(tool: Self::Tools, console: &Console) -> Result<()> {
        tool.run(console)
    }
}
