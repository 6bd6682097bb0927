use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Language;

/// Names a list in options, saves and requests: `fr`, `en` or `list:NAME`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub enum LexiconId {
    Builtin(Language),
    Imported(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" names no dictionary: expected fr, en or list:NAME")]
pub struct NotALexiconId(String);

impl Default for LexiconId {
    fn default() -> Self {
        Self::Builtin(Language::default())
    }
}

impl fmt::Display for LexiconId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Builtin(language) => f.write_str(language.code()),
            Self::Imported(name) => write!(f, "list:{name}"),
        }
    }
}

impl FromStr for LexiconId {
    type Err = NotALexiconId;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.strip_prefix("list:").filter(|name| !name.is_empty());
        name.map(|name| Self::Imported(name.to_owned()))
            .or_else(|| Language::from_code(text).map(Self::Builtin))
            .ok_or_else(|| NotALexiconId(text.to_owned()))
    }
}

impl TryFrom<String> for LexiconId {
    type Error = NotALexiconId;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<LexiconId> for String {
    fn from(id: LexiconId) -> Self {
        id.to_string()
    }
}
