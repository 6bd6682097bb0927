//! A long request: its bar on a terminal, and Ctrl-C, which cancels it.

use std::io::{IsTerminal, Write, stderr};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use mallette_app::requests::jobs::{CancelJob, ListJobs};
use mallette_app::{App, Failure};

use crate::{Stop, interrupt, refused};

const DRAWN_EVERY: Duration = Duration::from_millis(80);

/// Follows the job that `work` starts. After a first Ctrl-C has cancelled it, a second one kills.
pub fn watch<T>(app: &App, work: impl FnOnce() -> T) -> T {
    let (working, finished) = channel::<()>();
    interrupt::catch();
    let done = std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut width = 0;
            while finished.recv_timeout(DRAWN_EVERY) == Err(RecvTimeoutError::Timeout) {
                let Some(job) = app.run(ListJobs {}).unwrap_or_default().pop() else { continue };
                if interrupt::is_received() {
                    app.run(CancelJob { job: job.job }).ok();
                    interrupt::release();
                }
                if stderr().is_terminal() {
                    let filled = "#".repeat(usize::from(job.percent / 4));
                    let bar = format!("[{filled:<25}] {:>3} %", job.percent);
                    width = bar.len() + "^C".len();
                    write!(stderr(), "\r{bar}").ok();
                }
            }
            if width > 0 {
                write!(stderr(), "\r{:width$}\r", "").ok();
            }
        });
        let done = work();
        drop(working);
        done
    });
    interrupt::release();
    done
}

/// Words the failure of a watched request.
pub fn stop(failure: Failure) -> Stop {
    match failure {
        Failure::Cancelled => {
            refused!("annulé ; rien n’a changé", "cancelled; nothing has changed")
        }
        failure => failure.into(),
    }
}
