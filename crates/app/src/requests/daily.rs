//! The daily challenges. The front gives the date, so that a game never depends on the clock.

use mallette_lexicon::Language;
use mallette_store::{GameRow, PlayerId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::profiles::existing;
use super::start::{NewGame, Occupant, Reason, enter};
use crate::coach::level::daily_attempts;
use crate::request::{Request, Route};
use crate::{App, Date, Failure, Result, TableView, daily};

pub(crate) const ROUTES: &[Route] = &[Route::of::<Challenges>(), Route::of::<StartChallenge>()];

/// One player's attempts over a span of days, and their streak.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Challenges {
    /// None before there is any player.
    pub player: Option<PlayerId>,
    pub today: Date,
    /// Both are today by default.
    pub first: Option<Date>,
    pub last: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Calendar {
    /// The games that have a challenge.
    pub games: Vec<String>,
    pub attempts: Vec<GameRow>,
    pub streak: u32,
    pub best_streak: u32,
}

impl Request for Challenges {
    const NAME: &'static str = "challenges";
    type Answer = Calendar;

    fn run(self, app: &App) -> Result<Calendar> {
        let (mut attempts, mut days) = (Vec::new(), Vec::new());
        if let Some(player) = self.player {
            let store = app.store();
            let [first, last] =
                [self.first, self.last].map(|day| day.unwrap_or(self.today).to_string());
            attempts = store.challenges(player, &first, &last)?;
            days = store.challenge_days(player)?.iter().flat_map(|day| day.parse()).collect();
            days.extend(daily_attempts(&store, player)?.iter().map(|attempt| attempt.day));
            days.sort();
            days.dedup();
        }
        let (streak, best_streak) = daily::streaks(&days, self.today);
        Ok(Calendar {
            games: daily::GAMES.map(str::to_owned).to_vec(),
            attempts,
            streak,
            best_streak,
        })
    }
}

/// Opens a player's one attempt at a day's challenge, dealing it the first time. A day that has
/// not come is refused.
#[derive(Debug, Deserialize, TS)]
pub struct StartChallenge {
    pub player: PlayerId,
    pub game: String,
    pub day: Date,
    /// Of the words.
    pub language: Language,
}

impl Request for StartChallenge {
    const NAME: &'static str = "start_challenge";
    type Answer = TableView;

    fn run(self, app: &App) -> Result<TableView> {
        let Self { player, game, day, language } = self;
        if day > app.device.today() {
            return Err(Failure::bad_request(format!("{day} has not come yet")));
        }
        let name = existing(&app.store(), player)?.name;
        let options = daily::options(&game, day, language)
            .ok_or_else(|| Failure::UnknownGame { game: game.clone() })?;
        let new = NewGame {
            game,
            seats: vec![Occupant::Name(name)],
            options: Some(options),
            remember: Some(false),
            ..NewGame::default()
        };
        enter(app, new.create(app, Reason::Challenge(day))?)
    }
}
