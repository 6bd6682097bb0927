//! What stands around the board: scores, bag and rack.

use crossterm::style::Stylize;
use mallette_app::requests::scrabble::ToppingTarget;
use mallette_game::Seat;
use mallette_scrabble::{End, Mode, Placement, Rack, Scrabble, View};

use super::board;
use crate::output::paint;
use crate::play::Play;
use crate::{t, tr};

pub fn draw(play: &Play<Scrabble>) -> String {
    let view = play.view();
    let mut lines = vec![board::draw(&view.board, last_play(view), view.tiles.notation())];
    lines.push(format!("\n{}", scores(play)));
    if view.end.is_some() {
        return lines.join("\n");
    }
    lines.push(match view.mode {
        Mode::Duplicate { .. } => {
            tr!("Coup {} · sac : {}", "Round {} · bag: {}", view.rounds.len() + 1, view.bag)
        }
        Mode::Puzzle { .. } => tr!("Trouvez le meilleur coup.", "Find the top play."),
        _ => tr!("Sac : {}", "Bag: {}", view.bag),
    });
    lines.extend(
        target(play).map(|top| tr!("Top à trouver : {top} points.", "Top to find: {top} points.")),
    );
    if let (Some(seat), Some(rack)) = (view.seat, &view.rack) {
        lines.push(rack_lines(&play.name(seat), rack, view));
    }
    if let Some(dispute) = &view.dispute {
        let words = dispute.words.join(", ");
        lines.push(tr!("Hors du dictionnaire : {words}.", "Not in the dictionary: {words}."));
        lines.push(tr!(
            "Tapez « accepter {} », ou « passer » pour perdre le tour.",
            "Type “accept {}”, or “pass” to lose the turn.",
            dispute.words.join(" ")
        ));
    }
    lines.join("\n")
}

/// The score that ends this round of a topping.
pub fn target(play: &Play<Scrabble>) -> Option<i32> {
    play.request(ToppingTarget { id: play.table().id }).ok()
}

fn last_play(view: &View) -> Option<&Placement> {
    let top = view.rounds.last().and_then(|round| round.top.as_ref());
    let play = top.or_else(|| view.turns.iter().rev().find_map(|turn| turn.play()));
    play.map(|play| &play.tiles)
}

fn scores(play: &Play<Scrabble>) -> String {
    let view = play.view();
    let seats = Seat::all(view.players.len()).zip(&view.players);
    let mut scores: Vec<_> = seats
        .map(|(seat, player)| {
            let remark = match player.percent {
                _ if player.resigned => t(" (abandon)", " (resigned)").to_owned(),
                Some(percent) => tr!(" ({percent} %)", " ({percent}%)"),
                None => String::new(),
            };
            format!("{} {}{remark}", play.name(seat), player.score)
        })
        .collect();
    if !view.rounds.is_empty() {
        scores.push(format!("top {}", view.top_total));
    }
    scores.join(" · ")
}

fn rack_lines(name: &str, rack: &Rack, view: &View) -> String {
    let tiles: Vec<_> = rack.tiles().map(|tile| tile.to_string()).collect();
    let values: Vec<_> = rack.tiles().map(|tile| view.tiles.value(tile).to_string()).collect();
    let (tiles, values) = (paint(tiles.join(" ").bold()), values.join(" "));
    if !matches!(view.mode, Mode::Classic { .. }) {
        return tr!("Tirage : {tiles}   (valeurs {values})", "Rack: {tiles}   (values {values})");
    }
    let elides = name.starts_with(|first| "AEIOUÉÈÎaeioué".contains(first));
    let of = if elides { "d’" } else { "de " };
    tr!(
        "Lettres {of}{name} : {tiles}   (valeurs {values})",
        "{name}’s rack: {tiles}   (values {values})"
    )
}

pub fn result(play: &Play<Scrabble>) -> String {
    let view = play.view();
    let cause = match view.end {
        Some(End::WentOut { seat }) => {
            tr!("{} a posé toutes ses lettres. ", "{} has gone out. ", play.name(seat))
        }
        Some(End::CannotRefill { seat }) => tr!(
            "{} ne peut plus compléter son chevalet. ",
            "{} cannot refill to seven. ",
            play.name(seat)
        ),
        Some(End::Stalled) => tr!("Trois tours sans un mot. ", "Three rounds with no word. "),
        _ => String::new(),
    };
    let verdict = match &view.players[..] {
        [alone] if !alone.resigned => match alone.percent {
            Some(percent) => tr!("{percent} % du top.", "{percent}% of the top."),
            None => tr!("Score final : {}.", "Final score: {}.", alone.score),
        },
        _ => play.verdict(),
    };
    let assisted = if view.assisted { t(" (partie assistée)", " (assisted game)") } else { "" };
    format!("{cause}{verdict}{assisted}")
}
