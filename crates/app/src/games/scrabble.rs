use mallette_lexicon::Lexicon;
use mallette_scrabble::Scrabble;

use super::{Host, Occasion};
use crate::{App, Result};

impl Host for Scrabble {
    /// One play, whose score would drag the average of whole games down.
    const VARIANTS_APART: &'static [&'static str] = &["top"];

    fn knowledge(app: &App, options: &Self::Options, occasion: &Occasion) -> Result<Lexicon> {
        app.lexicon(&options.lexicon, occasion)
    }
}
