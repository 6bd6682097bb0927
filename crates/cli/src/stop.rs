use std::io;

use mallette_app::Failure;
use mallette_text::Unreadable;

use crate::{t, tr};

pub type Result<T> = std::result::Result<T, Stop>;

/// Why a command ends early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Exit status 1. In a game, the message is printed and play goes on.
    Refused(String),
    /// Exit status 2.
    Usage(String),
    /// The input ended or the output was closed: exit status 0, without a word.
    Quit,
}

impl Stop {
    /// Names where the refused thing stands, such as a file or a line.
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        match self {
            Self::Refused(cause) => Self::Refused(tr!("{place} : {cause}", "{place}: {cause}")),
            other => other,
        }
    }
}

/// A [`Stop::Refused`] in French or English, formatted as by [`tr!`].
#[macro_export]
macro_rules! refused {
    ($($text:tt)*) => { $crate::Stop::Refused($crate::tr!($($text)*)) };
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind as Kind;
        let cause = match error.kind() {
            Kind::BrokenPipe => return Self::Quit,
            Kind::NotFound => t("fichier ou dossier introuvable", "no such file or folder"),
            Kind::IsADirectory => t("c’est un dossier", "this is a folder"),
            Kind::PermissionDenied => t("accès refusé", "permission denied"),
            Kind::ReadOnlyFilesystem => t("disque en lecture seule", "read-only disk"),
            Kind::StorageFull | Kind::QuotaExceeded => t("le disque est plein", "the disk is full"),
            _ => return Self::Refused(error.to_string()),
        };
        Self::Refused(cause.to_owned())
    }
}

impl From<Unreadable> for Stop {
    fn from(cause: Unreadable) -> Self {
        Self::Refused(t(cause.in_french(), cause.to_string()))
    }
}

/// A game's own refusal needs that game to word it: see [`crate::games::explain`].
impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Refused(crate::failure::word(&failure))
    }
}
