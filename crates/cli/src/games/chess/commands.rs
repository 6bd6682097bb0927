//! What a player can type during a game.

use mallette_app::requests::chess::ChessHint;
use mallette_chess::{Action, Chess, Position, Refusal, Side, Square};

use super::{board, letters, review, wording};
use crate::output::{self, quoted};
use crate::play::Play;
use crate::{Result, Stop, out, refused, t, tr};

pub(super) fn typed(line: &str, play: &mut Play<Chess>) -> Result<()> {
    match line.to_lowercase().as_str() {
        "undo" | "takeback" | "annuler" | "reprendre" => take_back(play),
        "draw" | "nulle" if play.view().offer.is_none() => play.act(&Action::OfferDraw),
        "draw" | "nulle" | "accept" | "accepter" => play.act(&Action::AcceptDraw),
        "decline" | "refuser" => play.act(&Action::DeclineDraw),
        "resign" | "abandon" | "abandonner" => resign(play),
        "hint" | "indice" => hint(play),
        "moves" | "coups" => move_list(play),
        "fen" => out!("{}", play.view().diagram().fen),
        "review" | "bilan" => review::run(play),
        "tutorial" | "tutoriel" => super::tools::print_tutorial(),
        lower => {
            let position = position(play)?;
            // No pawn moves onto an occupied square, so naming one can only mean its piece.
            match lower.parse().ok().filter(|square| position.piece_on(*square).is_some()) {
                Some(square) => show_moves(play, &position, square),
                None => make_move(play, &position, line),
            }
        }
    }
}

fn position(play: &Play<Chess>) -> Result<Position> {
    let refusal = match play.view().diagram().fen.parse() {
        _ if play.view().end.is_some() => Refusal::GameOver,
        Ok(position) => return Ok(position),
        Err(cause) => Refusal::BadFen { cause },
    };
    Err(Stop::Refused(wording::refusal(&refusal)))
}

fn make_move(play: &mut Play<Chess>, position: &Position, text: &str) -> Result<()> {
    // A move in coordinates goes to the game even if it is illegal, which then says why.
    let mv = position.read_typed_move(text, letters()).or_else(|fault| {
        text.to_lowercase().parse().map_err(|_| Stop::Refused(wording::move_fault(text, fault)))
    })?;
    play.act(&Action::Move { mv })
}

fn show_moves(play: &Play<Chess>, position: &Position, square: Square) -> Result<()> {
    if position.piece_on(square).is_some_and(|(side, _)| side != position.turn()) {
        let name = quoted(&square.to_string());
        return Err(refused!(
            "La pièce en {name} n’est pas à vous.",
            "The piece on {name} is not yours."
        ));
    }
    out!("\n{}", board::table(play, Some(square)))?;
    let own = play.view().legal.iter().filter(|mv| mv.from == square);
    let written: Vec<_> = own.map(|mv| position.write_move(*mv, letters())).collect();
    if written.is_empty() {
        return out!("{}", t("Cette pièce ne peut pas bouger.", "That piece cannot move."));
    }
    out!("{}", written.join(" "))
}

/// Between two people it undoes the last move; against a bot, the person's last move.
fn take_back(play: &mut Play<Chess>) -> Result<()> {
    let last_mover = (!play.view().diagram().turn).seat();
    let is_person = play.table().seats[last_mover.index()].bot.is_none();
    play.act_as(is_person.then_some(last_mover), &Action::TakeBack)
}

fn resign(play: &mut Play<Chess>) -> Result<()> {
    let question = t("Abandonner la partie ?", "Resign the game?");
    if play.console.is_interactive() && !play.console.confirm(question, false)? {
        return Ok(());
    }
    play.act(&Action::Resign)
}

fn hint(play: &mut Play<Chess>) -> Result<()> {
    if !play.view().hinted {
        play.act(&Action::Hint)?;
    }
    let hint = play.request(ChessHint { id: play.table().id })?;
    out!(
        "{}",
        tr!(
            "Indice : {}",
            "Hint: {}",
            wording::suggestion(&hint.advice, hint.reason.as_ref(), &hint.line)
        )
    )
}

fn move_list(play: &Play<Chess>) -> Result<()> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for ply in &play.view().plies {
        match rows.last_mut().filter(|_| ply.side == Side::Black) {
            Some(row) => row.push(ply.played.text(letters()).to_owned()),
            None => rows.push(vec![wording::numbered(ply)]),
        }
    }
    output::table(&rows)
}
