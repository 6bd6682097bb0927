//! The spare copy, and the news of a recovery.

use serde::Deserialize;
use ts_rs::TS;

use crate::repair::{DamageReport, Recovery};
use crate::request::{Request, Route};
use crate::sync::lock;
use crate::{App, Result};

pub(crate) const ROUTES: &[Route] =
    &[Route::of::<TakeRecovery>(), Route::of::<TakeDamageReport>(), Route::of::<KeepSpare>()];

/// Tells of a recovery, once.
#[derive(Debug, Deserialize, TS)]
pub struct TakeRecovery {}

impl Request for TakeRecovery {
    const NAME: &'static str = "take_recovery";
    type Answer = Option<Recovery>;

    fn run(self, app: &App) -> Result<Option<Recovery>> {
        Ok(TakeDamageReport {}.run(app)?.map(|report| report.recovery))
    }
}

/// As `take_recovery`, with what else may be missing.
#[derive(Debug, Deserialize, TS)]
pub struct TakeDamageReport {}

impl Request for TakeDamageReport {
    const NAME: &'static str = "take_damage_report";
    type Answer = Option<DamageReport>;

    fn run(self, app: &App) -> Result<Option<DamageReport>> {
        Ok(lock(&app.recovery).take())
    }
}

/// Renews the spare copy of a large database, for a front that has no thread to do it at launch.
#[derive(Debug, Deserialize, TS)]
pub struct KeepSpare {}

impl Request for KeepSpare {
    const NAME: &'static str = "keep_spare";
    type Answer = ();

    fn run(self, app: &App) -> Result<()> {
        let store = app.store();
        if !store.is_small()? {
            store.keep_spare()?;
        }
        Ok(())
    }
}
