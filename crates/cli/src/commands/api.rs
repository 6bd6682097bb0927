//! `api`: the app's requests as JSON lines, one answer a line.

use std::io::{BufRead, Read, stdin};
use std::sync::atomic::{AtomicUsize, Ordering};

use mallette_app::{App, Failure};
use serde_json::{Value, json};

use crate::{Result, output};

/// Room for the largest file that a request may carry.
const MOST_LINE_BYTES: u64 = 400 << 20;

/// Past this many at once, a tagged request is answered before the next line is read.
const MAX_THREADS: usize = 64;

/// A request with a `"tag"` runs on its own thread and its answer repeats the tag. The others are
/// answered in order.
pub fn serve(app: &App) -> Result<()> {
    let running = &AtomicUsize::new(0);
    let outcome = std::thread::scope(|scope| {
        let mut input = stdin().lock();
        while let Some(line) = next_line(&mut input)? {
            match line.and_then(|line| parse(&line)) {
                Ok(None) => {}
                Ok(Some(request))
                    if request.get("tag").is_some()
                        && running.load(Ordering::Relaxed) < MAX_THREADS =>
                {
                    running.fetch_add(1, Ordering::Relaxed);
                    scope.spawn(move || {
                        output::json(&answer(app, request)).ok();
                        running.fetch_sub(1, Ordering::Relaxed);
                    });
                }
                Ok(Some(request)) => output::json(&answer(app, request))?,
                Err(failure) => output::json(&json!({ "error": failure }))?,
            }
        }
        Ok(())
    });
    app.suspend();
    outcome
}

/// A line's request; `None` if the line is blank.
pub fn parse(line: &[u8]) -> mallette_app::Result<Option<Value>> {
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line).trim_ascii();
    let request = (!line.is_empty()).then(|| serde_json::from_slice(line)).transpose();
    request.map_err(|error| Failure::BadRequest { detail: error.to_string() })
}

pub fn answer(app: &App, mut request: Value) -> Value {
    let tag = request.as_object_mut().and_then(|fields| fields.remove("tag"));
    let mut answer = app.handle(request);
    if let Some(tag) = tag {
        answer["tag"] = tag;
    }
    answer
}

/// `None` at the end of the input. A line that is too long is skipped, and reported.
fn next_line(input: &mut impl BufRead) -> Result<Option<mallette_app::Result<Vec<u8>>>> {
    let mut line = Vec::new();
    let length = input.take(MOST_LINE_BYTES).read_until(b'\n', &mut line)?;
    if length as u64 == MOST_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        let detail = format!("a line holds at most {MOST_LINE_BYTES} bytes");
        return Ok(Some(Err(Failure::BadRequest { detail })));
    }
    Ok((length > 0).then_some(Ok(line)))
}
