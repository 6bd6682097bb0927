//! The bots' fixed ratings, and the opponent who plays between them.

use mallette_game::Rng;
use rand::RngExt;

/// Stands where a bot's level would, for "À ma mesure". It is far above every fixed level.
pub const MATCHED_LEVEL: u8 = 128;
/// Its name in commands and in the statistics.
pub const MATCHED_NAME: &str = "bot:auto";

/// The fixed ratings of a game's bots, which anchor the ratings of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    bots: &'static [u16],
    newcomer: u16,
}

impl Ladder {
    pub const CHESS: Self = Self::new(&[400, 710, 960, 1230, 1550, 1920, 2510, 2830], 800);
    pub const SCRABBLE: Self = Self::new(&[400, 1290, 1720, 2050, 2580, 2660], 900);

    /// `bots` rise from level 1. `newcomer` is the rating of a player before any game.
    pub const fn new(bots: &'static [u16], newcomer: u16) -> Self {
        assert!(!bots.is_empty());
        Self { bots, newcomer }
    }

    /// From level 1.
    pub fn bots(self) -> &'static [u16] {
        self.bots
    }

    pub fn newcomer(self) -> u16 {
        self.newcomer
    }

    pub fn of_level(self, level: u8) -> Option<u16> {
        self.bots.get(usize::from(level).checked_sub(1)?).copied()
    }

    /// The nearest rating at which a bot can play.
    pub fn within_reach(self, rating: u16) -> u16 {
        rating.clamp(self.bots[0], self.bots[self.bots.len() - 1])
    }

    /// The level that plays one move for a bot of that rating: one of the two around it, the
    /// nearer more often. The draw never sees the game, so such a bot cannot ease off when it leads.
    pub fn draw_level(self, rating: u16, rng: &mut Rng) -> u8 {
        let rating = self.within_reach(rating);
        let lower = self.bots.partition_point(|bot| *bot <= rating);
        let upper = self.bots.get(lower);
        let goes_up =
            upper.is_some_and(|upper| rng.random_range(self.bots[lower - 1]..*upper) < rating);
        lower as u8 + u8::from(goes_up)
    }
}

#[cfg(test)]
mod tests {
    use mallette_game::seeded;

    use super::*;

    const LADDER: Ladder = Ladder::new(&[400, 800, 1000], 600);

    /// How many of 1,000 moves each level plays.
    fn moves_by_level(rating: u16) -> [usize; 3] {
        let (rng, mut moves) = (&mut seeded(1), [0; 3]);
        (0..1000).for_each(|_| moves[usize::from(LADDER.draw_level(rating, rng)) - 1] += 1);
        moves
    }

    /// From each level's points against the one below, out of so many games. A win and a loss are
    /// added to each match, since a clean sweep would give an endless gap.
    fn derived(matches: &[(f64, f64)]) -> Vec<u16> {
        let mut ratings = vec![400.0];
        for (below, (points, games)) in matches.iter().enumerate() {
            let odds = (points + 1.0) / (games - points + 1.0);
            ratings.push(ratings[below] + 400.0 * odds.log10());
        }
        ratings.iter().map(|rating| (rating / 10.0).round() as u16 * 10).collect()
    }

    #[test]
    fn the_ratings_follow_from_the_matches_in_the_benchmarks() {
        let points = [52.0, 49.0, 50.5, 52.5, 27.5, 30.0, 18.0];
        let games = [60.0, 60.0, 60.0, 60.0, 30.0, 30.0, 20.0];
        let chess: Vec<_> = points.into_iter().zip(games).collect();
        assert_eq!(Ladder::CHESS.bots(), derived(&chess));
        let scrabble =
            [(597.5, 600.0), (552.5, 600.0), (525.0, 600.0), (573.5, 600.0), (173.0, 280.0)];
        assert_eq!(Ladder::SCRABBLE.bots(), derived(&scrabble));
    }

    #[test]
    fn at_a_level_or_past_an_end_one_level_plays_every_move() {
        assert_eq!(moves_by_level(0), [1000, 0, 0]);
        assert_eq!(moves_by_level(800), [0, 1000, 0]);
        assert_eq!(moves_by_level(u16::MAX), [0, 0, 1000]);
    }

    #[test]
    fn between_two_levels_the_nearer_plays_more_often() {
        let [first, second, third] = moves_by_level(850);
        assert_eq!((first, second + third), (0, 1000));
        assert!((210..290).contains(&third), "{third}");
    }
}
