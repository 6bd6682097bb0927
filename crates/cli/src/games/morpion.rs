//! Morpion as text.

use crossterm::style::Stylize;
use mallette_app::requests::start::Occupant;
use mallette_game::Budget;
use mallette_morpion::{Action, Cell, Mark, Morpion, Options, Outcome, Refusal, solve};

use super::Terminal;
use crate::console::not_understood;
use crate::output::paint;
use crate::play::Play;
use crate::{Console, Result, Stop, out, refused, t, tr};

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

    fn title() -> &'static str {
        t("Morpion", "Tic-tac-toe")
    }

    fn rules() -> String {
        tr!("X commence. Alignez vos marques pour gagner.", "X starts. Line up your marks to win.")
    }

    fn controls() -> String {
        tr!(
            "Un chiffre du pavé numérique, LIGNE COLONNE, ou annuler.",
            "A keypad digit, ROW COLUMN, or undo."
        )
    }

    fn options(flags: Flags, usual: Options, _: &[Occupant], console: &Console) -> Result<Options> {
        let size =
            console.ask(flags.size, t("Côté de la grille", "Side of the grid"), usual.size)?;
        Ok(Options { size, align: flags.align, ..Options::default() })
    }

    fn draw(play: &Play<Self>) -> String {
        let mark = |cell: &Option<Mark>| match cell {
            Some(Mark::X) => paint("X".red().bold()),
            Some(Mark::O) => paint("O".blue().bold()),
            None => "·".to_owned(),
        };
        let rows = play.view().cells.chunks(play.view().size.into());
        rows.map(|row| row.iter().map(mark).collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn typed(line: &str, play: &mut Play<Self>) -> Result<()> {
        if matches!(line, "undo" | "annuler") {
            return play.act(&Action::Undo);
        }
        let size = play.view().size;
        let numbers: Option<Vec<u8>> = line.split_whitespace().map(|n| n.parse().ok()).collect();
        let cell = match numbers.as_deref() {
            Some(&[digit]) if size == 3 => Cell::from_keypad(digit),
            Some(&[row, column]) if [row, column].iter().all(|n| (1..=size).contains(n)) => {
                Some(Cell((row - 1) * size + column - 1))
            }
            _ => None,
        };
        play.act(&Action::Place { cell: cell.ok_or_else(|| not_understood(line))? })
    }

    fn refusal(refusal: &Refusal) -> String {
        match refusal {
            Refusal::BadSize { .. } => tr!("Le côté va de 3 à 10.", "The side goes from 3 to 10."),
            Refusal::BadAlignment { most, .. } => {
                tr!("On aligne de 3 à {most} marques.", "A line takes 3 to {most} marks.")
            }
            Refusal::CellTaken => tr!("Cette case est prise.", "That cell is taken."),
            Refusal::GameOver => tr!("La partie est finie.", "The game is over."),
            _ => tr!("Ce coup est impossible.", "That move cannot be made."),
        }
    }

    fn tool(Tools::Solve(Flags { size, align }): Tools, _: &Console) -> Result<()> {
        let options = Options { size: size.unwrap_or(3), align, ..Options::default() };
        let shape = options.shape().map_err(|refusal| Stop::Refused(Self::refusal(&refusal)))?;
        match solve(shape, &Budget::counted(50_000_000)) {
            Some(Outcome::Win(Mark::X)) => out!("x"),
            Some(Outcome::Win(Mark::O)) => out!("o"),
            Some(Outcome::Draw) => out!("draw"),
            None => Err(refused!("Cette grille est trop grande.", "This grid is too large.")),
        }
    }
}
