//! The commands under `chess`.

use std::path::{Path, PathBuf};

use mallette_chess::tutorial::{self, Attempt, Lesson, Progress};
use mallette_chess::{Letters, Line, Move, Position, Side, Square, pgn};

use super::board::Picture;
use super::{analysis, letters, uci, wording};
use crate::commands::files::cut_short;
use crate::output::note;
use crate::{Console, Lang, Result, input, out, refused, t, tr};

#[derive(clap::Subcommand)]
pub enum Tools {
    #[command(about = t("Le moteur, par le protocole UCI", "The engine, over the UCI protocol"))]
    Uci,
    #[command(about = t("Les demi-coups et la position finale de chaque partie", "The plies and final position of each game"))]
    Pgn {
        file: Option<PathBuf>,
        #[arg(long, help = t(
            "Les lettres d’une partie légale dans les deux langues (anglais par défaut)",
            "The letters of a game that is legal in both languages (English by default)",
        ))]
        letters: Option<Lang>,
    },
    #[command(about = t("Apprendre les règles sur de petites positions", "Learn the rules on small positions"))]
    Tutorial,
    #[command(about = t("La suite, les motifs et la difficulté de chaque position", "The line, motifs and difficulty of each position"))]
    Explain { file: Option<PathBuf> },
    #[command(about = t("L’ouverture, la précision et les notes de chaque partie", "The opening, accuracy and grades of each game"))]
    Review { file: Option<PathBuf> },
    #[command(about = t("Tous les problèmes fournis", "Every shipped puzzle"))]
    Puzzles,
}

pub(super) fn run(tool: Tools, console: &Console) -> Result<()> {
    match tool {
        Tools::Uci => uci::run(),
        Tools::Pgn { file, letters } => final_positions(file.as_deref(), letters),
        Tools::Tutorial if console.is_interactive() => teach(console),
        Tools::Tutorial => print_tutorial(),
        Tools::Explain { file } => analysis::explain(file.as_deref()),
        Tools::Review { file } => analysis::review(file.as_deref()),
        Tools::Puzzles => analysis::puzzles(),
    }
}

fn final_positions(file: Option<&Path>, chosen: Option<Lang>) -> Result<()> {
    let text = input::text(file, pgn::MOST_BYTES)?;
    each_game(&text, chosen, |line| out!("{}\t{}", line.plies(), line.now().fen()))
}

/// A bad game is reported and the next ones are still read.
pub(super) fn each_game(
    text: &str,
    chosen: Option<Lang>,
    print: impl Fn(&Line) -> Result<()>,
) -> Result<()> {
    let if_in_doubt = if chosen == Some(Lang::Fr) { Letters::French } else { Letters::English };
    let (mut games, mut bad) = (0, 0);
    for entry in pgn::entries(text, if_in_doubt) {
        games += 1;
        if entry.is_cut_short {
            note(&cut_short(games));
        }
        match entry.record {
            Ok(game) => {
                if game.two_readings && chosen.is_none() {
                    note(&tr!(
                        "Partie {games} : ambiguë, légale en français comme en anglais. Lue en anglais (R = tour) ; sinon, --letters fr.",
                        "Game {games}: ambiguous, legal in both French and English. Read as English (R = rook); otherwise, --letters fr."
                    ));
                }
                print(&game.line)?;
            }
            Err(error) => {
                bad += 1;
                note(&wording::pgn_error(&error));
            }
        }
    }
    match (games, bad) {
        (0, _) => {
            Err(refused!("Aucune partie d’échecs dans ce texte.", "No chess game in this text."))
        }
        (_, 0) => Ok(()),
        _ => Err(refused!(
            "Parties refusées : {bad} sur {games}.",
            "Games refused: {bad} of {games}."
        )),
    }
}

fn attempt(lesson: usize, moves: &[Move]) -> Result<Attempt> {
    tutorial::attempt(lesson, moves).map_err(|why| crate::Stop::Refused(wording::refusal(&why)))
}

fn draw(attempt: &Attempt, picked: Option<Square>) -> Result<()> {
    let Attempt { placement, legal, last, check, .. } = attempt;
    out!(
        "{}",
        Picture { placement, bottom: Side::White, last: *last, check: *check, picked, legal }
            .text()
    )
}

fn introduce(number: usize, Lesson { title, rule, task }: &Lesson) -> Result<()> {
    let start = attempt(number, &[])?;
    out!("\n{}. {title}\n{rule}", number + 1)?;
    draw(&start, start.piece)?;
    out!("{task}")
}

pub(super) fn print_tutorial() -> Result<()> {
    let lessons = tutorial::lessons(letters());
    lessons.iter().enumerate().try_for_each(|(number, lesson)| introduce(number, lesson))
}

fn teach(console: &Console) -> Result<()> {
    note(t(
        "Tapez la case de départ puis celle d’arrivée, comme a1a6. Entrée passe la leçon ; quitter arrête.",
        "Type the starting square then the landing one, as in a1a6. Enter skips a lesson; quit stops.",
    ));
    for (number, lesson) in tutorial::lessons(letters()).iter().enumerate() {
        introduce(number, lesson)?;
        solve(number, console)?;
    }
    Ok(())
}

fn solve(lesson: usize, console: &Console) -> Result<()> {
    let mut moves = Vec::new();
    loop {
        let now = attempt(lesson, &moves)?;
        let typed = console.line(">")?.to_lowercase().replace([' ', '-'], "");
        if matches!(typed.as_str(), "quit" | "quitter") {
            return Err(crate::Stop::Quit);
        } else if typed.is_empty() {
            return Ok(());
        } else if let Ok(square) = typed.parse() {
            draw(&now, Some(square))?;
            continue;
        }
        // Only a position with kings can read a promotion in this language, or give a precise cause.
        let read = format!("{} w", now.placement)
            .parse()
            .map(|at: Position| at.read_typed_move(&typed, letters()));
        let Some(mv) = typed.parse().ok().or(read.ok().and_then(|mv| mv.ok())) else {
            note(t("Écrivez deux cases, comme a1a6.", "Write two squares, as in a1a6."));
            continue;
        };
        moves.push(mv);
        let next = match tutorial::attempt(lesson, &moves) {
            Ok(next) => next,
            Err(why) => {
                moves.pop();
                note(&wording::refusal(&why));
                continue;
            }
        };
        draw(&next, next.piece)?;
        match next.progress {
            Progress::Going => continue,
            Progress::Solved => return out!("{}", t("Bravo !", "Well done!")),
            Progress::Missed => {
                out!("{}", t("Pas tout à fait : réessayez.", "Not quite: try again."))?
            }
            Progress::Stalemated => {
                out!("{}", t("C’est pat : réessayez.", "That is stalemate: try again."))?
            }
        }
        moves.clear();
        draw(&attempt(lesson, &[])?, None)?;
    }
}
