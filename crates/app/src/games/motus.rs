use mallette_game::Game;
use mallette_motus::{Knowledge, Motus, Options, Setup};

use super::{Host, Occasion};
use crate::{App, Result};

impl Host for Motus {
    fn knowledge(app: &App, options: &Options, occasion: &Occasion) -> Result<Knowledge> {
        let mut knowledge = Knowledge::new(app.lexicon(&options.lexicon, occasion)?);
        // Only a free draw looks at the answers had before.
        if occasion.id.is_none() && !occasion.seeded && options.answers.is_empty() {
            for player in occasion.seats.iter().filter_map(|seat| seat.player) {
                let setups = app.store().setups_dealt_to(player, Self::ID)?;
                let readable = setups.iter().flat_map(|setup| serde_json::from_str::<Setup>(setup));
                knowledge = knowledge.having_had(readable.flat_map(|setup| setup.answers));
            }
        }
        Ok(knowledge)
    }
}
