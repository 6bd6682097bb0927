//! The review of a finished game, printed move by move as it is found.

use mallette_chess::engine::Score;
use mallette_chess::{Answer, Chess, Grade, Judgement, Query, Side};

use super::wording;
use crate::play::Play;
use crate::{Result, out, t, tr};

/// The width of the bar that shows White's chances.
const BAR: usize = 20;

pub(super) fn run(play: &Play<Chess>) -> Result<()> {
    let mut marks = Vec::new();
    for (ply, played) in (0..).zip(&play.view().plies) {
        if let Answer::Judge { judgement } = play.ask(&Query::Judge { ply, instead: None })? {
            let white = usize::from(judgement.chance) * BAR / 100;
            let bar = "█".repeat(white) + &"░".repeat(BAR - white);
            let row =
                format!("{:<14}{bar} {:>6}", wording::numbered(played), score(judgement.score));
            out!("{row}{}", remark(&judgement).unwrap_or_default())?;
            marks.push(judgement.mark);
        }
    }
    let Answer::Tally { sides } = play.ask(&Query::Tally { marks })? else { return Ok(()) };
    for side in Side::BOTH {
        let (name, tally) = (play.name(side.seat()), sides[side]);
        let Some(accuracy) = tally.accuracy else { continue };
        let summary = tr!(
            "{name} : précision {accuracy} %, imprécisions {}, erreurs {}, gaffes {}",
            "{name}: accuracy {accuracy}%, inaccuracies {}, mistakes {}, blunders {}",
            tally.inaccuracies,
            tally.mistakes,
            tally.blunders
        );
        out!("{summary}")?;
    }
    Ok(())
}

fn score(score: Score) -> String {
    match score {
        Score::Centipawns { value } => {
            format!("{:+.1}", f64::from(value) / 100.0).replace('.', t(",", "."))
        }
        Score::Mate { moves } => format!("#{moves}"),
    }
}

fn remark(judgement: &Judgement) -> Option<String> {
    let grade = match judgement.mark.grade {
        Grade::Best | Grade::Good => return None,
        Grade::Inaccuracy => t("Imprécision", "Inaccuracy"),
        Grade::Mistake => t("Erreur", "Mistake"),
        Grade::Blunder => t("Gaffe", "Blunder"),
    };
    let better = wording::advice(judgement.better.as_ref()?);
    Some(tr!("  {grade}. Mieux : {better}", "  {grade}. Better: {better}"))
}
