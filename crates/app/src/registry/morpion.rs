use mallette_lexicon::Lexicon;
use mallette_morpion::Morpion;

use super::hosted::Hosted;
use crate::Result;

impl Hosted for Morpion {
    type Extras = ();
    type ExtraView = ();

    fn knowledge(_: impl FnOnce() -> Result<Lexicon>) -> Result<()> {
        Ok(())
    }
}
