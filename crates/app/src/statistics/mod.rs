//! Statistics, derived each time from the stored results.

mod csv;
mod milestones;
mod tally;

use std::collections::BTreeMap;

use mallette_game::Verdict;
use mallette_rating::{MATCHED_LEVEL, MATCHED_NAME};
use mallette_store::{CountedGame, CountedSeat, Player, PlayerId};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use csv::csv;
pub use milestones::{Feat, Milestone};
pub(crate) use milestones::{milestones, next_bot};
use tally::{Counter, SeatResult};
pub use tally::{Figure, Point, Tally};

use crate::registry;

/// One player at one game.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Career {
    pub player: Player,
    pub game: String,
    pub tally: Tally,
    /// The same, for each variant that was played.
    pub variants: Vec<VariantTally>,
    /// The most often met first.
    pub rivals: Vec<Rival>,
    /// The highest level beaten without help, from the usual start.
    pub best_bot: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct VariantTally {
    /// None for the game's usual form.
    pub variant: Option<String>,
    pub tally: Tally,
}

/// A player's results against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Rival {
    pub name: String,
    pub player: Option<PlayerId>,
    pub bot: Option<u8>,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Default)]
struct CareerCounter<'a> {
    all: Counter<'a>,
    variants: BTreeMap<Option<&'a str>, Counter<'a>>,
    rivals: Vec<Rival>,
    best_bot: Option<u8>,
}

/// In the order of `players`, then of the games' ids. `games` are in the order in which they ended.
pub(crate) fn careers(players: &[Player], games: &[CountedGame]) -> Vec<Career> {
    let places: BTreeMap<_, _> = (players.iter().map(|player| player.id)).zip(0..).collect();
    let mut counters: BTreeMap<(usize, &str), CareerCounter> = BTreeMap::new();
    for game in games {
        for seat in &game.seats {
            if let Some(&place) = seat.player.and_then(|player| places.get(&player)) {
                counters.entry((place, &game.kind)).or_default().add(game, seat);
            }
        }
    }
    let career = |((place, game), counter): ((usize, &str), CareerCounter)| {
        counter.finish(players[place].clone(), game)
    };
    counters.into_iter().map(career).collect()
}

impl<'a> CareerCounter<'a> {
    fn add(&mut self, game: &'a CountedGame, seat: &'a CountedSeat) {
        let variant = game.variant.as_deref();
        let is_apart = variant.is_some_and(|variant| {
            registry::kind(&game.kind).is_ok_and(|kind| kind.variants_apart.contains(&variant))
        });
        // The score of a daily challenge of one play is its answer, which others must not read.
        let result = SeatResult { game, seat, is_secret: is_apart && game.is_daily };
        let facts = result.facts();
        self.variants.entry(variant).or_default().add(result, &facts);
        if !is_apart {
            self.all.add(result, &facts);
        }
        for other in
            game.seats.iter().filter(|other| !std::ptr::eq(*other, seat) && !other.is_double)
        {
            let rival = self.rival(other);
            match against(seat, other) {
                Verdict::Won => rival.won += 1,
                Verdict::Drawn => rival.drawn += 1,
                Verdict::Lost => rival.lost += 1,
            }
            if seat.verdict == Verdict::Won && seat.merit.sets_records() {
                self.best_bot =
                    self.best_bot.max(other.bot.filter(|level| *level != MATCHED_LEVEL));
            }
        }
    }

    fn rival(&mut self, seat: &CountedSeat) -> &mut Rival {
        let is_same = |rival: &Rival| {
            (rival.player, rival.bot) == (seat.player, seat.bot)
                && (rival.player.is_some() || rival.bot.is_some() || rival.name == *seat.name)
        };
        let index = self.rivals.iter().position(is_same).unwrap_or_else(|| {
            let name = if seat.bot == Some(MATCHED_LEVEL) { MATCHED_NAME } else { &seat.name };
            let (name, player, bot) = (name.to_owned(), seat.player, seat.bot);
            self.rivals.push(Rival { name, player, bot, won: 0, drawn: 0, lost: 0 });
            self.rivals.len() - 1
        });
        &mut self.rivals[index]
    }

    fn finish(mut self, player: Player, game: &str) -> Career {
        self.rivals.sort_by_key(|rival| std::cmp::Reverse(rival.won + rival.drawn + rival.lost));
        let variants = self.variants.into_iter().map(|(variant, counter)| VariantTally {
            variant: variant.map(str::to_owned),
            tally: counter.finish(),
        });
        Career {
            player,
            game: game.to_owned(),
            tally: self.all.finish(),
            variants: variants.collect(),
            rivals: self.rivals,
            best_bot: self.best_bot,
        }
    }
}

/// Between two of a game's seats: the better verdict wins, and between two losers the higher score.
pub(crate) fn against(seat: &CountedSeat, other: &CountedSeat) -> Verdict {
    let rank = |seat: &CountedSeat| match seat.verdict {
        Verdict::Won => (2, 0),
        Verdict::Drawn => (1, 0),
        Verdict::Lost => (0, seat.score),
    };
    match rank(seat).cmp(&rank(other)) {
        std::cmp::Ordering::Greater => Verdict::Won,
        std::cmp::Ordering::Equal => Verdict::Drawn,
        std::cmp::Ordering::Less => Verdict::Lost,
    }
}
