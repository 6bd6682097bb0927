//! Rows of text sorted by folded word, in compressed blocks: a look-up inflates one block.
//!
//! Layout: the number of blocks; for each, its first key (16 bytes, padded with zeros) and its end;
//! then the blocks. A row is a line: its word as a change to the word above, a tab, and its text.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;

use crate::fold;

/// Text in a block. Larger blocks pack better and take longer to search.
const BLOCK: usize = 48 << 10;
const KEY: usize = 16;
const SLOT: usize = KEY + 4;

type Key = [u8; KEY];

pub struct Row {
    /// With its accents. It must fold.
    pub word: String,
    pub text: String,
}

fn key(folded: &str) -> Key {
    let mut key = [0; KEY];
    key.iter_mut().zip(folded.bytes()).for_each(|(slot, letter)| *slot = letter);
    key
}

/// `word` as the number of characters to drop from `base`, then those to add. Conjugations repeat
/// the same few changes, which is what makes them small.
pub fn change(base: &str, word: &str) -> String {
    let shared = base.chars().zip(word.chars()).take_while(|(a, b)| a == b).count();
    let added: String = word.chars().skip(shared).collect();
    format!("{}{added}", base.chars().count() - shared)
}

pub fn apply_change(base: &mut String, change: &str) {
    let added = change.trim_start_matches(|c: char| c.is_ascii_digit());
    for _ in 0..change[..change.len() - added.len()].parse().unwrap_or(0u8) {
        base.pop();
    }
    base.push_str(added);
}

/// Rows of one folded word keep their order.
pub fn write(rows: Vec<Row>) -> Vec<u8> {
    let mut rows: Vec<_> =
        rows.into_iter().filter_map(|row| Some((key(&fold(&row.word)?), row))).collect();
    rows.sort_by_key(|(key, _)| *key);
    let (mut index, mut blocks) = (Vec::new(), Vec::new());
    let mut groups = rows.chunk_by(|a, b| a.0 == b.0).peekable();
    while let Some(first) = groups.peek() {
        index.extend(first[0].0);
        let (mut text, mut above) = (String::new(), "");
        while let Some(group) = groups.next_if(|_| text.len() < BLOCK) {
            for (_, row) in group {
                text.extend([&change(above, &row.word), "\t", &row.text, "\n"]);
                above = &row.word;
            }
        }
        blocks.extend(compress_to_vec(text.as_bytes(), 10));
        index.extend((blocks.len() as u32).to_le_bytes());
    }
    [&((index.len() / SLOT) as u32).to_le_bytes()[..], &index, &blocks].concat()
}

/// The rows whose word folds to `folded`.
pub fn find(table: &[u8], folded: &str) -> Vec<Row> {
    let text = block(table, &key(folded)).unwrap_or_default();
    let (mut rows, mut word) = (Vec::new(), String::new());
    for (change, text) in text.lines().filter_map(|line| line.split_once('\t')) {
        apply_change(&mut word, change);
        if may_fold_to(&word, folded) && fold(&word).as_deref() == Some(folded) {
            rows.push(Row { word: word.clone(), text: text.to_owned() });
        }
    }
    rows
}

/// Spares most rows the cost of folding: the letters before the first accent must already match.
fn may_fold_to(word: &str, folded: &str) -> bool {
    let plain = word.bytes().take_while(u8::is_ascii);
    plain.zip(folded.bytes()).all(|(a, b)| a.eq_ignore_ascii_case(&b))
}

fn block(table: &[u8], key: &Key) -> Option<String> {
    let (count, rest) = table.split_first_chunk()?;
    let (index, blocks) = rest.split_at_checked(u32::from_le_bytes(*count) as usize * SLOT)?;
    let slots = index.as_chunks::<SLOT>().0;
    let end = |slot: &[u8; SLOT]| slot.last_chunk().map_or(0, |n| u32::from_le_bytes(*n) as usize);
    let (slot, before) = slots[..slots.partition_point(|s| s[..KEY] <= key[..])].split_last()?;
    let packed = blocks.get(before.last().map_or(0, end)..end(slot))?;
    String::from_utf8(decompress_to_vec(packed).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_found_whatever_block_it_falls_in() {
        let letter = |n: u8| char::from(b'a' + n);
        let stems: Vec<_> =
            (0..90).map(|n| format!("{}{}", letter(n / 9), letter(n % 9))).collect();
        let row = |word: String| Row { text: word.repeat(400), word };
        let rows = stems.iter().flat_map(|stem| ["é", "e"].map(|end| row(format!("{stem}{end}"))));
        let table = write(rows.collect());
        assert!(table[0] > 3, "the test needs several blocks");
        for stem in &stems {
            let found = find(&table, &format!("{}E", stem.to_uppercase()));
            let words: Vec<_> = found.iter().map(|row| row.word.as_str()).collect();
            assert_eq!(words, [format!("{stem}é"), format!("{stem}e")]);
            assert!(found.iter().all(|row| row.text == row.word.repeat(400)));
        }
        assert!(["A", "ABF", "ZZZ"].iter().all(|absent| find(&table, absent).is_empty()));
    }
}
