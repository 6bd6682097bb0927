//! The terminal in raw mode, and its return to normal.

use std::io::{IsTerminal, Write, stdin, stdout};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::{Result, Stop, interrupt};

/// How soon a signal is noticed.
const SIGNALS_READ_EVERY: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    /// Delete too.
    Backspace,
    Tab,
    Escape,
}

/// The alternate screen. Dropping it, also in a panic, leaves the terminal as it was found.
pub(super) struct Screen {
    shown: Vec<String>,
}

impl Screen {
    pub fn enter() -> Result<Self> {
        interrupt::catch();
        let screen = Self { shown: Vec::new() };
        terminal::enable_raw_mode()?;
        execute!(
            stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(screen)
    }

    pub fn height() -> usize {
        terminal::size().ok().filter(|&(_, rows)| rows > 0).map_or(24, |(_, rows)| rows.into())
    }

    /// On a short terminal the body is cut, never the footer.
    pub fn draw(&mut self, body: &[String], footer: &[String]) -> Result<()> {
        let body = body.iter().take(Self::height().saturating_sub(footer.len()));
        let lines: Vec<_> = body.chain(footer).cloned().collect();
        if lines == self.shown {
            return Ok(());
        }
        let mut frame = Vec::new();
        for (row, line) in (0..).zip(&lines) {
            queue!(frame, cursor::MoveTo(0, row), Print(" "), Print(line))?;
            queue!(frame, Clear(ClearType::UntilNewLine))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;
        self.shown = lines;
        let mut output = stdout().lock();
        output.write_all(&frame)?;
        Ok(output.flush()?)
    }

    /// The next key; `None` when patience runs out or the window changes size. Ctrl-C, Ctrl-D, a
    /// signal and the loss of the terminal are [`Stop::Quit`].
    pub fn key(&mut self, patience: Option<Duration>) -> Result<Option<Key>> {
        let start = Instant::now();
        while patience.is_none_or(|patience| start.elapsed() < patience) {
            if interrupt::is_received() || !stdin().is_terminal() {
                return Err(Stop::Quit);
            }
            if !event::poll(patience.unwrap_or(Duration::MAX).min(SIGNALS_READ_EVERY))? {
                continue;
            }
            match event::read()? {
                Event::Key(key) if key.kind != KeyEventKind::Release => return meaning(key),
                Event::Resize(..) => self.shown.clear(),
                _ => continue,
            }
            break;
        }
        Ok(None)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        execute!(stdout(), cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen)
            .ok();
        terminal::disable_raw_mode().ok();
        interrupt::release();
    }
}

fn meaning(key: KeyEvent) -> Result<Option<Key>> {
    // Windows reports AltGr as Control with Alt, and that types a character.
    let control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    Ok(Some(match key.code {
        KeyCode::Char('c' | 'd') if control => return Err(Stop::Quit),
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char(character) if !control => Key::Char(character),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Esc => Key::Escape,
        KeyCode::F(1) => Key::Char('?'),
        _ => return Ok(None),
    }))
}
