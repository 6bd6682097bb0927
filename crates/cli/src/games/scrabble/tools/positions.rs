//! `moves` and `choose`: a position a line, as JSON.

use std::path::PathBuf;

use mallette_game::{Budget, seeded};
use mallette_scrabble::bot::{self, Level, Move, Situation};
use mallette_scrabble::engine::{Found, Generator, Hand, Position};
use mallette_scrabble::{Board, Rack};
use serde::{Deserialize, Serialize};

use super::{Material, level, threads};
use crate::{Console, Result, input, output, refused, t};

#[derive(clap::Args)]
pub struct Moves {
    #[arg(help = file_help())]
    file: Option<PathBuf>,
    #[arg(long, help = t("Seulement le meilleur score", "Only the top score"))]
    best_only: bool,
    #[command(flatten)]
    material: Material,
}

#[derive(clap::Args)]
pub struct Choose {
    #[arg(help = file_help())]
    file: Option<PathBuf>,
    #[arg(long, value_name = "1-6|greedy", value_parser = level, help = t("Le niveau du robot", "The bot’s level"))]
    level: Level,
    #[arg(long, value_name = "N", default_value_t = 1, help = t("La graine du hasard", "The seed of chance"))]
    seed: u64,
    #[arg(long, value_name = "N", help = t("Limite le niveau 6 en nœuds, et non en temps", "Limit level 6 by nodes, not by time"))]
    nodes: Option<u64>,
    #[command(flatten)]
    material: Material,
}

fn file_help() -> &'static str {
    t(
        r#"Une position par ligne : {"board": [15 rangées], "rack": "AEIRST?"}"#,
        r#"A position a line: {"board": [15 rows], "rack": "AEIRST?"}"#,
    )
}

struct Given {
    board: Board,
    rack: Rack,
    lead: i32,
}

fn given(line: &str) -> Result<Given> {
    #[derive(Deserialize)]
    struct Fields {
        board: Vec<String>,
        rack: String,
        scores: Option<[i16; 2]>,
    }
    let Fields { board, rack, scores } = serde_json::from_str(line).map_err(|error| {
        refused!(
            "il faut un objet JSON avec « board » et « rack » ({error})",
            "expected a JSON object with “board” and “rack” ({error})"
        )
    })?;
    let board = Board::from_rows(&board).map_err(|_| {
        refused!(
            "« board » doit avoir 15 rangées de 15 lettres ou points",
            "“board” must have 15 rows of 15 letters or dots"
        )
    })?;
    let rack = rack.parse().ok().filter(|rack: &Rack| (1..=Rack::SIZE).contains(&rack.len()));
    let rack = rack.ok_or_else(|| {
        refused!(
            "« rack » doit avoir de 1 à 7 lettres, avec ? pour un joker",
            "“rack” must have 1 to 7 letters, with ? for a blank"
        )
    })?;
    let [mine, theirs] = scores.unwrap_or_default().map(i32::from);
    Ok(Given { board, rack, lead: mine - theirs })
}

pub fn moves(Moves { file, best_only, material }: Moves, console: &Console) -> Result<()> {
    #[derive(Serialize)]
    struct Counts {
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<usize>,
        best: i32,
        #[serde(skip_serializing_if = "Option::is_none")]
        total: Option<i64>,
    }
    let ((lexicon, set), mut generator) = (material.open(console)?, Generator::default());
    input::each_line(file.as_deref(), |line| {
        let Given { board, rack, .. } = given(line)?;
        let (position, hand) = (Position::new(&board, set, &lexicon), Hand::new(&rack, set));
        output::json(&if best_only {
            let best = generator.best(&position, &hand).map_or(0, |best| best.play.score());
            Counts { count: None, best, total: None }
        } else {
            let scores = generator.all(&position, &hand).iter().map(Found::score);
            let (count, best) = (Some(scores.len()), scores.clone().max().unwrap_or(0));
            Counts { count, best, total: Some(scores.map(i64::from).sum()) }
        })
    })
}

pub fn choose(flags: Choose, console: &Console) -> Result<()> {
    let ((lexicon, set), rng) = (flags.material.open(console)?, &mut seeded(flags.seed));
    input::each_line(flags.file.as_deref(), |line| {
        let Given { board, rack, lead } = given(line)?;
        let situation = Situation { lead, ..Situation::on_board(board, rack, set, 1) };
        let timed = || Budget::timed(threads()).within(bot::EFFORT);
        let budget = flags.nodes.map_or_else(timed, Budget::counted);
        let chosen = bot::choose(&situation, flags.level, &lexicon, rng, &budget);
        let text = match chosen {
            Move::Play(play) => {
                play.scored(&situation.board, set).map(|play| play.play().written(set.notation()))
            }
            Move::Exchange(tiles) => Some(format!("exchange {tiles}")),
            Move::Pass => None,
        };
        let text = text.as_deref().unwrap_or("pass");
        output::json(&serde_json::json!({ "move": text, "score": chosen.score() }))
    })
}
