//! The app behind the window.

use std::sync::{Mutex, OnceLock, PoisonError};

use mallette_app::platform::Native;
use mallette_app::{App, Failure};
use serde_json::{Value, json};

/// Opens the app at the first request, and again at each one until that succeeds: a failure then
/// reaches a page that can show it, and the user can try again without a restart.
#[derive(Default)]
pub struct Backend {
    opening: Mutex<()>,
    app: OnceLock<App>,
}

impl Backend {
    /// Blocks, for seconds while a bot thinks.
    pub fn answer(
        &self,
        request: Value,
        platform: impl FnOnce() -> Result<Native, Failure>,
    ) -> Value {
        match self.open(platform) {
            Ok(app) => app.handle(request),
            Err(failure) => json!({ "error": failure }),
        }
    }

    pub fn suspend(&self) {
        if let Some(app) = self.app.get() {
            app.suspend();
        }
    }

    fn open(&self, platform: impl FnOnce() -> Result<Native, Failure>) -> Result<&App, Failure> {
        let _alone = self.opening.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(app) = self.app.get() {
            return Ok(app);
        }
        let app = App::on(platform()?)?;
        Ok(self.app.get_or_init(|| app))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_folder_that_cannot_be_opened_is_reported_then_tried_again() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("saves");
        fs::write(&folder, "a file where the folder should be").unwrap();
        let backend = Backend::default();
        let new_game = json!({ "request": "new_game", "game": "morpion", "seats": [{ "name": "Anna" }, { "bot": 1 }] });
        let answer = || backend.answer(new_game.clone(), || Ok(Native::new(&folder)));

        assert_eq!(answer()["error"]["kind"], "storage");

        fs::remove_file(&folder).unwrap();
        assert_eq!(answer()["ok"]["phase"]["kind"], "turn");
    }
}
