//! Players' attempts in a backup. Restoring adds those that this device lacks.

use std::collections::BTreeMap;

use mallette_store::{Attempt, Player, Store};
use serde::{Deserialize, Serialize};

use super::envelope::{Reader, Writer};
use crate::Result;
use crate::failure::FileFault;

/// Far more than any key, topic and exercise take together.
const MAX_RECORD_BYTES: usize = 1 << 16;
/// Past the year 2999.
const MAX_TIME: i64 = 1 << 35;

#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    /// Their name in the file.
    player: String,
    #[serde(flatten)]
    attempt: Attempt,
}

pub fn save(store: &Store, file: &mut Writer, players: &[Player]) -> Result<()> {
    players.iter().try_for_each(|Player { id, name, .. }| {
        store.each_attempt(*id, |attempt| {
            file.record("attempts", &SavedAttempt { player: name.clone(), attempt })
        })
    })
}

/// `uids` gives each of the file's players here, by their name in the file.
pub fn merge(store: &Store, file: &Reader, uids: &BTreeMap<String, String>) -> Result<()> {
    let mut players = BTreeMap::new();
    for (name, uid) in uids {
        players.extend(store.player_with_uid(uid)?.map(|player| (name, player.id)));
    }
    file.each("attempts", |record| {
        let SavedAttempt { player, attempt } =
            serde_json::from_str(record).map_err(FileFault::bad_entry)?;
        let is_sound = record.len() <= MAX_RECORD_BYTES && (0..MAX_TIME).contains(&attempt.at);
        let player =
            players.get(&player).filter(|_| is_sound).ok_or(FileFault::bad_entry("bad attempt"))?;
        Ok(store.add_attempt(*player, &attempt)?)
    })
}
