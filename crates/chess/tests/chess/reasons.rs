//! Grades in lopsided games, the sentences that explain a line, and openings.

use mallette_chess::coach::{MoveReview, Reason, hint, review_move};
use mallette_chess::{Action, Grade, Letters, Move, opening};
use mallette_game::Budget;

use crate::{BLACK, act, game, position, view};

fn review(fen: &str, moves: &str, played: &str) -> MoveReview {
    let line = view(&game(fen, moves)).line().unwrap();
    review_move(
        &line,
        line.now().read_move(played, Letters::English).unwrap(),
        &Budget::counted(u64::MAX),
    )
    .unwrap()
}

#[test]
fn a_gift_is_blamed_however_lopsided_the_game() {
    let mate = review("", "e4 e5 Qh5 Nc6 Qxf7+ Kxf7 Ke2 Qh4 Kd3 Bc5 Kc3 Qxe4", "Kb3");
    assert_eq!(mate.judgement.mark.grade, Grade::Blunder);
    assert!(mate.punishment.unwrap().fr.contains("fait mat"));
    for (fen, played) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPP1PPP/4KB2 w kq - 0 1", "Ba6"),
        ("4kb2/pppp1ppp/8/8/8/8/PPPP1PPP/RNBQKBNR w KQ - 0 1", "Ba6"),
    ] {
        let gift = review(fen, "", played);
        assert!(gift.judgement.mark.grade >= Grade::Mistake, "{fen}");
        assert!(gift.punishment.unwrap().en.starts_with("Nothing defends the bishop on a6: the"));
    }
}

#[test]
fn a_sound_sacrifice_and_a_safe_simplification_are_not_blamed() {
    for (fen, played) in [
        ("5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", "Qg8+"),
        ("3rk3/8/8/8/8/8/PPPP1PPP/3RKQ1R w - - 0 1", "Qe2+"),
        ("3rk3/8/8/3Q4/8/8/PPP2PPP/5RK1 w - - 0 1", "Qxd8+"),
    ] {
        assert!(review(fen, "", played).judgement.mark.grade <= Grade::Good, "{played}");
    }
}

#[test]
fn a_defence_names_the_threat_that_it_stops() {
    let mut game = game("", "e4 e5 Bc4 Nc6 Qh5");
    act(&mut game, BLACK, Action::Hint).unwrap();
    let reason = hint(&view(&game), &Budget::counted(u64::MAX)).unwrap().reason.unwrap();
    assert!(
        reason.fr.ends_with(" pare la menace Dxf7#. Sinon, la dame fait mat en f7."),
        "{}",
        reason.fr
    );
}

#[test]
fn each_motif_is_said_with_its_pieces_and_squares() {
    for (fen, line, sentence) in [
        (
            "q3k3/8/8/3N4/8/8/8/6K1 w",
            "d5c7 e8d7 c7a8",
            "Le cavalier en c7 attaque à la fois le roi en e8 et la dame en a8.",
        ),
        (
            "8/8/8/3k3q/8/8/8/R5K1 w",
            "a1a5 d5d4 a5h5",
            "La tour en a5 attaque le roi, qui s’écarte et laisse prendre la dame en h5.",
        ),
        (
            "4k3/8/4q3/8/8/8/5K2/R7 w",
            "a1e1 e8d7 e1e6",
            "La tour cloue la dame en e6 devant son roi : elle ne peut pas s’échapper.",
        ),
        (
            "3qk3/8/8/8/4N3/8/8/4R1K1 w",
            "e4f6",
            "Le cavalier en f6 et la tour en e1 font échec ensemble : le roi doit bouger.",
        ),
        (
            "3q2k1/7p/8/8/8/3B4/8/3R2K1 w",
            "d3h7 g8h7 d1d8",
            "En allant en h7, le fou démasque la tour en d1, qui attaque la dame en d8.",
        ),
        (
            "6k1/5ppp/8/8/8/8/8/R5K1 w",
            "a1a8",
            "La tour fait mat : le roi est enfermé sur sa première rangée.",
        ),
        (
            "5r1k/6pp/7N/3Q4/8/8/8/6K1 w",
            "d5g8 f8g8 h6f7",
            "Le cavalier fait mat en 2 coups : le roi est étouffé par ses propres pièces.",
        ),
        ("4k3/2p5/3r4/4P3/8/8/8/4K3 w", "e5d6", "Le pion prend la tour en d6, qui vaut davantage."),
        ("7k/P7/8/8/8/8/8/K7 w", "a7a8q", "Le pion va à la promotion en a8."),
    ] {
        let line: Vec<Move> = line.split(' ').map(|mv| mv.parse().unwrap()).collect();
        let reason = Reason::of_line(&position(fen), &line).expect(fen);
        assert_eq!(reason.fr.replace('\u{a0}', " "), sentence);
    }
    assert_eq!(Reason::of_line(&Default::default(), &["e2e4".parse().unwrap()]), None);
}

#[test]
fn an_opening_is_named_in_any_order_of_moves_with_the_move_that_left_it() {
    for moves in ["e4 e5 Nf3 Nc6 Bc4 a5", "e4 e5 Bc4 Nc6 Nf3 a5"] {
        let opening = opening::of(&view(&game("", moves)).line().unwrap()).unwrap();
        assert_eq!(
            (&opening.code[..], &opening.fr[..], opening.left_at),
            ("C50", "Partie italienne", Some(5))
        );
    }
    assert_eq!(opening::of(&view(&game("4k3/8/8/8/8/8/4P3/4K3 w", "e4")).line().unwrap()), None);
}
