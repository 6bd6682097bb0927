//! Results go to standard output, messages to standard error. `println!` panics on a closed pipe:
//! use [`out!`](crate::out).

use std::fmt::{Arguments, Display};
use std::io::{IsTerminal, Write, stderr, stdout};
use std::sync::LazyLock;

use crossterm::style::StyledContent;
use unicode_width::UnicodeWidthStr;

use crate::Result;

/// Prints a line of results, flushed. It returns a `Result`: a closed pipe ends the command.
#[macro_export]
macro_rules! out {
    () => { $crate::output::line(format_args!("")) };
    ($($text:tt)*) => { $crate::output::line(format_args!($($text)*)) };
}

pub fn line(text: Arguments) -> Result<()> {
    Ok(writeln!(stdout().lock(), "{text}")?)
}

/// Prints many lines in few writes.
pub fn lines(lines: impl IntoIterator<Item = impl Display>) -> Result<()> {
    let mut output = std::io::BufWriter::new(stdout().lock());
    lines.into_iter().try_for_each(|line| writeln!(output, "{line}"))?;
    Ok(output.flush()?)
}

pub fn json(value: &impl serde::Serialize) -> Result<()> {
    let mut output = stdout().lock();
    serde_json::to_writer(&mut output, value).map_err(std::io::Error::from)?;
    Ok(writeln!(output)?)
}

/// Prints a message, which may quote anything that a user typed.
pub fn note(message: &str) {
    for line in message.lines() {
        writeln!(stderr(), "{}", inert(line)).ok();
    }
}

/// Text that cannot move the cursor, start a line or turn around what follows it.
pub fn inert(text: &str) -> String {
    let harmless = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(harmless).collect()
}

/// The start of what a user typed, inert and in quotes, for a message.
pub fn quoted(text: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    let start = inert(&text.chars().take(MOST_CHARACTERS).collect::<String>());
    let more = if text.chars().nth(MOST_CHARACTERS).is_some() { "…" } else { "" };
    crate::tr!("« {start}{more} »", "“{start}{more}”")
}

/// False on a pipe, on a dumb terminal and under `NO_COLOR`.
pub fn has_colour() -> bool {
    static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| {
        stdout().is_terminal()
            && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
    });
    *HAS_COLOUR
}

/// `paint("X".red().bold())`, with crossterm's `Stylize`: plain text where there is no colour.
pub fn paint(styled: StyledContent<impl Display>) -> String {
    if has_colour() { styled.to_string() } else { styled.content().to_string() }
}

/// Wipes the screen and what has scrolled off it.
pub fn clear_screen() -> Result<()> {
    use crossterm::terminal::{Clear, ClearType};
    let home = crossterm::cursor::MoveTo(0, 0);
    Ok(crossterm::execute!(stdout(), Clear(ClearType::All), Clear(ClearType::Purge), home)?)
}

/// Prints rows in aligned columns. The cells are made inert.
pub fn table(rows: &[Vec<String>]) -> Result<()> {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| inert(cell)).collect()).collect();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column| {
        rows.iter().filter_map(|row| row.get(column).map(String::as_str)).map(str::width).max()
    };
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    lines(rows.iter().map(|row| {
        let padded = |(cell, width): (&String, &usize)| {
            format!("{cell}{}", " ".repeat(width + 2 - cell.width()))
        };
        row.iter().zip(&widths).map(padded).collect::<String>().trim_end().to_owned()
    }))
}

/// `1:05`, or `1:02:05` from an hour.
pub fn duration(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
