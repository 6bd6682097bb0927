//! The UCI protocol. It is read by programs, so it is in English whatever the language.

use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::Instant;

use mallette_chess::engine::{
    Engine, Level, MOST_TABLE_KILOBYTES, Scope, Score, Thought, opening_move,
};
use mallette_chess::{Line, Position, Side, time_for_move};
use mallette_game::{Budget, Effort, Rng, seeded};

use crate::output::quoted;
use crate::{Result, Stop, input, out};

const USUAL_MEGABYTES: usize = 12;
/// Deeper counts would take days.
const MAX_PERFT_DEPTH: u8 = 10;
const COMMANDS: [&str; 11] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
];

/// What a search takes to its thread and gives back.
struct Mind {
    engine: Engine,
    rng: Rng,
}

struct Thinking {
    thread: JoinHandle<Mind>,
    stop: Arc<AtomicBool>,
    is_endless: bool,
}

struct Uci {
    /// `None` after a position that was refused.
    line: Option<Line>,
    level: Level,
    megabytes: usize,
    own_book: bool,
    /// 0 for a new one each game.
    seed: u64,
    mind: Option<Mind>,
    thinking: Option<Thinking>,
}

pub(super) fn run() -> Result<()> {
    let mut uci = Uci {
        line: Some(Line::default()),
        level: Level::STRONGEST,
        megabytes: USUAL_MEGABYTES,
        own_book: true,
        seed: 0,
        mind: None,
        thinking: None,
    };
    let outcome = input::each_line(None, |line| uci.obey(line));
    // At the end of a script, its last search still gives its answer.
    uci.finish(outcome.is_err());
    outcome
}

/// The word after `key`, as a number.
fn value<T: FromStr>(words: &[&str], key: &str) -> Option<T> {
    words.iter().skip_while(|word| **word != key).nth(1)?.parse().ok()
}

impl Uci {
    fn obey(&mut self, command: &str) -> Result<()> {
        // The protocol has an engine skip the words that it does not know.
        let words = command.split_whitespace().skip_while(|word| !COMMANDS.contains(word));
        match words.collect::<Vec<_>>()[..] {
            ["uci", ..] => identify(),
            ["isready", ..] => out!("readyok"),
            ["quit", ..] => Err(Stop::Quit),
            ["debug" | "register", ..] => Ok(()),
            ["stop" | "ponderhit", ..] => {
                self.finish(true);
                Ok(())
            }
            ["ucinewgame", ..] => {
                self.forget();
                Ok(())
            }
            ["setoption", "name", ref rest @ ..] => {
                let mut parts = rest.splitn(2, |word| *word == "value").map(|part| part.join(" "));
                let [name, value] = [(); 2].map(|()| parts.next().unwrap_or_default());
                if self.set(&name, &value).is_some() {
                    return Ok(());
                }
                out!("info string no option {} with the value {}", quoted(&name), quoted(&value))
            }
            ["position", ref rest @ ..] => {
                let line = position(rest);
                self.line = line.clone().ok();
                line.map(drop).or_else(|cause| out!("info string {cause}"))
            }
            ["go", ref rest @ ..] => self.go(rest),
            _ => out!("info string unknown command {}", quoted(command)),
        }
    }

    /// Waits for the search under way, which is stopped first if asked, or if it would never end.
    fn finish(&mut self, at_once: bool) {
        let Some(Thinking { thread, stop, is_endless }) = self.thinking.take() else { return };
        stop.store(at_once || is_endless, Ordering::Relaxed);
        thread.thread().unpark();
        self.mind = thread.join().ok();
    }

    fn forget(&mut self) {
        self.finish(false);
        self.mind = None;
    }

    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        match name.to_lowercase().as_str() {
            "level" => self.level = Level::new(value.parse().ok()?)?,
            "hash" => {
                self.megabytes = value.parse::<usize>().ok()?.clamp(1, MOST_TABLE_KILOBYTES / 1024)
            }
            "ownbook" => self.own_book = value.to_lowercase().parse().ok()?,
            "seed" => self.seed = value.parse().ok()?,
            _ => return None,
        }
        self.forget();
        Some(())
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        self.finish(false);
        let started = Instant::now();
        let Some(line) = self.line.clone() else { return out!("bestmove 0000") };
        if words.first() == Some(&"perft") {
            return perft(line.now(), value(words, "perft"));
        }
        let Limits { scope, budget, is_endless, is_analysis } =
            Limits::read(words, line.now().turn());
        let stop = Arc::new(AtomicBool::new(false));
        let budget = budget.stopped_by(stop.clone());
        let (level, uses_book) = (self.level, self.own_book && !is_analysis);
        let mut mind = self.mind.take().unwrap_or_else(|| Mind {
            engine: Engine::new(self.megabytes * 1024),
            rng: seeded(if self.seed == 0 { RandomState::new().hash_one(0) } else { self.seed }),
        });

