use mallette_lexicon::Lexicon;
use mallette_scrabble::Scrabble;

use super::{Host, Occasion};
use crate::{App, Result};

impl Host for Scrabble {
    fn knowledge(app: &App, options: &Self::Options, occasion: &Occasion) -> Result<Lexicon> {
        app.lexicon(&options.lexicon, occasion)
    }
}
