use mallette_game::Inconsistent;

use super::*;

fn replay(entries: Vec<(Seat, Entry)>) -> Result<Scrabble, Inconsistent> {
    let mut game = Scrabble::start(&Setup::record(TileSet::Fr, 2))?;
    for (seat, entry) in entries {
        game.apply(&Event::Recorded { seat, rack: Rack::default(), entry })?;
    }
    Ok(game)
}

fn played(text: &str, score: i32) -> Entry {
    Entry::Play { play: play(text), score }
}

#[test]
fn a_record_takes_any_word_withdrawals_and_adjustments_for_review_only() {
    let bonus = Entry::Adjust { reason: Adjustment::Challenge, tiles: Rack::default(), points: 5 };
    let game = replay(vec![
        (BILAL, played("H8 ZK", 40)),
        (BILAL, Entry::Withdrawn { score: 40 }),
        (ANNA, played("H4 DEPIT", 20)),
        (ANNA, bonus),
    ]);
    let standing = game.unwrap().standing();
    assert_eq!((standing.scores, standing.review_only), (vec![25, 0], true));
}

#[test]
fn a_record_with_a_wrong_score_placement_or_tile_is_refused() {
    for entry in [played("H4 DEPIT", 21), played("A1 DEPIT", 30), played("H8 ZZ", 40)] {
        assert!(replay(vec![(ANNA, entry)]).is_err());
    }
    assert!(replay(vec![(ANNA, Entry::Withdrawn { score: 0 })]).is_err());
}