        let thread = std::thread::spawn(move || {
            let Mind { engine, rng } = &mut mind;
            let known = uses_book.then(|| opening_move(line.now(), level, rng)).flatten();
            let mut report = |thought: &Thought| drop(inform(thought, started));
            let best = known.or_else(|| {
                Some(engine.play(&line, level, &scope, rng, &budget, &mut report)?.best)
            });
            while is_endless && !budget.is_cancelled() {
                std::thread::park();
            }
            // A closed output ends the session at its next command.
            out!("bestmove {}", best.map_or("0000".to_owned(), String::from)).ok();
            mind
        });
        self.thinking = Some(Thinking { thread, stop, is_endless });
        Ok(())
    }
}

struct Limits {
    scope: Scope,
    budget: Budget,
    is_endless: bool,
    /// A search was asked for, and not just a move.
    is_analysis: bool,
}

impl Limits {
    /// With no limit at all, the engine takes its usual second.
    fn read(words: &[&str], turn: Side) -> Self {
        let millis = |key| value::<i64>(words, key).map(|ms| ms.clamp(0, u32::MAX.into()) as u32);
        let (time, increment) =
            if turn == Side::White { ("wtime", "winc") } else { ("btime", "binc") };
        let on_clock =
            |left| time_for_move(left, millis(increment).unwrap_or(0), value(words, "movestogo"));
        let time = millis("movetime").or(millis(time).map(on_clock));
        let mate =
            value::<u32>(words, "mate").map(|moves| moves.saturating_mul(2).saturating_add(6));
        let (depth, nodes) = (value(words, "depth").or(mate), value(words, "nodes"));
        let is_endless = words.contains(&"infinite") || words.contains(&"ponder");
        let is_counted = is_endless || depth.is_some() || nodes.is_some();

        let listed = words.iter().skip_while(|word| **word != "searchmoves").skip(1);
        let scope = Scope {
            depth: depth.map_or(u8::MAX, |depth| depth.try_into().unwrap_or(u8::MAX)),
            nodes: nodes.unwrap_or(u64::MAX),
            among: listed.map_while(|word| word.parse().ok()).collect(),
            hurry: !is_endless && !words.contains(&"depth"),
        };
        let budget = match time {
            Some(millis) => Budget::timed(1).within(Effort { millis, ..Effort::default() }),
            None if is_counted => Budget::counted(scope.nodes),
            None => Budget::timed(1).within(Effort::default()),
        };
        Self { is_analysis: is_counted || !scope.among.is_empty(), scope, budget, is_endless }
    }
}

fn identify() -> Result<()> {
    let (levels, megabytes) = (Level::STRONGEST.number(), MOST_TABLE_KILOBYTES / 1024);
    out!(
        "id name Mallette {}\nid author Mallette\n\
         option name Level type spin default {levels} min 1 max {levels}\n\
         option name Hash type spin default {USUAL_MEGABYTES} min 1 max {megabytes}\n\
         option name OwnBook type check default true\n\
         option name Seed type spin default 0 min 0 max {}\nuciok",
        env!("CARGO_PKG_VERSION"),
        i32::MAX
    )
}

fn position(words: &[&str]) -> std::result::Result<Line, String> {
    let mut parts = words.split(|word| *word == "moves");
    let start = match parts.next().unwrap_or_default() {
        ["startpos"] => Position::default(),
        ["fen", fen @ ..] => {
            fen.join(" ").parse().map_err(|fault| format!("invalid FEN: {fault:?}"))?
        }
        _ => return Err("expected startpos or fen".to_owned()),
    };
    let mut line = Line::new(start);
    for word in parts.flatten() {
        if !word.to_lowercase().parse().is_ok_and(|mv| line.play(mv)) {
            return Err(format!("illegal move {}", quoted(word)));
        }
    }
    Ok(line)
}

fn perft(position: &Position, depth: Option<u8>) -> Result<()> {
    let Some(depth) = depth.filter(|depth| *depth <= MAX_PERFT_DEPTH) else {
        return out!("info string perft takes a depth from 0 to {MAX_PERFT_DEPTH}");
    };
    let mut total = u64::from(depth == 0);
    for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
        let leaves = position.play(mv).map_or(0, |next| next.perft(depth - 1));
        out!("{mv}: {leaves}")?;
        total += leaves;
    }
    out!("\nNodes searched: {total}")
}

fn inform(Thought { best, sequel, score, depth, nodes }: &Thought, started: Instant) -> Result<()> {
    let score = match score {
        Score::Centipawns { value } => format!("cp {value}"),
        Score::Mate { moves } => format!("mate {moves}"),
    };
    let time = started.elapsed();
    let speed = (*nodes as f64 / time.as_secs_f64().max(1e-6)) as u64;
    let line: Vec<_> = [best].into_iter().chain(sequel).map(ToString::to_string).collect();
    out!(
        "info depth {depth} score {score} nodes {nodes} nps {speed} time {} pv {}",
        time.as_millis(),
        line.join(" ")
    )
}
