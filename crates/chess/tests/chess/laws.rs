use mallette_chess::Side::{Black, White};
use mallette_chess::{Cause, FenFault, Options, Position, Refusal};

use crate::{deal, end, game, position};

fn judge(fen: &str, mv: &str) -> Result<(), Refusal> {
    position(fen).judge(mv.parse().unwrap())
}

#[test]
fn move_counts_from_the_start_are_the_known_ones() {
    assert_eq!(
        [1, 2, 3, 4].map(|depth| Position::default().perft(depth)),
        [20, 400, 8902, 197_281]
    );
}

#[test]
fn castling_moves_the_king_two_squares_and_the_rook_over_it() {
    let game = game("r3k2r/8/8/8/8/8/8/R3K2R w KQkq", "O-O O-O-O");
    assert_eq!(game.position().fen(), "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
    assert_eq!(judge("4k3/8/8/8/8/8/8/4K2R w K", "e1h1"), Err(Refusal::IllegalMove));
}

#[test]
fn there_is_no_castling_out_of_through_or_into_check() {
    for rook in ["4r3", "5r2", "6r1"] {
        let judged = judge(&format!("k7/{rook}/8/8/8/8/8/4K2R w K"), "e1g1");
        assert_eq!(judged, Err(Refusal::KingInCheck), "{rook}");
    }
    assert_eq!(judge("k7/8/8/8/8/8/8/4KB1R w K", "e1g1"), Err(Refusal::IllegalMove));
    assert_eq!(judge("k7/7r/8/8/8/8/8/4K2R w K", "e1g1"), Ok(()), "the rook may be attacked");
    assert_eq!(judge("7k/1r6/8/8/8/8/8/R3K3 w Q", "e1c1"), Ok(()), "and so may b1");
}

#[test]
fn there_is_no_castling_with_a_rook_that_replaced_a_captured_one() {
    let game = game("4k3/1b6/8/7R/8/8/8/4K2R b K", "Bxh1 Rxh1 Kd7");
    assert_eq!(game.position().judge("e1g1".parse().unwrap()), Err(Refusal::IllegalMove));
}

#[test]
fn en_passant_is_allowed_for_one_move_only() {
    let take = "e5d6".parse().unwrap();
    assert_eq!(game("", "e4 a6 e5 d5").position().judge(take), Ok(()));
    assert!(game("", "e4 a6 e5 d5 a3 a5").position().judge(take).is_err());
}

#[test]
fn en_passant_may_not_expose_the_king() {
    let game = game("4k3/3p4/8/K3P2r/8/8/8/8 b", "d5");
    assert!(game.position().judge("e5d6".parse().unwrap()).is_err());
    assert_eq!(game.position().fen(), "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 2");
}

#[test]
fn a_pawn_promotes_to_any_of_four_pieces_and_must_name_one() {
    let fen = "8/P6k/8/8/8/8/7P/K7 w";
    for (written, rank) in [("a8=Q", "Q7"), ("a8=R", "R7"), ("a8=B", "B7"), ("a8=N", "N7")] {
        assert!(game(fen, written).position().fen().starts_with(rank));
    }
    assert_eq!(judge(fen, "a7a8"), Err(Refusal::NeedsPromotion));
    assert_eq!(judge(fen, "h2h3q"), Err(Refusal::IllegalMove));
}

#[test]
fn a_refused_move_names_its_cause() {
    let pinned = "4r1k1/8/8/8/8/8/4N3/4K3 w";
    assert_eq!(judge(pinned, "e2c3"), Err(Refusal::KingInCheck));
    assert_eq!(judge(pinned, "e2e4"), Err(Refusal::IllegalMove));
    assert_eq!(judge(pinned, "e8e7"), Err(Refusal::NotYourPiece));
}

#[test]
fn mate_wins_and_stalemate_draws() {
    assert_eq!(end(&game("", "f3 e5 g4 Qh4")), Some((Some(Black), Cause::Checkmate)));
    assert_eq!(end(&game("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7")), Some((None, Cause::Stalemate)));
}

#[test]
fn the_third_time_a_position_stands_is_a_draw() {
    assert_eq!(end(&game("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")), None);
    assert_eq!(end(&game("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")), Some((None, Cause::Repetition)));
}

#[test]
fn a_position_with_other_castling_rights_is_not_a_repetition() {
    let (fen, twice) = ("4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Kd8 Rh1 Ke8 ".repeat(2));
    assert_eq!(end(&game(fen, &twice)), None);
    assert_eq!(end(&game(fen, &format!("{twice} Rh2"))), Some((None, Cause::Repetition)));
}

#[test]
fn en_passant_tells_positions_apart_only_when_the_capture_is_legal() {
    let moves = format!("d5 {}", "Ka6 Kd8 Ka5 Ke8 ".repeat(2));
    assert_eq!(end(&game("4k3/3p4/8/K3P3/8/8/8/7r b", &moves)), None);
    assert_eq!(end(&game("4k3/3p4/8/K3P2r/8/8/8/8 b", &moves)), Some((None, Cause::Repetition)));
    let by_a_bishop = end(&game("4k3/3p4/8/K3B3/8/8/8/7r b", &moves));
    assert_eq!(by_a_bishop, Some((None, Cause::Repetition)));
}

#[test]
fn the_fiftieth_move_draws_unless_it_mates() {
    let fen = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 99 80";
    assert_eq!(end(&game(fen, "Ra7")), Some((None, Cause::FiftyMoves)));
    assert_eq!(end(&game(fen, "Ra8")), Some((Some(White), Cause::Checkmate)));
}

#[test]
fn material_that_cannot_mate_draws() {
    let after_taking = |others: &str| end(&game(&format!("7k/8/8/{others}/8/8/r7/K7 w"), "Kxa2"));
    for dead in ["8", "3N4", "2b5", "B1b5"] {
        assert_eq!(after_taking(dead), Some((None, Cause::InsufficientMaterial)));
    }
    for alive in ["Bb6", "NN6", "N1n5", "N1b5", "P7"] {
        assert_eq!(after_taking(alive), None, "{alive}");
    }
}

#[test]
fn a_fen_that_no_game_reaches_is_refused_with_its_cause() {
    for (fen, cause) in [
        ("", FenFault::Placement),
        ("4k3/8/8/8/8/8/4K3 w", FenFault::Placement),
        ("4k4/8/8/8/8/8/8/4K3 w", FenFault::Placement),
        ("8/8/8/8/8/8/8/4K3 w", FenFault::Kings),
        ("8/8/8/8/8/8/4k3/4K3 w", FenFault::Kings),
        ("4k3/8/8/8/8/8/8/P3K3 w", FenFault::Impossible),
        ("4k3/8/8/8/8/8/4R3/4K3 w", FenFault::Impossible),
        ("4k3/8/8/8/8/8/8/4K3 x", FenFault::Turn),
        ("4k3/8/8/8/8/8/8/4K3 w Z", FenFault::Castling),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", FenFault::EnPassant),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", FenFault::Counters),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(cause), "{fen}");
    }
}

#[test]
fn a_fen_keeps_a_long_count_and_drops_a_right_without_its_rook() {
    let read = position("4k3/8/8/8/8/8/8/4K2R w KQkq - 140 0");
    assert_eq!(read.fen(), "4k3/8/8/8/8/8/8/4K2R w K - 140 1");
}

#[test]
fn a_game_does_not_start_from_a_finished_position() {
    let fen = Some("7k/5Q2/6K1/8/8/8/8/8 b".to_owned());
    assert_eq!(deal(&Options { fen, ..Options::default() }), Err(Refusal::FinishedPosition));
}
