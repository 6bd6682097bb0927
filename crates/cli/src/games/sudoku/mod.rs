//! Sudoku as text.

mod board;
mod exercise;
mod file;
mod hints;
mod picture;
mod tools;

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mallette_app::requests::start::{NewGame, Occupant};
use mallette_game::Verdict;
use mallette_sudoku::{
    Action, Cell, Digit, Flaw, Level, Misread, Options, Query, Refusal, Sudoku, View,
};
use serde_json::json;

use super::Terminal;
use crate::console::not_understood;
use crate::output::{duration, quoted};
use crate::play::Play;
use crate::{Console, Result, Stop, refused, screen, t, tr};

#[derive(clap::Args)]
pub struct Flags {
    #[arg(long, value_name = "L", value_parser = level_parser(), help = t("Niveau", "Level"))]
    level: Option<Level>,
    #[arg(long, value_name = "on|off", value_parser = ["on", "off"], hide_possible_values = true,
        help = t("Montrer les chiffres possibles", "Show the digits that each cell allows"))]
    candidates: Option<String>,
    #[arg(long, value_name = "81CHARS", allow_hyphen_values = true,
        help = t("Jouer cette grille, avec . ou 0 pour une case vide", "Play this grid, with . or 0 for an empty cell"))]
    grid: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "grid",
        help = t("Jouer une grille de ce fichier : .sdk, .sdm, HoDoKu ou texte", "Play a grid of this file: .sdk, .sdm, HoDoKu or text"))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "file",
        help = t("Laquelle, si le fichier en a plusieurs", "Which one, if the file has several"))]
    number: Option<u32>,
    #[arg(long, help = t("Sans cœurs : seuls les conflits sont signalés", "No hearts: only conflicts are shown"))]
    free: bool,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(|level| PossibleValue::new(level.id())))
        .map(|id| Level::ALL.into_iter().find(|level| level.id() == id).unwrap_or_default())
}

fn level_name(level: Option<Level>) -> &'static str {
    match level {
        Some(Level::Easy) => t("Facile", "Easy"),
        Some(Level::Medium) => t("Moyen", "Medium"),
        Some(Level::Hard) => t("Difficile", "Hard"),
        Some(Level::Expert) => "Expert",
        Some(Level::Diabolic) => t("Diabolique", "Diabolic"),
        None => t("Grille saisie", "Entered grid"),
    }
}

impl Terminal for Sudoku {
    type Flags = Flags;
    type Tools = tools::Tools;

    fn rules() -> String {
        tr!(
            "Remplissez la grille : chaque ligne, chaque colonne et chaque bloc de 3×3\n\
             contient une fois les chiffres de 1 à 9. Il n’y a qu’une solution.\n\n\
             Un chiffre faux n’est pas posé et coûte un de vos trois cœurs.\n\
             En mode libre, tout chiffre est posé et seuls les conflits sont signalés.\n\
             Une partie avec un indice n’établit pas de record.",
            "Fill the grid: each row, each column and each 3×3 block holds the digits\n\
             from 1 to 9 once. There is only one solution.\n\n\
             A wrong digit is not placed and costs one of your three hearts.\n\
             In free mode any digit is placed and only conflicts are shown.\n\
             A game with a hint sets no record."
        )
    }

    fn controls() -> String {
        tr!(
            "Flèches : choisir une case. 1 à 9 : poser un chiffre. 0 : effacer.\n\
             n notes · f remplir les notes · c chiffres possibles · u annuler · y rétablir\n\
             h indice, étape par étape · p pause · t masquer le temps · x abandonner\n\n\
             Ligne par ligne : LIGNE COLONNE CHIFFRE (dès 1, en haut à gauche ; 0 efface),\n\
             note LIGNE COLONNE CHIFFRE, notes, possibles on|off, annuler, rétablir,\n\
             indice, appliquer, abandonner ; après une défaite : recommencer, continuer,\n\
             solution.",
            "Arrows: pick a cell. 1 to 9: place a digit. 0: erase.\n\
             n notes · f fill in the notes · c allowed digits · u undo · y redo\n\
             h hint, stage by stage · p pause · t hide the time · x give up\n\n\
             Line by line: ROW COLUMN DIGIT (from 1, top left; 0 erases),\n\
             note ROW COLUMN DIGIT, notes, candidates on|off, undo, redo, hint, apply,\n\
             resign; after a loss: restart, continue, solution."
        )
    }

