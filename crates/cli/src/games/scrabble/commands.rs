//! What a typed line asks for.

use mallette_lexicon::Ruling;
use mallette_scrabble::coach::Question;
use mallette_scrabble::{Action, Answer, Placement, Query, Refusal, Scrabble, Tile, typed};

use super::{hints, news, refusal, review};
use crate::commands::words;
use crate::console::not_understood;
use crate::play::Play;
use crate::{Result, Stop, out, output, refused, t, tr};

pub fn run(line: &str, play: &mut Play<Scrabble>) -> Result<()> {
    let parts: Vec<_> = line.split_whitespace().collect();
    let Some((first, rest)) = parts.split_first() else { return Ok(()) };
    let command = mallette_lexicon::fold(first).unwrap_or_default();
    match (command.as_str(), rest) {
        ("PASS" | "PASSER" | "PASSE", []) => play.act(&Action::Pass),
        ("EXCHANGE" | "ECHANGER" | "ECHANGE" | "CHANGER", tiles) => {
            let tiles = typed::tiles(&tiles.concat()).map_err(stop)?.into_iter().collect();
            play.act(&Action::Exchange { tiles })
        }
        ("RESIGN" | "ABANDONNER" | "ABANDON", []) => {
            confirmed(play, t("Abandonner la partie ?", "Resign the game?"), &Action::Resign)
        }
        ("UNDO" | "ANNULER" | "REPRENDRE", []) => take_back(play),
        ("TRY" | "ESSAI", [start, word]) => preview(placement(start, word, play)?, play),
        ("MOVES" | "COUPS", []) => output::lines(news::sheet(0, 0, play)),
        ("BAG" | "SAC", []) => unseen(play),
        ("HINT" | "INDICE", []) => hints::give(Question::Hint, play),
        ("WORDS" | "MOTS", []) => hints::give(Question::RackWords, play),
        ("PLACE" | "PLACER", [word]) => {
            hints::give(Question::Places { word: (*word).into() }, play)
        }
        ("REVIEW" | "BILAN", []) => review::summary(play),
        ("REVIEW" | "BILAN", [number]) => review::detail(number, play),
        ("LEARN" | "APPRENDRE", []) => review::learn(play),
        ("RETRY" | "REJOUER", [number]) => review::retry(number, play),
        ("DEFINE" | "DEFINIR", [word]) => out!("{}", definition(word, play)?),
        ("ACCEPT" | "ACCEPTER", [_, ..]) => rule(rest, true, play),
        ("BAN" | "BANNIR", [_, ..]) => rule(rest, false, play),
        (_, [word]) => lay(placement(first, word, play)?, play),
        _ => Err(not_understood(line)),
    }
}

fn stop(cause: Refusal) -> Stop {
    Stop::Refused(refusal::words(&cause))
}

fn placement(start: &str, word: &str, play: &Play<Scrabble>) -> Result<Placement> {
    let view = play.view();
    if view.end.is_some() {
        return Err(stop(Refusal::GameIsOver));
    }
    typed::play(start, word, &view.board, &view.rack.unwrap_or_default(), view.tiles).map_err(stop)
}

/// People at a terminal may rule on a strict word before it costs the turn; a script is not asked.
fn lay(tiles: Placement, play: &mut Play<Scrabble>) -> Result<()> {
    let score = play.view().board.score(&tiles, play.view().tiles).map(|scored| scored.score);
    if let Some((score, top)) =
        score.ok().zip(super::screen::target(play)).filter(|(score, top)| score < top)
    {
        return Err(refused!(
            "Ce coup vaut {score} : le top en vaut {top}.",
            "That play scores {score}: the top scores {top}."
        ));
    }
    play.act(&Action::Play { tiles, appeal: play.console.is_interactive() })?;
    match &play.view().dispute {
        Some(dispute) => out!("{}", refusal::not_in_dictionary(&dispute.words)),
        None => Ok(()),
    }
}

fn preview(tiles: Placement, play: &Play<Scrabble>) -> Result<()> {
    match play.ask(&Query::Preview { tiles })? {
        Answer::Preview { play, bad_words } => {
            out!("{} · {}", news::arithmetic(&play), news::points(play.score))?;
            let bad_words = bad_words.filter(|words| !words.is_empty());
            output::lines(bad_words.map(|words| refusal::not_in_dictionary(&words)))
        }
        Answer::Misplaced { refusal } => Err(stop(refusal)),
        Answer::Coach { .. } => Ok(()),
    }
}

fn confirmed(play: &mut Play<Scrabble>, question: &str, action: &Action) -> Result<()> {
    if play.console.confirm(question, !play.console.is_interactive())? {
        play.act(action)
    } else {
        Err(refused!("La partie continue.", "The game goes on."))
    }
}

/// Where the device follows the turn, the move to take back is the last that a person made.
fn take_back(play: &mut Play<Scrabble>) -> Result<()> {
    let table = play.table();
    let is_person = |index: usize| table.seats[index].bot.is_none();
    let people = (0..table.seats.len()).filter(|index| is_person(*index)).count();
    let last = play.view().turns.iter().rev().find(|turn| is_person(turn.seat.index()));
    let is_open = table.curtain != Some(true);
    let seat = last.map(|turn| turn.seat).filter(|_| is_open);
    let question = t("Tout le monde est d’accord ?", "Does everyone agree?");
    if people > 1 && !play.console.confirm(question, !play.console.is_interactive())? {
        return Err(refused!("Le coup reste joué.", "The move stands."));
    }
    play.act_as(seat, &Action::TakeBack)
}

fn unseen(play: &Play<Scrabble>) -> Result<()> {
    let unseen = play.view().unseen;
    let kinds = Tile::all().filter(|tile| unseen.count(*tile) > 0);
    let counts: Vec<_> = kinds.map(|tile| format!("{tile}×{}", unseen.count(tile))).collect();
    out!("{}", tr!("Non vues ({}) : {}", "Unseen ({}): {}", unseen.len(), counts.join(" ")))
}

fn definition(word: &str, play: &Play<Scrabble>) -> Result<String> {
    words::definition(word, &play.view().lexicon, play.console)
}

/// Rules for this game, and for good if the line ends with `!`.
fn rule(typed: &[&str], valid: bool, play: &mut Play<Scrabble>) -> Result<()> {
    let typed = typed.join(" ");
    let ruled: Vec<_> = typed.trim_end_matches('!').split_whitespace().map(str::to_owned).collect();
    play.act(&Action::Rule { words: ruled.clone(), valid })?;
    let view = play.view();
    if typed.ends_with('!') {
        let ruling = Some(if valid { Ruling::Accepted } else { Ruling::Banned });
        ruled.iter().try_for_each(|word| words::rule(word, &view.lexicon, ruling, play.console))?;
    }
    let accepted = |word: &String| view.house.accepted.contains(word);
    match view.dispute.clone().filter(|dispute| dispute.words.iter().all(accepted)) {
        Some(dispute) => play.act(&Action::play(dispute.play.tiles)),
        None => out!("{}", t("C’est noté.", "Noted.")),
    }
}
