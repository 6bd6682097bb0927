//! What sets one finished game apart from all that its players had finished before it.

use mallette_game::{Fold, Seat, Verdict};
use mallette_store::{CountedGame, CountedSeat};
use serde::Serialize;
use ts_rs::TS;

use super::CareerCounter;

/// In a player's first games, nearly every result would be a record.
const GAMES_BEFORE_A_RECORD: u32 = 3;
const STREAKS: [u32; 5] = [5, 10, 25, 50, 100];
const GAME_COUNTS: [u32; 5] = [50, 100, 250, 500, 1000];

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Milestone {
    pub seat: Seat,
    pub feat: Feat,
}

/// The rarest kind comes first, and a seat gets only that one.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Feat {
    /// A stronger bot than any that the player had beaten.
    BotBeaten {
        level: u8,
    },
    BestScore {
        score: i32,
    },
    /// The record of one of the game's own facts, in this variant.
    Record {
        fact: String,
        value: i32,
    },
    Streak {
        wins: u32,
    },
    GamesPlayed {
        games: u32,
    },
}

/// `earlier` are the games that ended before `game`, in that order.
pub(crate) fn milestones(earlier: &[CountedGame], game: &CountedGame) -> Vec<Milestone> {
    let seats = Seat::all(game.seats.len()).zip(&game.seats);
    let milestone = |(seat, counted)| Some(Milestone { seat, feat: feat(earlier, game, counted)? });
    seats.filter_map(milestone).collect()
}

fn feat(earlier: &[CountedGame], game: &CountedGame, seat: &CountedSeat) -> Option<Feat> {
    let player = Some(seat.player.filter(|_| !seat.is_double)?);
    let career_after = |last: Option<&CountedGame>| {
        let mut counter = CareerCounter::default();
        for one in earlier.iter().chain(last).filter(|one| one.kind == game.kind) {
            for seat in one.seats.iter().filter(|seat| seat.player == player && !seat.is_double) {
                counter.add(one, seat);
            }
        }
        let variant = counter.variants.remove(&game.variant.as_deref()).unwrap_or_default();
        (counter.best_bot, counter.all.finish(), variant.finish())
    };
    let (bot_before, all_before, before) = career_after(None);
    let (bot, all, after) = career_after(Some(game));

    if bot > bot_before {
        return bot.map(|level| Feat::BotBeaten { level });
    }
    if before.played >= GAMES_BEFORE_A_RECORD {
        // A game without points scores 1 for a win.
        if before.best > Some(1) && after.best > before.best {
            return Some(Feat::BestScore { score: seat.score });
        }
        let record = after.facts.iter().find(|figure| {
            matches!(figure.fold, Fold::Highest | Fold::Lowest)
                && before
                    .facts
                    .iter()
                    .any(|old| old.name == figure.name && old.value != figure.value)
        });
        if let Some(figure) = record {
            return Some(Feat::Record { fact: figure.name.clone(), value: figure.value as i32 });
        }
    }
    if all.best_streak > all_before.best_streak && STREAKS.contains(&all.best_streak) {
        return Some(Feat::Streak { wins: all.best_streak });
    }
    (all.played > all_before.played && GAME_COUNTS.contains(&all.played))
        .then_some(Feat::GamesPlayed { games: all.played })
}

/// The level above that of the bot which one person has just beaten without help.
pub(crate) fn next_bot(game: &CountedGame, levels: u8) -> Option<u8> {
    let [first, second] = &game.seats[..] else { return None };
    let (person, bot) = if first.bot.is_none() { (first, second) } else { (second, first) };
    let has_won = person.bot.is_none() && person.verdict == Verdict::Won;
    bot.bot
        .filter(|level| has_won && person.merit.sets_records() && *level < levels)
        .map(|it| it + 1)
}
