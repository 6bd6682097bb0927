//! The language of messages: one for the whole process.

use std::ffi::OsString;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    #[default]
    Fr,
    En,
}

static CURRENT: OnceLock<Lang> = OnceLock::new();

impl Lang {
    pub fn current() -> Self {
        CURRENT.get().copied().unwrap_or_default()
    }

    /// `fr` or `en`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Fr => "fr",
            Self::En => "en",
        }
    }

    pub(crate) fn set(self) {
        CURRENT.get_or_init(|| self);
    }

    pub(crate) fn of_system() -> Self {
        let english = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("en"));
        if english { Self::En } else { Self::Fr }
    }

    pub(crate) fn of_arguments(arguments: &[OsString]) -> Option<Self> {
        let mut words = arguments.iter().filter_map(|word| word.to_str());
        let value = match words.find_map(|word| word.strip_prefix("--lang"))? {
            "" => words.next()?,
            joined => joined.strip_prefix('=')?,
        };
        clap::ValueEnum::from_str(value, true).ok()
    }
}

impl From<Lang> for mallette_lexicon::Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::Fr => Self::Fr,
            Lang::En => Self::En,
        }
    }
}

/// The French or the English of a fixed text, or of anything else.
pub fn t<T>(french: T, english: T) -> T {
    match Lang::current() {
        Lang::Fr => french,
        Lang::En => english,
    }
}

/// Formats the French or the English: `tr!("{name} gagne.", "{name} wins.")`.
#[macro_export]
macro_rules! tr {
    ($french:literal, $english:literal $(, $($arguments:tt)*)?) => {
        match $crate::Lang::current() {
            $crate::Lang::Fr => format!($french $(, $($arguments)*)?),
            $crate::Lang::En => format!($english $(, $($arguments)*)?),
        }
    };
}
