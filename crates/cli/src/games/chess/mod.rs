//! Chess as text.

mod analysis;
mod board;
mod commands;
mod exercise;
mod review;
mod tools;
mod uci;
mod wording;

use mallette_app::requests::start::Occupant;
use mallette_chess::{Chess, Letters, Options, Refusal, TimeControl, View};

use super::Terminal;
use crate::output::quoted;
use crate::play::Play;
use crate::{Console, Result, refused, t, tr};

#[derive(clap::Args)]
pub struct Flags {
    #[arg(long, help = t("La position de départ", "The starting position"))]
    fen: Option<String>,
    #[arg(long, value_name = "MIN+SEC", help = t(
        "Pendule : minutes par camp et secondes ajoutées par coup, comme 5+3 ; 0 pour aucune",
        "Clock: minutes a side and seconds added a move, as in 5+3; 0 for none",
    ))]
    clock: Option<String>,
}

fn letters() -> Letters {
    t(Letters::French, Letters::English)
}

impl Terminal for Chess {
    type Flags = Flags;
    type Tools = tools::Tools;

    fn rules() -> String {
        let lessons = mallette_chess::tutorial::lessons(letters());
        let rules: Vec<_> =
            lessons.iter().map(|lesson| format!("{}. {}", lesson.title, lesson.rule)).collect();
        let draws = t(
            "La partie est aussi nulle à la troisième répétition d’une position, après cinquante coups \
             sans prise ni coup de pion, ou s’il ne reste pas de quoi mater.\n\
             Pour s’exercer : mallette-cli chess tutorial.",
            "The game is also drawn when a position stands for the third time, after fifty moves with \
             no capture or pawn move, or when nothing is left to mate with.\n\
             To practise: mallette-cli chess tutorial.",
        );
        format!("{}\n{draws}", rules.join("\n"))
    }

    fn controls() -> String {
        tr!(
            "Pièces : R roi, D dame, T tour, F fou, C cavalier, P pion ; les noires en minuscules.\n  \
               e4, Cf3, g1f3, O-O, e8=D   joue ce coup\n  \
               g1                         montre cette pièce [C] et ses coups ( )\n  \
               coups, fen                 la liste des coups, la position\n  \
               indice, annuler            un conseil, reprendre le dernier coup\n  \
               nulle, accepter, refuser   proposer la nulle, y répondre\n  \
               abandonner, bilan          le bilan une fois la partie finie",
            "Pieces: K king, Q queen, R rook, B bishop, N knight, P pawn; Black’s in lower case.\n  \
               e4, Nf3, g1f3, O-O, e8=Q   plays that move\n  \
               g1                         shows that piece [N] and its moves ( )\n  \
               moves, fen                 the move list, the position\n  \
               hint, undo                 advice, take back the last move\n  \
               draw, accept, decline      offer a draw, answer one\n  \
               resign, review             the review once the game is over"
        )
    }

    fn options(flags: Flags, usual: Options, _: &[Occupant], console: &Console) -> Result<Options> {
        let clock = match flags.clock {
            Some(clock) => time_control(&clock)?,
            None => {
                let shown =
                    |clock: TimeControl| format!("{}+{}", clock.seconds / 60, clock.increment);
                let question = t("Pendule, comme 5+3 (0 : aucune)", "Clock, as in 5+3 (0: none)");
                let shown = usual.clock.map_or("0".to_owned(), shown);
                console.ask_with(question, &shown, time_control)?.unwrap_or(usual.clock)
            }
        };
        Ok(Options { clock, fen: flags.fen })
    }

    fn draw(play: &Play<Self>) -> String {
        board::table(play, None)
    }

    fn typed(line: &str, play: &mut Play<Self>) -> Result<()> {
        commands::typed(line, play)
    }

    fn refusal(refusal: &Refusal) -> String {
        wording::refusal(refusal)
    }

    fn news(before: &View, play: &Play<Self>) -> Option<String> {
        let view = play.view();
        if let Some(ply) = view.plies.get(before.plies.len()) {
            let (name, text) = (play.name(ply.side.seat()), wording::numbered(ply));
            return Some(tr!("{name} joue {text}", "{name} plays {text}"));
        }
        match (before.offer, view.offer) {
            (None, Some(side)) => {
                Some(tr!("{} propose la nulle.", "{} offers a draw.", play.name(side.seat())))
            }
            (Some(side), None) if view.end.is_none() => {
                Some(tr!("{} refuse la nulle.", "{} declines the draw.", play.name((!side).seat())))
            }
            _ => None,
        }
    }

    fn result(play: &Play<Self>) -> String {
        let Some(end) = play.view().end else { return play.verdict() };
        let verdict = match end.winner {
            Some(side) => tr!("{} gagne !", "{} wins!", play.name(side.seat())),
            None => tr!("Partie nulle.", "The game is a draw."),
        };
        format!("{} {verdict}", wording::end(end))
    }

    fn label(key: &str) -> Option<String> {
        Some(match key {
            "checkmates" => tr!("Mats donnés", "Checkmates"),
            "moves_per_game" => tr!("Coups par partie", "Moves a game"),
            "quickest_mate" => tr!("Mat le plus rapide", "Quickest mate"),
            _ => return None,
        })
    }

    fn tool(tool: tools::Tools, console: &Console) -> Result<()> {
        tools::run(tool, console)
    }
}

fn time_control(text: &str) -> Result<Option<TimeControl>> {
    let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
    let minutes = minutes.trim().replace(',', ".").parse::<f64>().ok().filter(|m| *m >= 0.0);
    let (Some(minutes), Ok(increment)) = (minutes, increment.trim().parse()) else {
        return Err(refused!(
            "{} n’est pas une cadence : écrivez minutes+secondes, comme 5+3.",
            "{} is not a time control: write minutes+seconds, as in 5+3.",
            quoted(text)
        ));
    };
    let clock = TimeControl { seconds: (minutes * 60.0).round() as u32, increment };
    Ok((minutes > 0.0 || increment > 0).then_some(clock))
}
