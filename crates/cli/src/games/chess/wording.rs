//! Refusals, ends and advice in words.

use mallette_chess::coach::Reason;
use mallette_chess::pgn::{Fault, PgnError};
use mallette_chess::{Advice, Cause, End, FenFault, Idea, MoveFault, Ply, Refusal, Role, Side};

use super::letters;
use crate::output::quoted;
use crate::{t, tr};

fn dots(side: Side) -> &'static str {
    if side == Side::White { "." } else { "..." }
}

/// `2. Nf3`, `2... Nc6`.
pub(super) fn numbered(ply: &Ply) -> String {
    format!("{}{} {}", ply.number, dots(ply.side), ply.played.text(letters()))
}

pub(super) fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::BadPgn { error } => pgn_error(error),
        Refusal::TooLarge { games, megabytes } => tr!(
            "Un import compte au plus {games} parties et {megabytes} Mo.",
            "An import holds at most {games} games and {megabytes} MB."
        ),
        Refusal::BadFen { cause } => fen_fault(*cause),
        Refusal::FinishedPosition => {
            tr!(
                "Dans cette position, la partie est déjà finie.",
                "In that position the game is already over."
            )
        }
        Refusal::BadClock => tr!(
            "La pendule va de 1 seconde à 180 minutes, plus 0 à 180 secondes par coup.",
            "The clock goes from 1 second to 180 minutes, plus 0 to 180 seconds a move."
        ),
        Refusal::GameOver => tr!("La partie est finie.", "The game is over."),
        Refusal::NotYourTurn => tr!("Ce n’est pas à vous.", "It is not your turn."),
        Refusal::NotYourPiece => {
            tr!("Vous n’avez pas de pièce sur cette case.", "You have no piece on that square.")
        }
        Refusal::IllegalMove => {
            tr!(
                "Coup illégal : cette pièce ne peut pas aller là.",
                "Illegal move: that piece cannot go there."
            )
        }
        Refusal::KingInCheck => {
            tr!(
                "Coup illégal : votre roi serait en échec.",
                "Illegal move: your king would be in check."
            )
        }
        Refusal::NeedsPromotion => {
            tr!(
                "Ajoutez la pièce de promotion : =D, =T, =F ou =C.",
                "Add the piece to promote to: =Q, =R, =B or =N."
            )
        }
        Refusal::NothingToTakeBack => {
            tr!("Aucun coup à reprendre.", "There is no move to take back.")
        }
        Refusal::OfferPending => {
            tr!(
                "La nulle est proposée : tapez accepter ou refuser.",
                "A draw is offered: type accept or decline."
            )
        }
        Refusal::NoOffer => tr!("Personne n’a proposé la nulle.", "No draw has been offered."),
        Refusal::AlreadyOffered => {
            tr!(
                "Jouez avant de proposer à nouveau la nulle.",
                "Make a move before offering a draw again."
            )
        }
        Refusal::NoClock => tr!("La pendule ne tourne pas.", "The clock is not running."),
        Refusal::HintNotTaken => {
            tr!("Le bilan attend la fin de la partie.", "The review waits for the end of the game.")
        }
        Refusal::NoSuchMove => tr!("Ce coup n’existe pas.", "There is no such move."),
        Refusal::NoSuchLesson => tr!("Cette leçon n’existe pas.", "There is no such lesson."),
    }
}

pub(super) fn move_fault(text: &str, fault: MoveFault) -> String {
    let text = quoted(text);
    match fault {
        MoveFault::Unreadable => tr!(
            "{text} n’est pas un coup : écrivez e4, Cf3 ou g1f3.",
            "{text} is not a move: write e4, Nf3 or g1f3."
        ),
        MoveFault::Illegal => tr!("{text} est illégal ici.", "{text} is illegal here."),
        MoveFault::Ambiguous => tr!(
            "{text} est ambigu : précisez la case de départ.",
            "{text} is ambiguous: name the starting square."
        ),
        MoveFault::NeedsPromotion => {
            tr!("{text} : {}", "{text}: {}", refusal(&Refusal::NeedsPromotion))
        }
    }
}

pub(super) fn fen_fault(fault: FenFault) -> String {
    let cause = match fault {
        FenFault::Placement => {
            t("il faut huit rangées de huit cases", "it needs eight ranks of eight squares")
        }
        FenFault::Kings => t(
            "il faut un roi par camp, sans qu’ils se touchent",
            "it needs one king a side, not touching",
        ),
        FenFault::Impossible => t(
            "trop de pièces, un pion sur une rangée du bord, ou un échec impossible",
            "too many pieces, a pawn on an end rank, or an impossible check",
        ),
        FenFault::Turn => t("le trait s’écrit w ou b", "the side to move is w or b"),
        FenFault::Castling => t("les roques s’écrivent KQkq ou -", "castling rights are KQkq or -"),
        FenFault::EnPassant => {
            t("la case de prise en passant est impossible", "the en-passant square is impossible")
        }
        FenFault::Counters => t("elle finit par deux nombres", "it ends with two numbers"),
    };
    tr!("FEN invalide : {cause}.", "Invalid FEN: {cause}.")
}

