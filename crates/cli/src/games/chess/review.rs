//! The review of a finished game, printed move by move as it is found.

use mallette_app::requests::chess::ChessOpening;
use mallette_app::requests::reviews::ReviewGame;
use mallette_chess::coach::MoveReview;
use mallette_chess::engine::Score;
use mallette_chess::{Chess, Grade, Refusal, Side, Tally};

use super::{letters, wording};
use crate::games::trainer::typed;
use crate::play::Play;
use crate::{Result, Stop, out, t, tr};

/// The width of the bar that shows White's chances.
const BAR: usize = 20;

pub(super) fn run(play: &Play<Chess>) -> Result<()> {
    let (id, view) = (play.table().id, play.view());
    if view.end.is_none() && !view.imported {
        return Err(Stop::Refused(wording::refusal(&Refusal::HintNotTaken)));
    }
    if let Some(opening) = play.request(ChessOpening { id })? {
        let left = opening.left_at.and_then(|ply| view.plies.get(ply as usize));
        let left = left.map(|ply| tr!(", quittée par {}", ", left by {}", wording::numbered(ply)));
        out!("{} ({}){}", t(&opening.fr, &opening.en), opening.code, left.unwrap_or_default())?;
    }
    let mut marks = Vec::new();
    loop {
        let review = play.request(ReviewGame { id })?;
        for (detail, played) in review.details.iter().zip(&view.plies).skip(marks.len()) {
            let detail: MoveReview = typed(detail)?;
            let white = usize::from(detail.judgement.chance) * BAR / 100;
            let bar = "█".repeat(white) + &"░".repeat(BAR - white);
            let row = format!(
                "{:<14}{bar} {:>6}",
                wording::numbered(played),
                score(detail.judgement.score)
            );
            out!("{row}{}", remark(&detail).unwrap_or_default())?;
            marks.push(detail.judgement.mark);
        }
        if review.is_complete() {
            break;
        }
    }
    for side in Side::BOTH {
        let (name, tally) = (play.name(side.seat()), Tally::of(&marks, side));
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

fn remark(review: &MoveReview) -> Option<String> {
    let judgement = &review.judgement;
    let grade = match judgement.mark.grade {
        Grade::Best | Grade::Good => return None,
        Grade::Inaccuracy => t("Imprécision", "Inaccuracy"),
        Grade::Mistake => t("Erreur", "Mistake"),
        Grade::Blunder => t("Gaffe", "Blunder"),
    };
    let better =
        wording::suggestion(judgement.better.as_ref()?, review.merit.as_ref(), &review.better_line);
    let why = review
        .punishment
        .as_ref()
        .map(|reason| format!(" {}", reason.text(letters())))
        .unwrap_or_default();
    Some(tr!("  {grade}.{why} Mieux : {better}", "  {grade}.{why} Better: {better}"))
}
