//! What a finished game did to its players' ratings.

use mallette_app::ratings::RatingChange;
use mallette_app::requests::progress::RatingChanges;
use mallette_game::Merit;

use super::Play;
use crate::games::Terminal;
use crate::output::note;
use crate::{Result, t, tr};

/// A message, so that the result stays the last line that a script reads.
pub(crate) fn tell_rating_changes<G: Terminal>(play: &Play<G>) -> Result<()> {
    let rated = play.console.run(RatingChanges { id: play.table().id })?;
    for RatingChange { seat, before, after, provisional, .. } in rated.changes {
        let (name, by) = (play.name(seat), i32::from(after) - i32::from(before));
        let mark = if provisional { t(", provisoire", ", provisional") } else { "" };
        note(&tr!(
            "{name} : niveau {after} ({by:+}){mark}",
            "{name}: rating {after} ({by:+}){mark}"
        ));
    }
    let cause = match rated.unrated {
        None => return Ok(()),
        Some(Merit::Assisted) => t("Avec aide", "Assisted"),
        Some(Merit::SetUp) => t("Départ choisi", "Chosen start"),
        Some(_) => t("Partie écourtée", "Cut short"),
    };
    note(&tr!("{cause} : le niveau ne change pas.", "{cause}: no change of rating."));
    Ok(())
}
