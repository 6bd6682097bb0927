//! Games played full-screen, with single keys.
//!
//! A game implements [`Board`] and calls [`run`] from [`crate::games::Terminal::full_screen`].
//! The loop looks after bots, clocks, the curtain, the help pages, the rematch and leaving.

mod raw;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossterm::style::Stylize;
use mallette_app::Phase;
use mallette_app::requests::play::{HandOver, Pause, Reveal};
pub use raw::Key;
use raw::Screen;

use crate::games::Terminal;
use crate::output::{inert, paint};
use crate::play::Play;
use crate::{Result, Stop, out, t, tr};

/// How often the screen is drawn while a clock runs or something moves.
const FRAME: Duration = Duration::from_millis(50);
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(5);

/// What a game draws and does with keys. It holds the cursor or the draft, never a rule, and is
/// made anew for a rematch.
pub trait Board<G: Terminal> {
    /// How long people get to see a move before a bot answers it.
    const BOT_PAUSE: Duration = Duration::from_millis(300);

    fn new(play: &Play<G>) -> Self;

    /// Up to 19 lines of 78 columns fit the usual terminal. Colour them with [`paint`].
    fn draw(&mut self, play: &Play<G>) -> Vec<String>;

    /// One short line that recalls the keys in use.
    fn keys(&self, play: &Play<G>) -> String;

    /// Gets every key but Escape, `?` and, once the game is over, `r`. The message of a
    /// [`Stop::Refused`] is shown until the next key.
    fn press(&mut self, key: Key, play: &mut Play<G>) -> Result<()>;

    /// Whether the next drawing will differ even if nothing happens.
    fn is_moving(&self) -> bool {
        false
    }
}

/// Plays until the player leaves. A finished game stays on the ordinary screen.
pub fn run<G: Terminal, B: Board<G>>(play: &mut Play<G>) -> Result<()> {
    if play.table().revision == 0 {
        play.unpause()?;
    }
    let mut on_screen = GameOnScreen {
        screen: Screen::enter()?,
        board: B::new(play),
        play,
        typed_ahead: VecDeque::new(),
        message: None,
        changed_at: Instant::now(),
    };
    let outcome = on_screen.go();
    drop(on_screen);
    if play.table().phase == Phase::Over {
        out!("{}\n{}", G::draw(play).trim_end(), G::result(play))?;
        crate::play::tell_rating_changes(play)?;
    }
    outcome
}

struct GameOnScreen<'p, 'c, G: Terminal, B> {
    play: &'p mut Play<'c, G>,
    screen: Screen,
    board: B,
    /// Keys pressed while a bot was about to play.
    typed_ahead: VecDeque<Key>,
    /// The last refusal.
    message: Option<String>,
    changed_at: Instant,
}

impl<G: Terminal, B: Board<G>> GameOnScreen<'_, '_, G, B> {
    fn go(&mut self) -> Result<()> {
        // After a failure, bots and clocks wait for a key rather than retry in a loop.
        let mut has_failed = false;
        loop {
            self.play.take_news();
            self.draw()?;
            let bot_plays = matches!(self.play.table().phase, Phase::Bot { .. });
            let ticks = self.play.clock().is_some_and(|clock| clock.running);
            let patience = (bot_plays || ticks || self.board.is_moving()).then_some(FRAME);
            let waiting = if bot_plays { None } else { self.typed_ahead.pop_front() };
            let key = if waiting.is_some() { waiting } else { self.screen.key(patience)? };

            let revision = self.play.table().revision;
            let outcome = match key {
                Some(Key::Escape) => return Ok(()),
                Some(key) => {
                    (self.message, has_failed) = (None, false);
                    self.press(key)
                }
                None if has_failed => Ok(()),
                None => self.let_time_pass().inspect_err(|_| has_failed = true),
            };
            match outcome {
                Err(Stop::Refused(cause)) => self.message = Some(cause),
                other => other?,
            }
            if self.play.table().revision != revision {
                (self.message, self.changed_at) = (None, Instant::now());
            }
        }
    }

    fn let_time_pass(&mut self) -> Result<()> {
        let idle = self.changed_at.elapsed();
        let is_due = |clock: mallette_app::ClockView| {
            clock.running && (idle >= CLOCK_SAVED_EVERY || clock.counts_down && clock.millis == 0)
        };
        match self.play.table().phase {
            Phase::Bot { .. } if idle >= B::BOT_PAUSE => self.play.think(),
            _ if self.play.clock().is_some_and(is_due) => {
                self.changed_at = Instant::now();
                self.play.tick()
            }
            _ => Ok(()),
        }
    }

    fn press(&mut self, key: Key) -> Result<()> {
        let id = self.play.table().id;
        match (self.play.table().phase, key) {
            (phase, Key::Char('?')) => {
                self.play.send(Pause { id })?;
                self.help()?;
                if phase == Phase::Paused { Ok(()) } else { self.play.unpause() }
            }
            (Phase::Over, Key::Char('r' | 'R')) => {
                self.play.rematch()?;
                self.board = B::new(self.play);
                Ok(())
            }
            (Phase::Over | Phase::Turn, _) => self.board.press(key, self.play),
            (Phase::Bot { .. }, _) => {
                self.typed_ahead.push_back(key);
                Ok(())
            }
            (Phase::HandOver { next } | Phase::Curtain { next }, Key::Enter) => {
                self.play.send(HandOver { id })?;
                self.play.send(Reveal { id, seat: next })
            }
            (Phase::Paused, Key::Enter) => self.play.unpause(),
            _ => Ok(()),
        }
    }

    fn draw(&mut self) -> Result<()> {
        let phase = self.play.table().phase;
        let mut lines = vec![paint(G::title().bold()), String::new()];
        if phase != Phase::Paused {
            lines.extend(self.board.draw(self.play));
        }
        let status = match phase {
            Phase::Turn => String::new(),
            Phase::Bot { seat } => tr!("{} réfléchit…", "{} is thinking…", self.play.name(seat)),
            Phase::HandOver { next } | Phase::Curtain { next } => {
                tr!("À {} de jouer : Entrée.", "{} to play: press Enter.", self.play.name(next))
            }
            Phase::Paused => tr!("En pause. Entrée pour reprendre.", "Paused. Enter to go on."),
            Phase::Over => G::result(self.play),
        };
        let status = self.message.as_ref().map_or(status.bold(), |cause| inert(cause).red());
        let keys = [
            self.board.keys(self.play),
            if phase == Phase::Over { t("r revanche", "r rematch") } else { "" }.to_owned(),
            tr!("? aide · Échap quitter", "? help · Esc quit"),
        ];
        let keys: Vec<_> = keys.into_iter().filter(|keys| !keys.is_empty()).collect();
        self.screen.draw(&lines, &[String::new(), paint(status), paint(keys.join(" · ").dim())])
    }

    fn help(&mut self) -> Result<()> {
        let pages = format!("{}\n\n{}", G::rules().trim_end(), G::controls().trim_end());
        let lines: Vec<_> = pages.lines().map(str::to_owned).collect();
        let keys = t("↑ ↓ défiler · Entrée revenir", "↑ ↓ scroll · Enter back");
        let footer = [String::new(), paint(keys.dim())];
        let mut top = 0usize;
        loop {
            top = top.min((lines.len() + footer.len()).saturating_sub(Screen::height()));
            self.screen.draw(&lines[top.min(lines.len())..], &footer)?;
            match self.screen.key(None)? {
                Some(Key::Up) => top = top.saturating_sub(1),
                Some(Key::Down) => top += 1,
                Some(_) => return Ok(()),
                None => {}
            }
        }
    }
}
