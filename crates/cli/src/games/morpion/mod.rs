//! Morpion as text.

mod board;

use mallette_app::requests::start::Occupant;
use mallette_game::Budget;
use mallette_morpion::{
    Action, Cell, Mark, Morpion, Options, Outcome, Refusal, Shape, View, solve,
};

use super::Terminal;
use crate::output::quoted;
use crate::play::Play;
use crate::{Console, Result, Stop, out, refused, screen, t, tr};

/// `morpion solve` gives up after this many positions.
const MAX_NODES: u64 = 3_000_000;

#[derive(clap::Args)]
pub struct Flags {
    #[arg(long, value_name = "N", help = t("Côté de la grille, de 3 à 10", "Side of the grid, 3 to 10"))]
    size: Option<u8>,
    #[arg(long, value_name = "K", help = t("Marques à aligner, de 3 à 5", "Marks in a row, 3 to 5"))]
    align: Option<u8>,
}

#[derive(clap::Subcommand)]
pub enum Tools {
    #[command(about = t("Qui gagne si personne ne se trompe", "Who wins under best play"))]
    Solve(Flags),
}

impl Terminal for Morpion {
    type Flags = Flags;
    type Tools = Tools;

    fn rules() -> String {
        let text = t(
            "X commence, puis on pose une marque à tour de rôle sur une case libre.\n\
             Pour gagner, alignez-en trois (quatre ou cinq sur une grande grille) :",
            "X starts, then players take turns to mark a free cell.\n\
             To win, line up three marks (four or five on a large grid):",
        );
        let drawings =
            "  X X X     O X ·     X O ·\n  O O ·     O X ·     O X ·\n  · · ·     · X ·     · · X";
        let end =
            t("Une grille pleine sans ligne est nulle.", "A full grid with no line is a draw.");
        format!("{text}\n\n{drawings}\n\n{end}")
    }

    fn controls() -> String {
        tr!(
            "  7 8 9   Sur 3×3, un chiffre joue sa case, comme sur un pavé numérique.\n  \
               4 5 6   Les flèches déplacent le curseur et Entrée joue.\n  \
               1 2 3   u annule votre dernier coup contre un robot.\n\n\
             Ligne par ligne : un chiffre, LIGNE COLONNE (dès 1, en haut à gauche), annuler.",
            "  7 8 9   On 3×3 a digit plays its cell, as on a keypad.\n  \
               4 5 6   The arrows move the cursor and Enter plays.\n  \
               1 2 3   u takes back your last move against a bot.\n\n\
             Line by line: a digit, ROW COLUMN (from 1, top left), undo."
        )
    }

    fn options(flags: Flags, usual: Options, _: &[Occupant], console: &Console) -> Result<Options> {
        let side = t("Côté de la grille, de 3 à 10", "Side of the grid, 3 to 10");
        let size = console.ask_within(flags.size, side, usual.size, Shape::SIZES)?;
        let kept = usual.align.filter(|_| size == usual.size);
        let align = match size {
            4..=10 => {
                let usual = kept.unwrap_or(Shape::usual_alignment(size));
                let question = t("Marques à aligner", "Marks in a row");
                Some(console.ask_within(flags.align, question, usual, Shape::alignments(size))?)
            }
            _ => flags.align,
        };
        Ok(Options { size, align })
    }

    fn draw(play: &Play<Self>) -> String {
        board::picture(play, None).join("\n")
    }

    fn typed(line: &str, play: &mut Play<Self>) -> Result<()> {
        if matches!(line.to_lowercase().as_str(), "undo" | "annuler") {
            return undo(play);
        }
        let View { size, align, .. } = *play.view();
        let words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        let numbers: Option<Vec<u8>> = words.map(|word| word.parse().ok()).collect();
        let cell = match numbers.as_deref() {
            Some(&[digit]) if size == 3 => Cell::from_keypad(digit),
            Some(&[row @ 1..=u8::MAX, column @ 1..=u8::MAX]) => {
                Shape::new(size, align).and_then(|shape| shape.cell(row - 1, column - 1))
            }
            _ => None,
        };
        let keypad =
            if size == 3 { t("un chiffre de 1 à 9, ou ", "a digit from 1 to 9, or ") } else { "" };
        let cell = cell.ok_or_else(|| {
            refused!(
                "{} n’est pas une case : tapez {keypad}LIGNE COLONNE, de 1 à {size}.",
                "{} is not a cell: type {keypad}ROW COLUMN, from 1 to {size}.",
                quoted(line)
            )
        })?;
        play.act(&Action::Place { cell })
    }

    fn news(before: &View, play: &Play<Self>) -> Option<String> {
        let view = play.view();
        let cell = view.moves.last().filter(|_| view.moves.len() > before.moves.len())?;
        let (row, column) = (cell.0 / view.size + 1, cell.0 % view.size + 1);
        Some(tr!(
            "{} joue ligne {row}, colonne {column}.",
            "{} plays row {row}, column {column}.",
            play.name(before.turn?)
        ))
    }

    fn full_screen(play: &mut Play<Self>) -> Option<Result<()>> {
        Some(screen::run::<Self, board::Cursor>(play))
    }

    fn refusal(refusal: &Refusal) -> String {
        match refusal {
            Refusal::BadSize { .. } => tr!("Le côté va de 3 à 10.", "The side goes from 3 to 10."),
            Refusal::BadAlignment { most: 3, .. } => {
                tr!("Sur 3×3, on aligne 3 marques.", "On 3×3 a line takes 3 marks.")
            }
            Refusal::BadAlignment { most, .. } => {
                tr!("On aligne de 3 à {most} marques.", "A line takes 3 to {most} marks.")
            }
            Refusal::NotYourTurn => tr!("Ce n’est pas à vous.", "It is not your turn."),
            Refusal::OffTheGrid => tr!("Cette case n’existe pas.", "There is no such cell."),
            Refusal::CellTaken => tr!("Cette case est prise.", "That cell is taken."),
            Refusal::NothingToUndo => tr!("Il n’y a rien à annuler.", "There is nothing to undo."),
            Refusal::GameOver => tr!("La partie est finie.", "The game is over."),
            Refusal::GameNotOver => tr!("La partie n’est pas finie.", "The game is not over."),
        }
    }

    fn tool(Tools::Solve(Flags { size, align }): Tools, _: &Console) -> Result<()> {
        let options = Options { size: size.unwrap_or(3), align };
        let shape = options.shape().map_err(|refusal| Stop::Refused(Self::refusal(&refusal)))?;
        match solve(shape, &Budget::counted(MAX_NODES)) {
            Some(Outcome::Win(Mark::X)) => out!("x"),
            Some(Outcome::Win(Mark::O)) => out!("o"),
            Some(Outcome::Draw) => out!("draw"),
            None => Err(refused!(
                "Cette grille est trop grande : pas de preuve en {MAX_NODES} positions.",
                "This grid is too large: no proof within {MAX_NODES} positions."
            )),
        }
    }
}

fn has_bot(play: &Play<Morpion>) -> bool {
    play.table().seats.iter().any(|seat| seat.bot.is_some())
}

fn undo(play: &mut Play<Morpion>) -> Result<()> {
    if !has_bot(play) {
        return Err(refused!("On n’annule que contre un robot.", "Undo is only against a bot."));
    }
    play.act(&Action::Undo)
}
