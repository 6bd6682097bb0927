//! How the pools of the daily challenges were drawn. They are frozen, so it writes none that exists.

use std::fs;

use mallette_game::{Rng, seeded};
use mallette_lexicon::{Language, Lexicon, WordSet};
use mallette_motus::{Forms, Level, answers};
use mallette_scrabble::engine::top_play;
use mallette_scrabble::{Bag, Board, Rack, Scored, TileSet};
use rand::seq::SliceRandom;

const PUZZLES: usize = 731;
/// On the scale of `Frequency`: a word that most people know.
const KNOWN: u8 = 35;

pub fn run() -> anyhow::Result<()> {
    for (language, tiles) in [(Language::Fr, TileSet::Fr), (Language::En, TileSet::En)] {
        let (lexicon, rng) = (Lexicon::builtin(language), &mut seeded(1));
        for (game, lines) in
            [("motus", words(&lexicon, rng)), ("scrabble", puzzles(&lexicon, tiles, rng))]
        {
            let name = format!("crates/app/src/daily/pools/{game}-{}.txt", language.code());
            let path = crate::in_repository(&name);
            anyhow::ensure!(!path.exists(), "{name} is frozen");
            fs::write(path, lines.join("\n") + "\n")?;
        }
    }
    Ok(())
}

/// The easy answers of six to eight letters, and the medium ones of six and seven.
fn words(lexicon: &Lexicon, rng: &mut Rng) -> Vec<String> {
    let kinds = [
        (6, Level::Easy),
        (7, Level::Easy),
        (8, Level::Easy),
        (6, Level::Medium),
        (7, Level::Medium),
    ];
    let pools =
        kinds.into_iter().flat_map(|(length, level)| answers(lexicon, length, level, Forms::Mixed));
    let mut words: Vec<_> = pools.map(|word| word.to_string()).collect();
    words.shuffle(rng);
    words
}

/// Positions from games played in known words, where no rare word beats the best known one.
fn puzzles(lexicon: &Lexicon, tiles: TileSet, rng: &mut Rng) -> Vec<String> {
    let is_known = |word: &String| {
        let usage = lexicon.usage(word);
        !usage.unkind && usage.frequency.0 >= KNOWN
    };
    let known = WordSet::from_words(lexicon.words().filter(is_known));
    let games = (3..12).cycle().filter_map(|moves| puzzle(lexicon, &known, tiles, moves, rng));
    games.take(PUZZLES).collect()
}

fn puzzle(
    all: &WordSet,
    known: &WordSet,
    tiles: TileSet,
    moves: u8,
    rng: &mut Rng,
) -> Option<String> {
    let (mut bag, mut board) = (Bag::shuffled(&tiles.all(), rng), Board::default());
    let mut rack = bag.refill(Rack::default());
    for _ in 0..moves {
        let play = top_play(&board, &rack, tiles, known)?;
        board.lay(&play.tiles);
        rack = bag.refill(rack.minus(&play.tiles.rack()));
    }
    let Scored { score, main, .. } = top_play(&board, &rack, tiles, known)?;
    let is_worth_finding = score >= 24 && main.word.len() >= 5 && rack.len() == 7;
    if !is_worth_finding || top_play(&board, &rack, tiles, all)?.score != score {
        return None;
    }
    let rack: String = rack.tiles().map(|tile| tile.to_char()).collect();
    let rows: Vec<_> = board.rows().iter().map(|row| shortened(row)).collect();
    Some(format!("{rack} {score} {}", rows.join("/")))
}

fn shortened(row: &str) -> String {
    let run = |run: &[u8]| match run[0] {
        b'.' => run.len().to_string(),
        _ => String::from_utf8_lossy(run).into_owned(),
    };
    row.as_bytes().chunk_by(|a, b| (*a == b'.') == (*b == b'.')).map(run).collect()
}