    fn options(flags: Flags, usual: Options, _: &[Occupant], console: &Console) -> Result<Options> {
        let grid = flags.grid.as_deref().map(mallette_sudoku::read).transpose().map_err(misread)?;
        let from_file = flags.file.map(|path| file::pick(&path, flags.number, console));
        let grid = grid.or(from_file.transpose()?);
        let levels = Level::ALL.map(|level| (level, level_name(Some(level))));
        let level = flags.level.or(grid.map(|_| usual.level));
        let level = console.choose(level, t("Niveau", "Level"), &levels, usual.level)?;
        let modes = [(false, t("Trois cœurs", "Three hearts")), (true, t("Libre", "Free"))];
        let free = console.choose(flags.free.then_some(true), "Mode", &modes, usual.free)?;
        let help = match flags.candidates {
            Some(switch) => switch == "on",
            None => {
                let question = t("Montrer les chiffres possibles ?", "Show the allowed digits?");
                console.confirm(question, usual.help)?
            }
        };
        Ok(Options { level, free, help, grid, retry: None })
    }

    fn draw(play: &Play<Self>) -> String {
        picture::in_lines(play.view())
    }

    fn typed(line: &str, play: &mut Play<Self>) -> Result<()> {
        let lower = line.to_lowercase();
        let words: Vec<_> = lower.split([' ', '\t', ',', ';']).filter(|w| !w.is_empty()).collect();
        let action = match words[..] {
            ["undo" | "annuler"] => Action::Undo,
            ["redo" | "rétablir" | "retablir"] => Action::Redo,
            ["hint" | "indice"] => Action::Hint,
            ["apply" | "appliquer"] => Action::ApplyHint,
            ["notes"] => Action::FillNotes,
            ["candidates" | "possibles", on @ ("on" | "off")] => Action::Help { on: on == "on" },
            ["resign" | "abandonner"] => Action::GiveUp,
            ["restart" | "recommencer"] => return retry(Query::Again, play),
            ["continue" | "continuer"] => return retry(Query::GoOn, play),
            ["solution"] => return picture::print_solution(play.view()),
            ["note", ..] => match cell_and_digit(&words[1..], line)? {
                (cell, Some(digit)) => Action::Note { cell, digit },
                (cell, None) => Action::Erase { cell },
            },
            _ => match cell_and_digit(&words, line)? {
                (cell, Some(digit)) => Action::Place { cell, digit },
                (cell, None) => Action::Erase { cell },
            },
        };
        play.act(&action)
    }

    fn refusal(refusal: &Refusal) -> String {
        match *refusal {
            Refusal::BadGrid { flaw } => flawed(flaw),
            Refusal::BadRetry => tr!("Cette partie n’est pas perdue.", "This game is not lost."),
            Refusal::GameOver => tr!("La partie est finie.", "The game is over."),
            Refusal::CellIsGiven { cell } => {
                let cell = hints::cell(cell);
                tr!(
                    "La case {cell} est pleine dès le départ.",
                    "Cell {cell} is full from the start."
                )
            }
            Refusal::CellIsFull { cell } => {
                tr!("La case {} est pleine.", "Cell {} is full.", hints::cell(cell))
            }
            Refusal::NothingToChange => tr!("Cela ne change rien.", "That changes nothing."),
            Refusal::NothingToUndo => tr!("Rien à annuler.", "Nothing to undo."),
            Refusal::NothingToRedo => tr!("Rien à rétablir.", "Nothing to redo."),
            Refusal::NoHintAsked => tr!("Demandez d’abord un indice.", "Ask for a hint first."),
        }
    }

    fn news(_: &View, play: &Play<Self>) -> Option<String> {
        missed(play.view())
    }

