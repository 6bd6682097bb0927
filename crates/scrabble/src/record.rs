//! A game played elsewhere. Its lines are checked for placement and score, never for words.

use mallette_game::{Inconsistent, Seat};

use crate::sheet::Sheet;
use crate::{Deed, Entry, Rack};

/// Far above any real penalty or bonus.
const MOST_POINTS: u32 = 10_000;

pub(crate) fn apply(
    sheet: &mut Sheet,
    seat: Seat,
    rack: Rack,
    entry: &Entry,
) -> Result<(), Inconsistent> {
    Inconsistent::unless(sheet.is_playing(seat), "an unknown player")?;
    Inconsistent::unless(rack.len() <= Rack::SIZE, "a rack of more than seven tiles")?;
    let (deed, score) = match entry {
        Entry::Play { play, score } => {
            // The rack may be partial, so only the set limits the tiles.
            let off_board = sheet.set.all().minus(&sheet.board.tiles());
            let play = sheet.check(play, &off_board, Some(*score))?;
            sheet.board.lay(&play.tiles);
            (Deed::Played { play }, *score)
        }
        Entry::Exchange { count, tiles } => {
            let is_possible = (1..=Rack::SIZE).contains(&usize::from(*count))
                && (tiles.is_empty() || tiles.len() == usize::from(*count));
            Inconsistent::unless(is_possible, "an impossible exchange")?;
            (Deed::Exchanged { count: *count, tiles: (!tiles.is_empty()).then_some(*tiles) }, 0)
        }
        Entry::Pass => (Deed::Passed, 0),
        Entry::Withdrawn { score } => {
            let last = sheet.turns.last().filter(|turn| turn.seat == seat && turn.score == *score);
            let play = last.and_then(|turn| turn.play()).cloned();
            let play = play.ok_or(Inconsistent::new("no such play to withdraw"))?;
            sheet.board.lift(&play.tiles);
            (Deed::Withdrawn { play }, -score)
        }
        Entry::Adjust { reason, tiles, points } => {
            Inconsistent::unless(points.unsigned_abs() <= MOST_POINTS, "too many points")?;
            (Deed::Adjusted { reason: *reason, tiles: *tiles }, *points)
        }
    };
    sheet.write(seat, rack, deed, score);
    Ok(())
}
