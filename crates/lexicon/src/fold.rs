use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The text in the letters A to Z, without case, accents or ligatures; `None` if it holds anything
/// else. The empty text folds to itself.
pub fn fold(text: &str) -> Option<String> {
    if text.is_ascii() {
        return text.bytes().all(|b| b.is_ascii_alphabetic()).then(|| text.to_ascii_uppercase());
    }
    let mut folded = String::with_capacity(text.len());
    for character in text.nfd() {
        match character {
            'œ' | 'Œ' => folded.push_str("OE"),
            'æ' | 'Æ' => folded.push_str("AE"),
            letter if letter.is_ascii_alphabetic() => folded.push(letter.to_ascii_uppercase()),
            accent if is_combining_mark(accent) && !folded.is_empty() => {}
            _ => return None,
        }
    }
    Some(folded)
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn case_accents_and_ligatures_fold_to_plain_capitals() {
        for (text, folded) in [("Été", "ETE"), ("e\u{301}te\u{301}", "ETE"), ("cœur", "COEUR")] {
            assert_eq!(fold(text).as_deref(), Some(folded));
        }
    }

    #[test]
    fn anything_but_letters_is_refused_rather_than_cut() {
        for text in ["a-b", "é b", "b2", "l’eau", "\u{301}", "да"] {
            assert_eq!(fold(text), None, "{text}");
        }
    }
}
