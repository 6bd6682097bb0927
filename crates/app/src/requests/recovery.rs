use serde::Deserialize;
use ts_rs::TS;

use crate::repair::Recovery;
use crate::sync::lock;
use crate::{App, Request, Result};

/// Tells of a recovery, once.
#[derive(Debug, Deserialize, TS)]
pub struct TakeRecovery {}

impl Request for TakeRecovery {
    const NAME: &'static str = "take_recovery";
    type Answer = Option<Recovery>;

    fn run(self, app: &App) -> Result<Option<Recovery>> {
        Ok(lock(&app.recovery).take())
    }
}
