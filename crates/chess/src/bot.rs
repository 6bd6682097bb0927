//! The bot at the table: its time, its moves, and its answer to an offer.

use mallette_game::{Budget, Effort, Rng};

use crate::engine::{Engine, Level, Scope, opening_move};
use crate::{Action, Line, Side, View};

const TABLE_KILOBYTES: usize = 12 * 1024;
/// Before this move, the bot takes a draw only if it stands worse.
const PLAYS_ON_UNTIL: u16 = 30;

/// One second, or less when its clock is low.
pub(crate) fn effort(view: &View) -> Effort {
    let full = Effort::default();
    let (Some(control), Some(left_ms)) = (view.control, view.left_ms) else { return full };
    let millis = time_for_move(left_ms[view.diagram().turn], 1000 * control.increment, None);
    let millis = millis.min(full.millis);
    Effort { millis, nodes: full.nodes * u64::from(millis) / u64::from(full.millis) }
}

/// The milliseconds to spend on one move out of those left on a clock.
pub fn time_for_move(left_ms: u32, increment_ms: u32, moves_to_go: Option<u32>) -> u32 {
    let share = left_ms / moves_to_go.unwrap_or(30).clamp(1, 30);
    share.saturating_add(increment_ms / 4 * 3).min(left_ms / 2).max(1)
}

pub(crate) fn choose(view: &View, level: Level, rng: &mut Rng, budget: &Budget) -> Option<Action> {
    let line = view.line()?;
    if let Some(offerer) = view.offer {
        let accepts = wants_draw(&line, !offerer, budget);
        return Some(if accepts { Action::AcceptDraw } else { Action::DeclineDraw });
    }
    let mv = opening_move(line.now(), level, rng).or_else(|| {
        let mut engine = Engine::new(if level == Level::STRONGEST { TABLE_KILOBYTES } else { 1 });
        Some(engine.play(&line, level, &Scope::default(), rng, budget, &mut |_| ())?.best)
    })?;
    Some(Action::Move { mv })
}

fn wants_draw(line: &Line, side: Side, budget: &Budget) -> bool {
    let scope = Scope { depth: 8, ..Scope::default() };
    let thought = Engine::new(1024).analyse(line, &scope, budget);
    let for_mover = thought.map_or(0, |thought| thought.score.centipawns());
    let lead = if side == line.now().turn() { for_mover } else { -for_mover };
    lead <= if line.now().move_number() < PLAYS_ON_UNTIL { -100 } else { 20 }
}
