//! The loop that reads one action a line, from a person or from a pipe.

use std::time::Duration;

use mallette_app::requests::play::{HandOver, Pause, Reveal};

use mallette_app::{GameId, Phase};
use mallette_game::Seat;

use super::Play;
use crate::games::Terminal;
use crate::output::{self, clear_screen, duration, note};
use crate::{Result, Stop, out, t, tr};

const TICK_MS: u32 = 5000;

/// What can be typed in any game.
#[derive(Clone, Copy)]
enum Command {
    Help,
    Rules,
    Board,
    Pause,
    Rematch,
    Stop,
    SecondChance,
    Quit,
}

impl Command {
    fn read<G: Terminal>(line: &str) -> Option<Self> {
        let bare = (!G::MOVES_ARE_WORDS || line == "?").then_some(line);
        match line.strip_prefix('/').or(bare)?.to_lowercase().as_str() {
            "?" | "help" | "aide" => Some(Self::Help),
            "rules" | "regles" | "règles" => Some(Self::Rules),
            "board" | "plateau" => Some(Self::Board),
            "pause" => Some(Self::Pause),
            "rematch" | "revanche" => Some(Self::Rematch),
            "stop" | "arreter" | "arrêter" => Some(Self::Stop),
            "back" | "revenir" => Some(Self::SecondChance),
            "quit" | "quitter" | "exit" => Some(Self::Quit),
            _ => None,
        }
    }
}

fn slash<G: Terminal>() -> &'static str {
    if G::MOVES_ARE_WORDS { "/" } else { "" }
}

fn common_commands<G: Terminal>() -> String {
    tr!(
        "Aussi : {0}aide, {0}règles, {0}plateau, {0}pause, {0}arrêter, {0}revenir, {0}quitter.\nChaque coup est enregistré.",
        "Also: {0}help, {0}rules, {0}board, {0}pause, {0}stop, {0}back, {0}quit.\nEvery move is saved.",
        slash::<G>()
    )
}

fn help<G: Terminal>() -> String {
    format!("{}\n{}", G::controls().trim_end(), common_commands::<G>())
}

/// A game's rules, then its controls.
pub fn pages<G: Terminal>() -> String {
    format!("{}\n\n{}", G::rules().trim_end(), help::<G>())
}

/// What a drawing depends on.
#[derive(PartialEq)]
struct Drawn {
    id: GameId,
    revision: u32,
    viewer: Option<Seat>,
}

pub(super) fn run<G: Terminal>(play: &mut Play<G>) -> Result<()> {
    let interactive = play.console.is_interactive();
    if interactive {
        note(&tr!("Tapez {0}aide ou {0}règles.", "Type {0}help or {0}rules.", slash::<G>()));
    }
    if !interactive || play.table().revision == 0 {
        play.unpause()?;
    }
    // A script's game ends with its last move; one that opens a finished game came to review it.
    let leaves_at_the_end = !interactive && !play.table().status.is_over();
    let mut drawn = None;
    loop {
        output::lines(play.take_news())?;
        let phase = play.table().phase;
        if let Phase::Bot { .. } = phase {
            think(play)?;
            continue;
        }
        if let Some(action) = G::unasked(play) {
            play.act(&action)?;
            continue;
        }
        if phase != Phase::Paused {
            draw_if_changed(play, &mut drawn)?;
        }
        if phase == Phase::Over && leaves_at_the_end {
            return Ok(());
        }
        let Some(line) = next_line(play)? else { continue };
        let outcome = match Command::read::<G>(&line) {
            Some(Command::Quit) => return Ok(()),
            Some(Command::Help) => out!("{}", help::<G>()),
            Some(Command::Rules) => out!("{}", G::rules().trim_end()),
            Some(Command::Board) => {
                drawn = None;
                play.tick()
            }
            Some(Command::Pause) => {
                drawn = None;
                pause(play)
            }
            Some(Command::Stop) => play.stop(),
            Some(Command::SecondChance) => play.second_chance(),
            Some(Command::Rematch) if phase == Phase::Over => play.rematch(),
            Some(Command::Rematch) => {
                Err(crate::refused!("La partie n’est pas finie.", "The game is not over."))
            }
            None => go_on(&line, play),
        };
        forgive(outcome)?;
    }
}

