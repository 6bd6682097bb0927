//! Imports games from the formats that other programs share, a game at a time: GCG, PGN, FEN.

use mallette_store::Store;

use super::import::ImportChoices;
use super::imported::{ImportReport, Imported, UnreadableGame};
use super::merge::{Arrival, Locals};
use super::progress::Progress;
use super::saved_game::SavedGame;
use crate::failure::FileFault;
use crate::registry::{self, AnyEntry, GameKind};
use crate::{App, Failure, Result};

/// `None` if no game recognises the text.
pub fn import(
    app: &App,
    text: &str,
    choices: ImportChoices,
    progress: Progress,
) -> Option<Result<ImportReport>> {
    let read = |kind: &'static GameKind| Some((kind, (kind.read)(text, choices.language)?));
    let (kind, entries) = registry::KINDS.iter().find_map(read)?;
    Some(entries.and_then(|entries| {
        app.close_games();
        let (store, now) = (app.store(), app.device.platform.unix_time());
        let mut collection =
            Collection { store: &store, kind, now, choices, report: ImportReport::default() };
        let saved = store.atomically(|| {
            for (number, entry) in (1..).zip(entries) {
                let end = entry.end as u64;
                collection.take(number, entry)?;
                progress.advance(end, text.len() as u64)?;
            }
            collection.verdict()
        });
        match saved {
            Err(failure) if !collection.is_first_fault(&failure) => Err(failure),
            Err(_) => Ok(ImportReport { imported: Imported::default(), ..collection.report }),
            Ok(()) => Ok(ImportReport { offered: 0, ..collection.report }),
        }
    }))
}

struct Collection<'a> {
    store: &'a Store,
    kind: &'a GameKind,
    now: i64,
    choices: ImportChoices,
    report: ImportReport,
}

impl Collection<'_> {
    fn is_blocked(&self) -> bool {
        !self.choices.skips_unreadable && !self.report.unreadable.is_empty()
    }

    fn take(&mut self, number: u32, entry: AnyEntry) -> Result<()> {
        let bad_game =
            |cause: mallette_game::Inconsistent| FileFault::BadGame { number, detail: cause.0 };
        let read = entry.record.and_then(|record| {
            let (saved, untagged_uid) = SavedGame::from_record(self.kind, record, self.now)?;
            Ok((saved.replay().map_err(bad_game)?, saved, untagged_uid))
        });
        match read {
            Err(FileFault::NeedsLanguage) => return Err(FileFault::NeedsLanguage.into()),
            Err(fault) => {
                self.report.unreadable.push(UnreadableGame { number, title: entry.title, fault })
            }
            Ok((rules, saved, untagged_uid)) => {
                self.report.offered += 1;
                self.report.cut_short.extend(entry.is_cut_short.then_some(number));
                if !self.is_blocked() {
                    let arrival =
                        Arrival { store: self.store, saved, rules, locals: &Locals::default() };
                    self.report.imported.count(arrival.merge_record(&untagged_uid)?);
                }
            }
        }
        Ok(())
    }

    /// A failure takes back the games that were saved.
    fn verdict(&self) -> Result<()> {
        match self.report.unreadable.first() {
            Some(first) if self.is_blocked() || self.report.offered == 0 => {
                Err(first.fault.clone().into())
            }
            None if self.report.offered == 0 => Err(FileFault::Empty.into()),
            _ => Ok(()),
        }
    }

    /// Whether only an unreadable game stands in the way of others.
    fn is_first_fault(&self, failure: &Failure) -> bool {
        let first = self.report.unreadable.first();
        self.report.offered > 0 && first.is_some_and(|first| *failure == first.fault.clone().into())
    }
}