    fn result(play: &Play<Self>) -> String {
        let time = duration(play.view().used_ms / 1000);
        match play.view().verdict {
            Some(Verdict::Won) => tr!("Gagné en {time} !", "You won in {time}!"),
            _ => tr!("Perdu.", "You lost."),
        }
    }

    fn full_screen(play: &mut Play<Self>) -> Option<Result<()>> {
        Some(screen::run::<Self, board::Cursor>(play))
    }

    fn label(key: &str) -> Option<String> {
        let label = match key {
            "best_time" => t("Meilleur temps (s)", "Best time (s)"),
            "average_time" => t("Temps moyen (s)", "Average time (s)"),
            "mistakes" => t("Erreurs", "Mistakes"),
            "hints" => t("Indices", "Hints"),
            "custom" => level_name(None),
            _ => level_name(Some(Level::ALL.into_iter().find(|level| level.id() == key)?)),
        };
        Some(label.to_owned())
    }

    fn tool(tool: tools::Tools, _: &Console) -> Result<()> {
        tools::run(tool)
    }
}

/// `ROW COLUMN DIGIT`, with or without spaces; no digit for 0.
fn cell_and_digit(words: &[&str], line: &str) -> Result<(Cell, Option<Digit>)> {
    let figures = words.concat().into_bytes();
    if figures.is_empty() || !figures.iter().all(u8::is_ascii_digit) {
        return Err(not_understood(line));
    }
    if let ([row, column, digit], 1 | 3) = (&figures[..], words.len())
        && let Some(cell) = Cell::at(row.wrapping_sub(b'1'), column.wrapping_sub(b'1'))
    {
        return Ok((cell, Digit::new(digit - b'0')));
    }
    Err(refused!(
        "{} : tapez LIGNE COLONNE CHIFFRE, chacun de 1 à 9.",
        "{}: type ROW COLUMN DIGIT, each from 1 to 9.",
        quoted(line)
    ))
}

/// Leaves a lost game for another go at its grid.
fn retry(query: Query, play: &mut Play<Sudoku>) -> Result<()> {
    let options = Some(json!(play.ask(&query)?));
    let table = play.table();
    let seats = table.seats.iter().map(|seat| Occupant::Name(seat.name.clone())).collect();
    let game = table.game.clone();
    play.send(NewGame { game, seats, options, remember: Some(false), ..NewGame::default() })
}

fn missed(view: &View) -> Option<String> {
    let (digit, cell) = view.missed.map(|missed| (missed.digit.get(), hints::cell(missed.cell)))?;
    Some(match view.hearts {
        Some(_) => tr!(
            "{digit} ne va pas en {cell} : un cœur de moins.",
            "{digit} does not go in {cell}: one heart fewer."
        ),
        None => tr!("{digit} ne va pas en {cell}.", "{digit} does not go in {cell}."),
    })
}

fn flawed(flaw: Flaw) -> String {
    let cells = hints::cells(flaw.cells());
    match flaw {
        Flaw::Repeats { .. } => tr!(
            "Cette grille n’a aucune solution : un chiffre se répète en {cells}.",
            "This grid has no solution: a digit is repeated in {cells}."
        ),
        Flaw::NoSolution { .. } => tr!(
            "Cette grille n’a aucune solution : vérifiez {cells}.",
            "This grid has no solution: check {cells}."
        ),
        Flaw::Several { .. } => tr!(
            "Cette grille a plusieurs solutions : deux diffèrent en {cells}.",
            "This grid has several solutions: two differ in {cells}."
        ),
        Flaw::Full => tr!("Cette grille est déjà remplie.", "This grid is already full."),
    }
}

fn misread(cause: Misread) -> Stop {
    match cause {
        Misread::TooLong { most } => refused!(
            "Une grille tient en {most} octets au plus.",
            "A grid takes {most} bytes at most."
        ),
        Misread::Stranger { character } => refused!(
            "{} n’est ni un chiffre ni une case vide (. ou 0).",
            "{} is neither a digit nor an empty cell (. or 0).",
            quoted(&character.to_string())
        ),
        Misread::CellCount { found } => refused!(
            "Une grille a 81 cases ; celle-ci en a {found}.",
            "A grid has 81 cells; this one has {found}."
        ),
    }
}
