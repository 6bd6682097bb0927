//! A game played elsewhere. Its lines are checked for placement and score, never for words.

use mallette_game::{Inconsistent, Seat};

use crate::classic::{Classic, STALLED_ROUNDS};
use crate::sheet::Sheet;
use crate::{Adjustment, Deed, End, Entry, Rack, Turn};

/// Far above any real penalty or bonus.
const MAX_POINTS: u32 = 10_000;

pub(crate) fn apply(
    sheet: &mut Sheet,
    seat: Seat,
    rack: Rack,
    entry: &Entry,
) -> Result<(), Inconsistent> {
    check_playing(sheet, seat)?;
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
            Inconsistent::unless(points.unsigned_abs() <= MAX_POINTS, "too many points")?;
            (Deed::Adjusted { reason: *reason, tiles: *tiles }, *points)
        }
    };
    sheet.write(seat, rack, deed, score);
    Ok(())
}

pub(crate) fn resign(sheet: &mut Sheet, seat: Seat) -> Result<(), Inconsistent> {
    check_playing(sheet, seat)?;
    sheet.resign(seat, Rack::default());
    Ok(())
}

fn check_playing(sheet: &Sheet, seat: Seat) -> Result<(), Inconsistent> {
    Inconsistent::unless(sheet.end == Some(End::Recorded), "an event after the end")?;
    Inconsistent::unless(sheet.is_playing(seat), "an unknown player")
}

/// Whether the line counts a last rack.
pub(crate) fn settles(turn: &Turn) -> bool {
    matches!(turn.deed, Deed::Adjusted { reason: Adjustment::RackLeft | Adjustment::WentOut, .. })
}

/// Whether the record goes as far as the end of its game. If not, nobody has won it.
pub(crate) fn is_complete(sheet: &Sheet) -> bool {
    sheet.end == Some(End::Resigned)
        || sheet.turns.iter().any(settles)
        || Classic::scoreless(sheet) >= STALLED_ROUNDS * sheet.playing().count()
        || has_run_out(sheet)
}

/// Counts the tiles to tell whether someone has laid their last, in a record that does not say so.
fn has_run_out(sheet: &Sheet) -> bool {
    let mut racks = vec![Rack::SIZE; sheet.scores.len()];
    let mut bag = sheet.set.all().len() - Rack::SIZE * racks.len();
    for (at, turn) in sheet.turns.iter().enumerate() {
        let next = sheet.turns.get(at + 1).map(|next| &next.deed);
        if let Some(play) = turn.play().filter(|_| !matches!(next, Some(Deed::Withdrawn { .. }))) {
            let laid = play.tiles.rack().len();
            let drawn = laid.min(bag);
            bag -= drawn;
            racks[turn.seat.index()] = (racks[turn.seat.index()] + drawn).saturating_sub(laid);
        }
    }
    // Alone, the simple end leaves no rack to count, and so no line.
    racks.contains(&0) || matches!(racks[..], [rack] if rack < Rack::SIZE)
}