pub(super) fn pgn_error(PgnError { game, line, fault }: &PgnError) -> String {
    let cause = match fault {
        Fault::Move { number, side, text, cause } => {
            tr!("coup {number}{} {}", "move {number}{} {}", dots(*side), move_fault(text, *cause))
        }
        Fault::Fen { cause } => fen_fault(*cause),
        Fault::Variant { name } => {
            tr!("la variante {} n’est pas gérée.", "the variant {} is not supported.", quoted(name))
        }
        Fault::UnclosedComment => {
            tr!("un commentaire {{ n’est pas fermé.", "a comment {{ is not closed.")
        }
        Fault::UnbalancedVariation => {
            tr!("une parenthèse est seule.", "a parenthesis has no match.")
        }
        Fault::VariationsTooDeep { limit } => {
            tr!("plus de {limit} variantes imbriquées.", "more than {limit} nested variations.")
        }
        Fault::TooManyMoves { limit } => tr!("plus de {limit} coups.", "more than {limit} moves."),
    };
    tr!("Partie {game}, ligne {line} : {cause}", "Game {game}, line {line}: {cause}")
}

pub(super) fn end(End { winner, cause }: End) -> &'static str {
    match cause {
        Cause::Checkmate => t("Échec et mat.", "Checkmate."),
        Cause::Stalemate => t("Pat.", "Stalemate."),
        Cause::InsufficientMaterial => t("Matériel insuffisant.", "Insufficient material."),
        Cause::FiftyMoves => t("Règle des cinquante coups.", "Fifty-move rule."),
        Cause::Repetition => t("Triple répétition.", "Threefold repetition."),
        Cause::Agreement => t("D’un commun accord.", "By agreement."),
        Cause::Resignation => t("Abandon.", "Resignation."),
        Cause::Time if winner.is_some() => t("Temps écoulé.", "Out of time."),
        Cause::Time => t(
            "Temps écoulé, mais aucun mat n’est possible.",
            "Out of time, but no mate is possible.",
        ),
        Cause::Recorded => t("Résultat du fichier.", "Result from the file."),
    }
}

pub(super) fn advice(Advice { best, idea }: &Advice) -> String {
    let piece = |role: Role| {
        let french = ["un pion", "un cavalier", "un fou", "une tour", "la dame", "le roi"];
        t(french, ["a pawn", "a knight", "a bishop", "a rook", "the queen", "the king"])
            [role as usize]
    };
    let purpose = match *idea {
        Idea::Mates { moves } => tr!("fait mat en {moves}", "mates in {moves}"),
        Idea::Wins { role } => tr!("gagne {}", "wins {}", piece(role)),
        Idea::Promotes => tr!("promeut le pion", "promotes the pawn"),
        Idea::AnswersCheck => tr!("pare l’échec", "answers the check"),
        Idea::Forks => tr!("attaque deux pièces à la fois", "attacks two pieces at once"),
        Idea::Saves { role } => tr!("sauve {}", "saves {}", piece(role)),
        Idea::Trades => tr!("fait un échange", "makes a trade"),
        Idea::Castles => tr!("met le roi à l’abri", "brings the king to safety"),
        Idea::Develops => tr!("sort une pièce", "develops a piece"),
        Idea::TakesCentre => tr!("occupe le centre", "takes the centre"),
        Idea::Checks => tr!("donne un échec utile", "gives a useful check"),
        Idea::Improves => tr!("améliore la position", "improves the position"),
    };
    format!("{} {purpose}.", best.text(letters()))
}

pub(super) fn line(plies: &[Ply]) -> String {
    plies.iter().map(|ply| ply.played.text(letters())).collect::<Vec<_>>().join(" ")
}

/// The move with its reason or, where none is found, its line and no claim.
pub(super) fn suggestion(idea: &Advice, reason: Option<&Reason>, plies: &[Ply]) -> String {
    match (reason, idea.idea) {
        (Some(reason), _) if reason.is_defence => reason.text(letters()).to_owned(),
        (Some(reason), _) => format!("{}. {}", idea.best.text(letters()), reason.text(letters())),
        (
            None,
            Idea::Castles
            | Idea::Develops
            | Idea::TakesCentre
            | Idea::AnswersCheck
            | Idea::Saves { .. },
        ) => advice(idea),
        (None, _) => format!("{}.", line(plies)),
    }
}
