//! The score sheet in sentences.

use mallette_scrabble::{Adjustment, Deed, Round, Scored, ScoredWord, Scrabble, Turn, View};

use super::refusal::not_in_dictionary;
use crate::commands::words::definition;
use crate::play::Play;
use crate::{t, tr};

/// The lines written since `before`.
pub fn since(before: &View, play: &Play<Scrabble>) -> Option<String> {
    if play.view().turns.len() < before.turns.len() {
        return Some(tr!("Coup repris.", "Move taken back."));
    }
    let mut lines = sheet(before.turns.len(), before.rounds.len(), play);
    let view = play.view();
    for top in view.rounds.iter().skip(before.rounds.len()).flat_map(|round| &round.top) {
        lines.extend(definition(&top.main.folded(), &view.lexicon, play.console).ok());
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// The sheet from that turn and that round on.
pub fn sheet(turns: usize, rounds: usize, play: &Play<Scrabble>) -> Vec<String> {
    let view = play.view();
    let rounds = view.rounds.iter().skip(rounds).flat_map(|closed| round(closed, play));
    rounds.chain(view.turns.iter().skip(turns).map(|line| turn(line, play))).collect()
}

fn round(round: &Round, play: &Play<Scrabble>) -> Vec<String> {
    let mut lines: Vec<_> = round.turns.iter().map(|answer| turn(answer, play)).collect();
    if let Some(top) = &round.top {
        let (rack, top_play, points) = (round.rack, written(top, play.view()), points(top.score));
        lines.push(tr!(
            "Top de {rack} : {top_play}, {points}.",
            "Top for {rack}: {top_play}, {points}."
        ));
    }
    lines
}

fn turn(turn: &Turn, play: &Play<Scrabble>) -> String {
    let (name, view) = (play.name(turn.seat), play.view());
    match &turn.deed {
        Deed::Played { play } => {
            let (word, points, sum) = (written(play, view), points(turn.score), arithmetic(play));
            tr!(
                "{name} joue {word} : {points}.\n  {sum}",
                "{name} plays {word}: {points}.\n  {sum}"
            )
        }
        Deed::Exchanged { count: 1, .. } => {
            tr!("{name} échange 1 lettre.", "{name} exchanges 1 tile.")
        }
        Deed::Exchanged { count, .. } => {
            tr!("{name} échange {count} lettres.", "{name} exchanges {count} tiles.")
        }
        Deed::Passed => tr!("{name} passe.", "{name} passes."),
        Deed::TimedOut => tr!("{name} n’a plus de temps.", "{name} is out of time."),
        Deed::Rejected { words, .. } => {
            tr!("{} {name} ne marque rien.", "{} {name} scores nothing.", not_in_dictionary(words))
        }
        Deed::Withdrawn { play } => {
            tr!("{name} retire {}.", "{name} withdraws {}.", written(play, view))
        }
        Deed::Adjusted { reason, tiles } => {
            let reason = match reason {
                Adjustment::RackLeft => tr!("lettres restantes {tiles}", "tiles left {tiles}"),
                Adjustment::WentOut => {
                    tr!("lettres des autres {tiles}", "the others’ tiles {tiles}")
                }
                Adjustment::Challenge => tr!("contestation", "challenge"),
                Adjustment::Time => tr!("temps", "time"),
            };
            format!("{name} {:+} ({reason}).", turn.score)
        }
        Deed::Resigned => tr!("{name} abandonne.", "{name} resigns."),
    }
}

/// As it would be typed.
pub fn written(play: &Scored, view: &View) -> String {
    play.play().written(view.tiles.notation())
}

pub fn points(score: i32) -> String {
    let is_plural = t(score.abs() > 1, score.abs() != 1);
    format!("{score} point{}", if is_plural { "s" } else { "" })
}

/// `DEPIT (2×2+1+3+1+1)×2 = 20`, for each word.
pub fn arithmetic(play: &Scored) -> String {
    let mut parts: Vec<_> = play.words().map(word_sum).collect();
    if play.is_scrabble() {
        parts.push(format!("{} +{}", t("scrabble", "bingo"), play.bonus));
    }
    parts.join(" · ")
}

fn word_sum(word: &ScoredWord) -> String {
    let letters = word.letters.iter().map(|letter| match letter.multiplier {
        1 => letter.value.to_string(),
        times => format!("{}×{times}", letter.value),
    });
    let sum = letters.collect::<Vec<_>>().join("+");
    match word.multiplier {
        1 => format!("{} {sum} = {}", word.word, word.score),
        times => format!("{} ({sum})×{times} = {}", word.word, word.score),
    }
}