/// Says why something was refused, so that play goes on.
fn forgive(outcome: Result<()>) -> Result<()> {
    if let Err(Stop::Refused(cause)) = &outcome {
        note(cause);
        return Ok(());
    }
    outcome
}

fn think<G: Terminal>(play: &mut Play<G>) -> Result<()> {
    let outcome = play.think();
    if outcome.is_ok() || !play.console.is_interactive() {
        return outcome;
    }
    forgive(outcome)?;
    let reply = play.console.line(t("Entrée pour réessayer :", "Enter to try again:"))?;
    if let Some(Command::Quit) = Command::read::<G>(&reply) { Err(Stop::Quit) } else { Ok(()) }
}

fn draw_if_changed<G: Terminal>(play: &Play<G>, drawn: &mut Option<Drawn>) -> Result<()> {
    let table = play.table();
    let now = Some(Drawn { id: table.id, revision: table.revision, viewer: table.viewer });
    if *drawn != now {
        *drawn = now;
        out!("\n{}", G::draw(play).trim_end())?;
        if table.phase == Phase::Over {
            out!("{}", G::result(play))?;
            super::tell_rating_changes(play)?;
        }
    }
    Ok(())
}

fn prompt<G: Terminal>(play: &Play<G>) -> String {
    match play.table().phase {
        Phase::HandOver { next } => {
            tr!("Entrée pour passer la main à {} :", "Enter to hand over to {}:", play.name(next))
        }
        Phase::Curtain { next } => {
            tr!("À {} de jouer. Entrée pour voir :", "{} to play. Enter to look:", play.name(next))
        }
        Phase::Paused => tr!("En pause. Entrée pour reprendre :", "Paused. Enter to go on:"),
        Phase::Over => {
            tr!("{0}revanche ou {0}quitter >", "{0}rematch or {0}quit >", slash::<G>())
        }
        Phase::Turn | Phase::Bot { .. } => {
            let name = play.table().viewer.map(|seat| play.name(seat)).unwrap_or_default();
            match play.clock().filter(|clock| clock.counts_down) {
                Some(clock) => format!("{name} ({}) >", duration(clock.millis.div_ceil(1000))),
                None => format!("{name} >"),
            }
        }
    }
}

/// The next line; `None` if the game has moved on meanwhile, as when the time runs out.
fn next_line<G: Terminal>(play: &mut Play<G>) -> Result<Option<String>> {
    play.console.prompt(&prompt(play));
    let revision = play.table().revision;
    let mut has_failed = false;
    loop {
        let patience = match play.clock().filter(|clock| clock.running) {
            None => Duration::MAX,
            Some(clock) if clock.counts_down && !has_failed => {
                Duration::from_millis(clock.millis.saturating_add(1).min(TICK_MS).into())
            }
            Some(_) => Duration::from_millis(TICK_MS.into()),
        };
        if let Some(line) = play.console.line_within(patience)? {
            return Ok(Some(line));
        }
        let ticked = play.tick();
        if !std::mem::replace(&mut has_failed, ticked.is_err()) {
            forgive(ticked)?;
        }
        if play.table().revision != revision {
            return out!().map(|()| None);
        }
    }
}

fn pause<G: Terminal>(play: &mut Play<G>) -> Result<()> {
    play.send(Pause { id: play.table().id })?;
    if play.console.is_interactive() { clear_screen() } else { Ok(()) }
}

/// Carries out a line that is not a common command.
fn go_on<G: Terminal>(line: &str, play: &mut Play<G>) -> Result<()> {
    let id = play.table().id;
    match play.table().phase {
        Phase::Curtain { next } => {
            clear_screen()?;
            play.send(Reveal { id, seat: next })
        }
        Phase::HandOver { .. } if line.is_empty() => {
            clear_screen()?;
            play.send(HandOver { id })
        }
        Phase::Paused if line.is_empty() => play.unpause(),
        Phase::Paused => play.unpause().and_then(|()| G::typed(line, play)),
        _ if line.is_empty() => Ok(()),
        _ => G::typed(line, play),
    }
}
