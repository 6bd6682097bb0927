//! Players' ratings, derived each time from the stored results.

pub(crate) mod matched;

use std::collections::BTreeMap;

use mallette_game::{Merit, Seat, Verdict};
use mallette_rating::{Ladder, Rating};
use mallette_store::{CountedGame, CountedSeat, GameId, PlayerId};
use serde::Serialize;
use ts_rs::TS;

pub use mallette_rating::{MATCHED_LEVEL, MATCHED_NAME};

use crate::registry::{self, GameKind};
use crate::statistics::against;

/// A game that is left sooner was dealt by mistake.
const MIN_RATED_TURNS: u32 = 2;

/// What one game did to its players' ratings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct RatedGame {
    pub changes: Vec<RatingChange>,
    /// Why a game of a rated kind changed nobody's rating.
    pub unrated: Option<Merit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct RatingChange {
    pub seat: Seat,
    pub before: u16,
    pub after: u16,
    pub provisional: bool,
}

/// A person without a profile is known by their name, so that a deleted player's opponents keep
/// what they won from them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Person<'a> {
    Player(PlayerId),
    Guest(&'a str),
}

impl<'a> Person<'a> {
    fn at(seat: &'a CountedSeat) -> Self {
        seat.player.map_or(Self::Guest(&seat.name), Self::Player)
    }
}

/// Everyone's rating at one game, after the results recorded so far.
pub(crate) struct Ratings<'a> {
    game: &'static str,
    ladder: Ladder,
    people: BTreeMap<Person<'a>, Rating>,
}

impl<'a> Ratings<'a> {
    /// `None` for a game without ratings.
    pub fn new(kind: &GameKind) -> Option<Self> {
        Some(Self { game: kind.id, ladder: kind.ladder?, people: BTreeMap::new() })
    }

    /// `games` are in the order in which they ended.
    pub fn after(mut self, games: &'a [CountedGame]) -> Self {
        for game in games {
            self.record(game);
        }
        self
    }

    pub fn of_player(&self, player: Option<PlayerId>) -> Rating {
        player.map_or(self.newcomer(), |player| self.of_person(Person::Player(player)))
    }

    /// Takes one more game in, and gives the new rating of each seat that it measured.
    pub fn record(&mut self, game: &'a CountedGame) -> Vec<(&'a CountedSeat, Rating)> {
        if !self.is_rated(game) || game.turns < MIN_RATED_TURNS {
            return Vec::new();
        }
        let rate = |seat: &'a CountedSeat| {
            let others = game.seats.iter().filter(|other| !std::ptr::eq(*other, seat));
            let results: Vec<_> = others
                .filter_map(|other| Some((self.of_seat(other)?, counted_result(seat, other)?)))
                .collect();
            let before = self.of_person(Person::at(seat));
            (!results.is_empty()).then(|| (seat, before.after(&results, game.ended_at)))
        };
        let rated: Vec<_> =
            game.seats.iter().filter(|seat| seat.bot.is_none()).filter_map(rate).collect();
        self.people.extend(rated.iter().map(|&(seat, rating)| (Person::at(seat), rating)));
        rated
    }

    /// Only the game's usual form is rated, and never a merged player's game against themselves.
    fn is_rated(&self, game: &CountedGame) -> bool {
        *game.kind == *self.game
            && game.variant.is_none()
            && !game.is_daily
            && !game.seats.iter().any(|seat| seat.is_double)
    }

    fn newcomer(&self) -> Rating {
        Rating::newcomer(self.ladder.newcomer())
    }

    fn of_person(&self, person: Person) -> Rating {
        self.people.get(&person).copied().unwrap_or(self.newcomer())
    }

    fn of_seat(&self, seat: &CountedSeat) -> Option<Rating> {
        match seat.bot {
            None => Some(self.of_person(Person::at(seat))),
            Some(MATCHED_LEVEL) => matched::rating_in(&seat.name, self.ladder).map(Rating::fixed),
            Some(level) => self.ladder.of_level(level).map(Rating::fixed),
        }
    }
}

/// A seat's result against one opponent, if it bears on the seat's rating. Giving up early spares
/// no loss and earns no win, and an opponent's help never costs anything.
fn counted_result(seat: &CountedSeat, other: &CountedSeat) -> Option<Verdict> {
    let verdict = against(seat, other);
    let counts = match seat.merit {
        Merit::Full => true,
        Merit::CutShort => verdict == Verdict::Lost,
        _ => false,
    };
    (counts && (other.merit != Merit::Assisted || verdict == Verdict::Won)).then_some(verdict)
}

/// Whether the game of that id has ratings.
pub fn is_rated(game: &str) -> bool {
    registry::kind(game).is_ok_and(|kind| kind.ladder.is_some())
}

pub(crate) fn rated_game(games: &[CountedGame], id: GameId) -> Option<RatedGame> {
    let place = games.iter().position(|game| game.id == id)?;
    let game = &games[place];
    let ratings = Ratings::new(registry::kind(&game.kind).ok()?)?;
    let mut ratings = ratings.is_rated(game).then(|| ratings.after(&games[..place]))?;
    let before: Vec<_> = game.seats.iter().map(|seat| ratings.of_player(seat.player)).collect();
    ratings.record(game);

    let change = |((seat, counted), before): ((Seat, &CountedSeat), Rating)| {
        let after = ratings.of_player(counted.player);
        (after.games() > before.games()).then(|| RatingChange {
            seat,
            before: before.points(),
            after: after.points(),
            provisional: after.is_provisional(),
        })
    };
    let seats = Seat::all(game.seats.len()).zip(&game.seats);
    let changes: Vec<_> = seats.zip(before).filter_map(change).collect();
    let mut merits = game.seats.iter().filter(|seat| seat.player.is_some()).map(|seat| seat.merit);
    let unrated = merits.find(|merit| changes.is_empty() && *merit != Merit::Full);
    Some(RatedGame { changes, unrated })
}
