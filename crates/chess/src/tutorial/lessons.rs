//! The lessons, in order.

use cozy_chess::Piece;
use cozy_chess::Square::{self, *};

use crate::{Move, Position};

/// Given the position before, the move, and the position after.
type Goal = fn(&Position, Move, &Position) -> bool;

#[derive(Clone, Copy)]
pub(super) enum Task {
    TakeAll {
        piece: Piece,
        from: Square,
        pawns: &'static [Square],
    },
    /// `last` is the move that Black has just played, if it matters.
    OneMove {
        fen: &'static str,
        last: &'static str,
        goal: Goal,
    },
}

/// The words are a title, a rule and a task.
pub(super) struct Source {
    pub task: Task,
    pub french: [&'static str; 3],
    pub english: [&'static str; 3],
}

const MATE: Goal = |_, _, after| after.is_mate();
const CASTLE: Goal = |before, mv, _| before.is_castling(mv);

const fn one_move(fen: &'static str, goal: Goal) -> Task {
    Task::OneMove { fen, last: "", goal }
}

pub(super) const LESSONS: &[Source] = &[
    Source {
        task: Task::TakeAll { piece: Piece::Rook, from: A1, pawns: &[A6, F6, F2] },
        french: [
            "La tour",
            "Elle va en ligne droite, aussi loin qu’elle veut, sans sauter. Elle prend une pièce adverse en se mettant à sa place.",
            "Prenez les trois pions noirs.",
        ],
        english: [
            "The rook",
            "It moves in a straight line, as far as it likes, without jumping. It captures an enemy piece by taking its place.",
            "Capture the three black pawns.",
        ],
    },
    Source {
        task: Task::TakeAll { piece: Piece::Bishop, from: C1, pawns: &[G5, E7, A3] },
        french: [
            "Le fou",
            "Il va en diagonale, aussi loin qu’il veut. Il reste donc sur la même couleur toute la partie.",
            "Prenez les trois pions noirs.",
        ],
        english: [
            "The bishop",
            "It moves diagonally, as far as it likes, so it stays on one colour for the whole game.",
            "Capture the three black pawns.",
        ],
    },
    Source {
        task: Task::TakeAll { piece: Piece::Queen, from: D1, pawns: &[D5, G2, G7, B2] },
        french: [
            "La dame",
            "C’est la pièce la plus forte : elle va comme la tour et comme le fou.",
            "Prenez les quatre pions noirs.",
        ],
        english: [
            "The queen",
            "The strongest piece: it moves like a rook and like a bishop.",
            "Capture the four black pawns.",
        ],
    },
    Source {
        task: Task::TakeAll { piece: Piece::King, from: E4, pawns: &[D4, C3, C2] },
        french: [
            "Le roi",
            "Il fait un seul pas, dans n’importe quel sens, et ne va jamais sur une case où il pourrait être pris.",
            "Prenez les trois pions noirs.",
        ],
        english: [
            "The king",
            "It takes one step in any direction, and never goes where it could be captured.",
            "Capture the three black pawns.",
        ],
    },
    Source {
        task: Task::TakeAll { piece: Piece::Knight, from: G1, pawns: &[F3, E5, C6] },
        french: [
            "Le cavalier",
            "Il dessine un L : deux cases tout droit, puis une de côté. Lui seul saute par-dessus les autres pièces.",
            "Prenez les trois pions noirs.",
        ],
        english: [
            "The knight",
            "It draws an L: two squares straight, then one to the side. It alone jumps over other pieces.",
            "Capture the three black pawns.",
        ],
    },
    Source {
        task: Task::TakeAll { piece: Piece::Pawn, from: E2, pawns: &[D5, E6] },
        french: [
            "Le pion",
            "Il avance d’une case, ou de deux à son premier coup, et ne recule jamais. Il prend en diagonale, une case devant lui.",
            "Prenez les deux pions noirs.",
        ],
        english: [
            "The pawn",
            "It moves one square forward, or two on its first move, and never back. It captures one square diagonally ahead.",
            "Capture the two black pawns.",
        ],
    },
    Source {
        task: one_move("4k3/8/8/8/8/8/8/R5K1 w", |_, _, after| after.check().is_some()),
        french: [
            "L’échec",
            "Les Blancs commencent, puis on joue à tour de rôle. Un roi attaqué est « en échec ».",
            "Attaquez le roi noir avec la tour.",
        ],
        english: [
            "Check",
            "White moves first, then the players take turns. A king under attack is “in check”.",
            "Attack the black king with the rook.",
        ],
    },
    Source {
        task: one_move("4r1k1/8/8/8/B7/8/3N4/4K3 w", |_, _, _| true),
        french: [
            "Parer l’échec",
            "Il faut répondre aussitôt à un échec : déplacer le roi, mettre une pièce en travers ou prendre l’attaquant.",
            "Sortez votre roi de l’échec.",
        ],
        english: [
            "Out of check",
            "A check must be answered at once: move the king, put a piece in the way, or capture the attacker.",
            "Get your king out of check.",
        ],
    },
    Source {
        task: one_move("6k1/5ppp/8/8/8/8/8/R5K1 w", MATE),
        french: [
            "Le mat",
            "Un échec que rien ne peut parer est un échec et mat : c’est ainsi que l’on gagne la partie.",
            "Faites mat en un coup.",
        ],
        english: [
            "Checkmate",
            "A check that nothing can answer is checkmate: that is how the game is won.",
            "Give mate in one move.",
        ],
    },
    Source {
        task: one_move("7k/8/6K1/8/8/8/8/5Q2 w", MATE),
        french: [
            "Le pat",
            "Un camp qui ne peut plus jouer sans être en échec pour autant est « pat » : la partie est nulle.",
            "Faites mat, et non pat.",
        ],
        english: [
            "Stalemate",
            "A side that has no move but is not in check is “stalemated”: the game is drawn.",
            "Give mate, not stalemate.",
        ],
    },
    Source {
        task: one_move("rnbqk2r/pppp1ppp/5n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq", CASTLE),
        french: [
            "Le petit roque",
            "Si ni l’un ni l’autre n’a bougé et que rien ne les sépare, le roi fait deux pas vers sa tour, qui saute par-dessus lui.",
            "Roquez : jouez le roi en g1.",
        ],
        english: [
            "Castling short",
            "If neither has moved and nothing stands between them, the king takes two steps towards a rook, which jumps over it.",
            "Castle: move the king to g1.",
        ],
    },
    Source {
        task: one_move("4k3/8/8/8/2b5/8/PPP2PPP/R3K2R w KQ", CASTLE),
        french: [
            "Le grand roque",
            "On roque aussi de l’autre côté. Mais le roi ne peut ni être en échec, ni traverser ou rejoindre une case attaquée.",
            "Roquez du côté où c’est permis.",
        ],
        english: [
            "Castling long",
            "You can castle on the other side too. But the king may not be in check, nor cross or reach an attacked square.",
            "Castle on the side where you may.",
        ],
    },
    Source {
        task: Task::OneMove {
            fen: "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
            last: "d7d5",
            goal: |before, mv, _| before.is_en_passant(mv),
        },
        french: [
            "La prise en passant",
            "Un pion qui avance de deux cases et arrive à côté du vôtre peut être pris, aussitôt, comme s’il n’en avait fait qu’une.",
            "Prenez le pion noir en passant.",
        ],
        english: [
            "En passant",
            "A pawn that moves two squares and lands beside yours can be captured, at once, as if it had moved only one.",
            "Capture the black pawn en passant.",
        ],
    },
    Source {
        task: one_move("8/1P6/8/8/8/5k2/8/7K w", |_, mv, _| mv.promotion.is_some()),
        french: [
            "La promotion",
            "Un pion qui atteint la dernière rangée devient, au choix, une dame, une tour, un fou ou un cavalier.",
            "Menez le pion au bout.",
        ],
        english: [
            "Promotion",
            "A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, as you choose.",
            "Take the pawn to the end.",
        ],
    },
    Source {
        task: one_move("6nb/5Ppk/7p/8/8/8/8/K7 w", MATE),
        french: [
            "La sous-promotion",
            "On choisit presque toujours la dame, mais une autre pièce fait parfois mieux.",
            "Faites mat en un coup.",
        ],
        english: [
            "Under-promotion",
            "The queen is nearly always the choice, but another piece sometimes does better.",
            "Give mate in one move.",
        ],
    },
];
