//! The course that follows the tutorial: the basic mates, king and pawn, then each motif.

use mallette_game::coach::Theme;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::exercise::{Exercise, Task};
use crate::puzzles;
use crate::tactics::Motif;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
#[ts(rename = "LessonText")]
pub struct Text {
    pub fr: String,
    pub en: String,
}

enum Subject {
    /// A position, whether the goal is to promote and not to mate, and the moves allowed.
    Ending(&'static str, bool, u8),
    /// The easiest shipped puzzle of that many moves whose reason is the motif.
    Motif(Motif, usize),
}

pub(super) struct Lesson {
    pub theme: Theme,
    subject: Subject,
    texts: [&'static str; 2],
}

#[rustfmt::skip]
pub(super) const LESSONS: [Lesson; 18] = [
    Lesson { theme: Theme::new("lesson_two_rooks", "Mat avec deux tours", "Mate with two rooks"), subject: Subject::Ending("8/8/8/4k3/8/8/8/RR4K1 w - - 0 1", false, 15), texts: [
        "Une tour barre une rangée, l’autre donne échec sur la suivante, comme on monte un escalier. Si le roi s’approche d’une tour, éloignez-la.",
        "One rook guards a rank and the other checks on the next, like climbing stairs. When the king comes near a rook, move it far away."] },
    Lesson { theme: Theme::new("lesson_queen", "Mat avec la dame", "Mate with the queen"), subject: Subject::Ending("8/8/8/4k3/8/8/8/3QK3 w - - 0 1", false, 20), texts: [
        "Gardez la dame à un saut de cavalier du roi pour le pousser au bord. Laissez-lui deux cases, sinon c’est pat, puis amenez votre roi.",
        "Keep the queen a knight’s jump from the king to push him to the edge. Leave him two squares, or it is stalemate, then bring your king."] },
    Lesson { theme: Theme::new("lesson_rook", "Mat avec la tour", "Mate with the rook"), subject: Subject::Ending("8/8/4k3/8/4K3/8/8/R7 w - - 0 1", false, 30), texts: [
        "Quand les rois se font face, l’échec de la tour fait reculer le sien d’une rangée. Sinon, suivez-le avec votre roi, ou attendez avec la tour.",
        "When the kings face each other, the rook’s check drives him back a rank. Otherwise follow him with your king, or wait with the rook."] },
    Lesson { theme: Theme::new("lesson_pawn", "Roi et pion", "King and pawn"), subject: Subject::Ending("4k3/8/8/3K4/4P3/8/8/8 w - - 0 1", true, 15), texts: [
        "Le roi passe devant son pion. Placez-le face au roi adverse pour l’écarter, et ne poussez le pion que lorsque sa route est gardée.",
        "The king goes ahead of his pawn. Face the other king to push him aside, and advance the pawn only when its path is guarded."] },
    Lesson { theme: Theme::new("lesson_hanging_piece", "La pièce en prise", "The hanging piece"), subject: Subject::Motif(Motif::HangingPiece, 1), texts: [
        "Avant chaque coup, regardez ce que vous attaquez : une pièce que rien ne défend se prend gratuitement.",
        "Before each move, look at what you attack: a piece that nothing defends can be taken for free."] },
    Lesson { theme: Theme::new("lesson_mate", "Le mat en deux", "Mate in two"), subject: Subject::Motif(Motif::Mate, 2), texts: [
        "Essayez d’abord les échecs : ils laissent peu de réponses, et vous pouvez les prévoir toutes.",
        "Try the checks first: they leave few answers, and you can foresee them all."] },
    Lesson { theme: Theme::new("lesson_back_rank_mate", "Le mat du couloir", "The back-rank mate"), subject: Subject::Motif(Motif::BackRankMate, 1), texts: [
        "Un roi enfermé derrière ses pions ne peut pas fuir un échec sur sa première rangée.",
        "A king shut in behind his pawns cannot flee a check along his back rank."] },
    Lesson { theme: Theme::new("lesson_fork", "La fourchette", "The fork"), subject: Subject::Motif(Motif::Fork, 2), texts: [
        "Une pièce en attaque deux à la fois. L’adversaire n’en sauve qu’une.",
        "One piece attacks two at once. The opponent saves only one."] },
    Lesson { theme: Theme::new("lesson_pin", "Le clouage", "The pin"), subject: Subject::Motif(Motif::Pin, 2), texts: [
        "Une pièce qui protège son roi d’un échec ne peut pas quitter sa ligne : elle ne fuit pas, et ne défend plus rien.",
        "A piece that shields its king from check cannot leave that line: it cannot flee, and it defends nothing."] },
    Lesson { theme: Theme::new("lesson_skewer", "L’enfilade", "The skewer"), subject: Subject::Motif(Motif::Skewer, 2), texts: [
        "Attaquez une pièce précieuse : quand elle s’écarte, prenez celle qui était derrière.",
        "Attack a valuable piece: when it steps aside, take the one behind it."] },
    Lesson { theme: Theme::new("lesson_discovered_attack", "L’attaque à la découverte", "The discovered attack"), subject: Subject::Motif(Motif::DiscoveredAttack, 2), texts: [
        "En bougeant, une pièce ouvre la ligne d’une autre. Si elle menace elle aussi, cela fait deux menaces en un coup.",
        "By moving, one piece opens the line of another. If it makes a threat too, that is two threats in one move."] },
    Lesson { theme: Theme::new("lesson_double_check", "L’échec double", "The double check"), subject: Subject::Motif(Motif::DoubleCheck, 2), texts: [
        "Deux pièces font échec ensemble. On ne peut ni prendre ni s’interposer : le roi doit bouger.",
        "Two pieces check together. Neither a capture nor a block helps: the king must move."] },
    Lesson { theme: Theme::new("lesson_trapped_piece", "La pièce enfermée", "The trapped piece"), subject: Subject::Motif(Motif::TrappedPiece, 2), texts: [
        "Cherchez une pièce qui n’a plus de case sûre, puis attaquez-la.",
        "Look for a piece that has no safe square left, then attack it."] },
    Lesson { theme: Theme::new("lesson_capturing_defender", "Éliminer le défenseur", "Removing the defender"), subject: Subject::Motif(Motif::CapturingDefender, 2), texts: [
        "Une pièce n’a qu’un défenseur ? Prenez-le d’abord : elle tombe au coup suivant.",
        "A piece has only one defender? Take that first: the piece falls on the next move."] },
    Lesson { theme: Theme::new("lesson_deflection", "La déviation", "Deflection"), subject: Subject::Motif(Motif::Deflection, 2), texts: [
        "Par un échec ou un sacrifice, forcez un défenseur à quitter son poste.",
        "With a check or a sacrifice, force a defender to leave its post."] },
    Lesson { theme: Theme::new("lesson_attraction", "L’attraction", "Attraction"), subject: Subject::Motif(Motif::Attraction, 3), texts: [
        "Offrez une pièce pour attirer le roi ou la dame sur une case où votre coup suivant l’attend.",
        "Offer a piece to lure the king or the queen to a square where your next move is waiting."] },
    Lesson { theme: Theme::new("lesson_promotion", "La promotion", "Promotion"), subject: Subject::Motif(Motif::Promotion, 2), texts: [
        "Un pion près du but vaut presque une dame : ouvrez-lui la route, même au prix d’une pièce.",
        "A pawn near its goal is almost a queen: clear its way, even at the cost of a piece."] },
    Lesson { theme: Theme::new("lesson_smothered_mate", "Le mat à l’étouffée", "The smothered mate"), subject: Subject::Motif(Motif::SmotheredMate, 1), texts: [
        "Un roi entouré de ses propres pièces n’a aucune case : l’échec d’un cavalier suffit.",
        "A king surrounded by his own pieces has no square: a knight’s check is enough."] },
];

fn lesson(id: &str) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.theme.id == id)
}

pub(super) fn text(id: &str) -> Option<Text> {
    let [fr, en] = lesson(id)?.texts;
    Some(Text { fr: fr.replace(" :", "\u{a0}:").replace(" ?", "\u{a0}?"), en: en.to_owned() })
}

pub(super) fn exercise(id: &str) -> Option<Exercise> {
    let exercise = match lesson(id)?.subject {
        Subject::Ending(fen, promotes, max_moves) => Exercise {
            fen: fen.to_owned(),
            task: Task::PlayOut { promotes, max_moves },
            lesson: None,
        },
        Subject::Motif(motif, moves) => {
            let fits = puzzles::all().skip(puzzles::DAILY_COUNT).filter(|puzzle| {
                puzzle.plainest_theme() == motif.name() && puzzle.solution().len() == 2 * moves - 1
            });
            Exercise::of_puzzle(fits.min_by_key(|puzzle| puzzle.rating)?)
        }
    };
    Some(Exercise { lesson: Some(id.to_owned()), ..exercise })
}
