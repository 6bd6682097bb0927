use mallette_chess::Letters::{English, French};
use mallette_chess::{Letters, Line, MoveFault};
use mallette_game::seeded;
use rand::seq::IndexedRandom;

use crate::position;

const BUSY: &str = "r3k3/1P6/8/3pP3/8/2n5/1P1B4/1N2K2R w Kq d6";

fn read(fen: &str, text: &str, letters: Letters) -> Result<String, MoveFault> {
    position(fen).read_typed_move(text, letters).map(|mv| mv.to_string())
}

#[test]
fn r_is_a_king_in_french_and_a_rook_in_english() {
    assert_eq!(read(BUSY, "Rf1", French).unwrap(), "e1f1");
    assert_eq!(read(BUSY, "Rf1", English).unwrap(), "h1f1");
}

#[test]
fn every_usual_spelling_of_a_move_is_read() {
    for (mv, spellings) in [
        ("e1g1", "O-O 0-0 o-o OO e1g1 E1G1"),
        ("e5d6", "exd6 ed6 exd6e.p. exd6ep e5xd6 e5-d6 EXD6"),
        ("b1c3", "Cxc3 Cc3 C:c3 C×c3!? ♘xc3 ♞c3 Cb1xc3 Cbc3 C1c3 cxc3 CXC3"),
        ("b7a8r", "bxa8=T+ bxa8T bxa8(T) bxa8=♖ b7a8r b7a8t"),
        ("b2c3", "bxc3"),
    ] {
        for text in spellings.split(' ') {
            assert_eq!(read(BUSY, text, French).as_deref(), Ok(mv), "{text}");
        }
    }
}

#[test]
fn a_lower_case_piece_letter_is_not_the_file_of_a_pawn_push() {
    let fen = "4k3/8/8/8/1P6/8/2P5/1N2KB2 w";
    assert_eq!(read(fen, "bb5", English).unwrap(), "f1b5");
    assert_eq!(read(fen, "cc3", French).unwrap(), "b1c3");
}

#[test]
fn a_move_that_cannot_be_played_says_why() {
    assert_eq!(read(BUSY, "Nf3", French), Err(MoveFault::Unreadable));
    assert_eq!(read(BUSY, "Nf3", English), Err(MoveFault::Illegal));
    assert_eq!(read(BUSY, "d6", English), Err(MoveFault::Illegal));
    assert_eq!(read(BUSY, "b8", English), Err(MoveFault::NeedsPromotion));
    assert_eq!(read(BUSY, "BXC3", English), Err(MoveFault::Ambiguous));
}

#[test]
fn a_move_names_as_little_of_its_start_as_it_can() {
    let queens = position("1k6/8/8/8/4Q2Q/8/8/K6Q w");
    let written = ["e4e1", "h1e1", "h4e1"].map(|mv| queens.write_move(mv.parse().unwrap(), French));
    assert_eq!(written, ["Dee1", "D1e1", "Dh4e1"]);
}

#[test]
fn every_move_of_random_games_reads_back_in_both_languages() {
    let rng = &mut seeded(1);
    for _ in 0..4 {
        let mut line = Line::default();
        while line.end().is_none() {
            let (now, moves) = (line.now(), line.now().legal_moves());
            for (mv, letters) in moves.iter().zip([French, English].into_iter().cycle()) {
                assert_eq!(now.read_move(&now.write_move(*mv, letters), letters), Ok(*mv));
            }
            assert_eq!(position(&now.fen()).fen(), now.fen());
            assert!(line.play(*moves.choose(rng).unwrap()));
        }
    }
}
