use mallette_morpion::Morpion;

use super::{Host, Occasion};
use crate::{App, Result};

impl Host for Morpion {
    fn knowledge(_: &App, _: &Self::Options, _: &Occasion) -> Result<()> {
        Ok(())
    }
}
