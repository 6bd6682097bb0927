use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use mallette_lexicon::{HouseWords, Language, Lexicon, LexiconId};
use mallette_store::{GameId, Store};
use mallette_table::Millis;

use crate::device::Device;
use crate::jobs::Jobs;
use crate::open_games::{OpenGame, OpenGames};
use crate::platform::{Native, Platform};
use crate::registry::{Occasion, edition_for};
use crate::repair::{self, DamageReport};
use crate::spare::SpareKeeper;
use crate::sync::lock;
use crate::{Date, Failure, Result};

/// Shared between threads: a search runs outside every lock, so other requests go on meanwhile.
pub struct App {
    pub(crate) device: Arc<Device>,
    pub(crate) open_games: OpenGames,
    pub(crate) jobs: Jobs,
    /// Kept until a front has told the player.
    pub(crate) recovery: Mutex<Option<DamageReport>>,
    spare: SpareKeeper,
}

impl App {
    /// [`App::on`] the [`Native`] platform, in that folder.
    pub fn open(folder: &Path) -> Result<Self> {
        Self::on(Native::new(folder))
    }

    /// A damaged database is set aside and recovered: see the request `take_recovery`.
    pub fn on(platform: impl Platform) -> Result<Self> {
        let platform: Arc<dyn Platform> = Arc::new(platform);
        let (store, recovery) = repair::open(platform.disk(), &platform.database())?;
        Ok(Self {
            spare: SpareKeeper::start(&store),
            device: Arc::new(Device::new(platform.clone(), store)),
            open_games: OpenGames::default(),
            jobs: Jobs::new(platform),
            recovery: Mutex::new(recovery),
        })
    }

    /// Replaces the clock that measures play time.
    pub fn with_clock(self, now: impl Fn() -> Millis + Send + Sync + 'static) -> Self {
        self.device.set_clock(Box::new(now));
        self
    }

    /// The device's date, for a front that has no calendar of its own.
    pub fn today(&self) -> Result<Date> {
        Ok(self.device.today())
    }

    /// The app has left the screen: stops clocks and searches, and drops curtains.
    pub fn suspend(&self) {
        self.jobs.cancel_searches();
        self.open_games.pause_all();
    }

    /// The dictionary of a game, with the house words. A game under way whose list is gone goes on
    /// with the built-in list of its language; a new one is refused.
    pub fn lexicon(&self, id: &LexiconId, occasion: &Occasion) -> Result<Lexicon> {
        self.device.words().lexicon(&edition_for(&self.device, id, occasion)?)
    }

    /// With the house words; a list that is gone gives way to the built-in one.
    pub fn house_lexicon(&self, id: &LexiconId) -> Result<Lexicon> {
        let words = self.device.words();
        words.lexicon(&words.house_edition(id)?)
    }

    pub fn house_words(&self, language: Language) -> Result<HouseWords> {
        self.device.words().house_words(language)
    }

    pub(crate) fn store(&self) -> MutexGuard<'_, Store> {
        self.device.store()
    }

    pub(crate) fn now(&self) -> Millis {
        self.device.now()
    }

    pub(crate) fn with_game<T>(
        &self,
        id: GameId,
        work: impl FnOnce(&mut OpenGame) -> Result<T>,
    ) -> Result<T> {
        self.open_games.with(&self.device, id, work)
    }

    /// Pauses every game and forgets it, before a change to rows that an open game has read.
    pub(crate) fn close_games(&self) {
        self.suspend();
        self.open_games.closed_during(|| ());
    }

    /// Runs `work` so that a panic becomes a failure, and damage that it meets is repaired.
    pub(crate) fn guarded<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let answer = caught(work);
        if self.spare.take_damage() || answer.as_ref().is_err_and(Failure::is_damage) {
            caught(|| self.repair())?;
        }
        answer
    }

    fn repair(&self) -> Result<()> {
        self.device.lexicons.clear();
        let recovery = self.open_games.closed_during(|| repair::repair(&mut self.store()))?;
        if recovery.is_some() {
            *lock(&self.recovery) = recovery;
        }
        Ok(())
    }
}

fn caught<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(Failure::from_panic(&*panic)))
}
