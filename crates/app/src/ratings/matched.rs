//! "À ma mesure": a bot whose strength is set as its game is dealt.
//!
//! The strength is written in the seat's name, as `bot:auto:860`, and so goes wherever the game goes.

use mallette_game::seeded;
use mallette_rating::{Ladder, MATCHED_LEVEL, MATCHED_NAME};
use mallette_store::{NewSeat, PlayerId, Store};

use super::Ratings;
use crate::Result;
use crate::registry::GameKind;

pub(crate) fn rating_in(seat_name: &str, ladder: Ladder) -> Option<u16> {
    let rating = seat_name.strip_prefix(MATCHED_NAME)?.strip_prefix(':')?.parse().ok()?;
    Some(ladder.within_reach(rating))
}

/// The mean rating of the people at the table, where one without a profile is a newcomer. `None`
/// in a game without ratings.
pub(crate) fn rating_for(
    store: &Store,
    kind: &GameKind,
    people: &[Option<PlayerId>],
) -> Result<Option<u16>> {
    let Some(ratings) = Ratings::new(kind) else { return Ok(None) };
    let games = store.counted_games()?;
    let ratings = ratings.after(&games);
    let total: u16 = people.iter().map(|player| ratings.of_player(*player).points()).sum();
    let mean = total.checked_div(people.len() as u16);
    Ok(Some(ratings.ladder.within_reach(mean.unwrap_or(ratings.ladder.newcomer()))))
}

/// Gives each such bot its strength, for the whole game.
pub(crate) fn set_strength(store: &Store, kind: &GameKind, seats: &mut [NewSeat]) -> Result<()> {
    let is_matched = |seat: &NewSeat| seat.bot == Some(MATCHED_LEVEL);
    let people: Vec<_> =
        seats.iter().filter(|seat| seat.bot.is_none()).map(|seat| seat.player).collect();
    if seats.iter().any(is_matched)
        && let Some(rating) = rating_for(store, kind, &people)?
    {
        for seat in seats.iter_mut().filter(|seat| is_matched(seat)) {
            seat.name = format!("{MATCHED_NAME}:{rating}");
        }
    }
    Ok(())
}

/// The fixed level that plays a bot's next move; `None` if the seat holds no such bot.
pub(crate) fn level_to_play(kind: &GameKind, seat: &NewSeat, seed: u64) -> Option<u8> {
    let level = seat.bot?;
    if level != MATCHED_LEVEL {
        return Some(level);
    }
    let ladder = kind.ladder?;
    // The move itself is drawn from `seed`, and the level must not lean on the same numbers.
    Some(ladder.draw_level(rating_in(&seat.name, ladder)?, &mut seeded(!seed)))
}
