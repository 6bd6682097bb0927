use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Every path of a graph, with `^` for the turn.
fn paths(graph: Graph, state: State, path: &str) -> BTreeSet<String> {
    let below = symbols_of(state.head & SYMBOLS).flat_map(|symbol| {
        let shown = if symbol == TURN { '^' } else { char::from(b'A' + symbol) };
        paths(graph, graph.child(state, symbol), &format!("{path}{shown}"))
    });
    below.chain(state.ends_word().then(|| path.to_owned())).collect()
}

fn assert_holds(set: &WordSet, words: &BTreeSet<String>) {
    assert!(set.words().eq(words.iter().cloned()));
    assert_eq!((set.len(), set.word(words.len() as u32)), (words.len(), None));
    let mut rotations = BTreeSet::new();
    for (rank, word) in (0..).zip(words) {
        assert!(set.contains(word));
        assert_eq!((set.rank(word), set.word(rank).as_ref()), (Some(rank), Some(word)));
        for cut in (1..=word.len()).filter(|_| (2..=15).contains(&word.len())) {
            let reversed: String = word[..cut].chars().rev().collect();
            rotations.insert(format!("{reversed}^{}", &word[cut..]).trim_end_matches('^').into());
        }
    }
    assert_eq!(paths(set.gaddag(), set.gaddag().root(), ""), rotations);
}

fn word_lists() -> impl Strategy<Value = Vec<String>> {
    let letter = || prop::sample::select(vec!['A', 'B', 'N', 'Z']);
    let word = prop_oneof![4 => vec(letter(), 1..5), 1 => vec(letter(), 14..=MAX_LETTERS)];
    vec(word.prop_map(String::from_iter), 0..120)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_lexicon_holds_exactly_its_words_also_after_saving(words in word_lists()) {
        let set = WordSet::from_words(&words);
        let words = words.into_iter().collect();
        assert_holds(&WordSet::from_bytes(&set.to_bytes_without_gaddag()).unwrap(), &words);
        assert_holds(&WordSet::from_static(set.to_bytes().leak()).unwrap(), &words);
    }

    #[test]
    fn amending_equals_rebuilding(base in word_lists(), more in word_lists(), less in word_lists()) {
        let set = WordSet::from_words(&base);
        set.gaddag();
        let amended = WordSet::from_bytes(&set.amended(&more, &less).to_bytes()).unwrap();
        let words = base.into_iter().chain(more).filter(|word| !less.contains(word)).collect();
        assert_holds(&amended, &words);
    }
}

#[test]
fn words_with_the_same_endings_share_their_states() {
    let size = |words: &[&str]| WordSet::from_words(words).forward().size_in_bytes();
    assert_eq!(size(&["MER", "MERS", "VER", "VERS"]), size(&["MER", "MERS"]) + 4);
}

#[test]
fn text_that_is_not_folded_is_neither_held_nor_found() {
    let set = WordSet::from_words(["mer", "", "A[", "ÉTÉ", "OR"]);
    assert_eq!(set.words().collect::<Vec<_>>(), ["OR"]);
    assert!(["", "or", "O[", "Ô"].iter().all(|word| !set.contains(word)));
}

#[test]
fn damaged_bytes_are_refused_or_still_safe_to_walk() {
    let bytes = WordSet::from_words(["MER", "MERS", "VERT", "OR"]).to_bytes();
    assert!((0..bytes.len()).all(|len| WordSet::from_bytes(&bytes[..len]).is_err()));
    for bit in 0..bytes.len() * 8 {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        if let Ok(set) = WordSet::from_bytes(&damaged) {
            assert_eq!(set.words().count(), set.len());
            assert!(paths(set.gaddag(), set.gaddag().root(), "").len() < 100);
        }
    }
}

#[test]
fn a_gaddag_past_its_limit_is_refused_and_never_kept_in_part() {
    let words = ["ABRI", "MERS", "ZONE"].map(String::from);
    let set = WordSet::from_words(&words);
    assert_eq!(set.prepare_gaddag(40, |_| ()), Err(TooLarge));
    assert_eq!(set.prepare_gaddag(4000, |_| ()), Ok(()));
    assert_holds(&set, &words.into());
}
