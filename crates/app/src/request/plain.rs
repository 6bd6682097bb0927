use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use crate::{App, Result};

/// One thing that a front may ask. Its fields stand beside `"request": NAME` in JSON.
pub trait Request: DeserializeOwned + TS + 'static {
    const NAME: &'static str;
    type Answer: Serialize + TS + 'static;

    fn run(self, app: &App) -> Result<Self::Answer>;
}

impl App {
    /// Answers a typed request. A panic becomes a failure, and every game stays as it was saved.
    pub fn run<R: Request>(&self, request: R) -> Result<R::Answer> {
        self.guarded(|| request.run(self))
    }

    /// As [`App::run`], and once more if the first try met damage, which has then been repaired.
    pub fn run_past_damage<R: Request + Clone>(&self, request: R) -> Result<R::Answer> {
        twice_if_damaged(|| self.run(request.clone()))
    }
}

pub(crate) fn twice_if_damaged<T>(attempt: impl Fn() -> Result<T>) -> Result<T> {
    attempt().or_else(|failure| if failure.is_damage() { attempt() } else { Err(failure) })
}
