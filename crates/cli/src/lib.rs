//! The terminal front: every game as text, and each engine as a tool. It holds no rule.
//!
//! ```
//! let arguments = ["mallette-cli", "morpion", "solve", "--size", "3", "--align", "3"];
//! let status = mallette_cli::run(arguments.map(Into::into).to_vec());
//! assert_eq!(status, std::process::ExitCode::SUCCESS);
//! ```

pub mod commands;
pub mod console;
mod failure;
pub mod games;
pub mod input;
mod interrupt;
pub mod lang;
pub mod lexicon;
mod named_files;
pub mod output;
pub mod play;
mod progress;
pub mod screen;
mod stop;
mod usage;

use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

pub use console::Console;
pub use lang::{Lang, t};
pub use stop::{Result, Stop};

/// Runs a command line, the program's name included.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    // Before the arguments are parsed, since the help is written in that language too.
    Lang::of_arguments(&arguments).unwrap_or_else(Lang::of_system).set();
    if std::env::var_os("RUST_BACKTRACE").is_none() {
        std::panic::set_hook(Box::new(|_| {}));
    }
    let outcome = catch_unwind(AssertUnwindSafe(|| commands::run(arguments)))
        .unwrap_or_else(|panic| Err(mallette_app::Failure::from_panic(&*panic).into()));
    let (status, message) = match outcome {
        Ok(()) | Err(Stop::Quit) => return ExitCode::SUCCESS,
        Err(Stop::Refused(message)) => (1, message),
        Err(Stop::Usage(message)) => (2, message),
    };
    output::note(&message);
    ExitCode::from(status)
}
