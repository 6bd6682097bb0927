//! Options that a game gains after its types are released, which may get no new field. They travel
//! under one key of the options, the setup and the view.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Inconsistent;

pub const EXTRAS: &str = "extras";

/// Options or a setup as the game's own type reads them, and their extras or null.
pub fn split_extras(whole: &Value) -> (Value, Value) {
    let mut own = whole.clone();
    let extras = own.as_object_mut().and_then(|fields| fields.remove(EXTRAS));
    (own, extras.unwrap_or_default())
}

/// Null gives the defaults.
pub fn read_extras<T: DeserializeOwned + Default>(extras: &Value) -> Result<T, Inconsistent> {
    let read = <Option<T> as serde::Deserialize>::deserialize(extras);
    Ok(read.map_err(|error| Inconsistent::new(error.to_string()))?.unwrap_or_default())
}
