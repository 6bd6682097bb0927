use mallette_game::coach::Coach;
use mallette_lexicon::{Lexicon, LexiconId};
use mallette_rating::Ladder;
use mallette_store::{GameId, NewSeat};

use ts_rs::TS;

use super::measure::Measure;
use super::record::Exchange;
use crate::device::Device;
use crate::words::Edition;
use crate::{Failure, Result};

/// What the app does for a game that the game may not do for itself.
pub(crate) trait Hosted: Coach {
    /// What its options and its views hold under `extras`.
    type Extras: TS + 'static;
    type ExtraView: TS + 'static;
    /// A format that other programs share, for `import` and `export`.
    const EXCHANGE: Option<Exchange<Self>> = None;

    /// Variants so unlike the game that its overall statistics leave them out.
    const VARIANTS_APART: &'static [&'static str] = &[];

    /// The bots' ratings. With them, players are rated in the game's usual form.
    const LADDER: Option<Ladder> = None;

    /// What "Progrès" follows in a variant that is not rated.
    fn measure(_variant: Option<&str>) -> Measure {
        Measure::Wins
    }

    /// The dictionary that those options choose, in a game of words.
    fn dictionary(_options: &Self::Options) -> Option<&LexiconId> {
        None
    }

    /// Called for each deal, action, bot move and query, never to open or replay a game: keep it
    /// cheap. `words` gives the dictionary, as the house plays it.
    fn knowledge(words: impl FnOnce() -> Result<Lexicon>) -> Result<Self::Knowledge>;

    /// Adds what only a deal without a seed may know. `dealt_before` gives the setups that its
    /// players have had.
    fn for_a_free_deal(
        knowledge: Self::Knowledge,
        _options: &Self::Options,
        _dealt_before: impl FnOnce() -> Result<Vec<Self::Setup>>,
    ) -> Result<Self::Knowledge> {
        Ok(knowledge)
    }

    /// Whether a query searches nothing, so that it is answered on the spot and not by a job.
    fn is_quick(_query: &Self::Query) -> bool {
        false
    }
}

/// The game for which knowledge is wanted.
pub struct Occasion<'a> {
    /// `None` while it is being dealt.
    pub id: Option<GameId>,
    pub seats: &'a [NewSeat],
    /// A seeded game must not depend on what was played or prepared before it.
    pub seeded: bool,
    /// A daily challenge is the same on every device, so it ignores the house words.
    pub is_daily: bool,
}

/// The words of a game. One under way whose list is gone goes on with the built-in list of its
/// language; a new one is refused.
pub(crate) fn edition_for(device: &Device, id: &LexiconId, occasion: &Occasion) -> Result<Edition> {
    let words = device.words();
    let edition = match (id, occasion.id) {
        (LexiconId::Builtin(_), _) => words.plain_edition(id)?,
        (LexiconId::Imported(_), Some(game)) => words.edition_of_game(game, id)?,
        (LexiconId::Imported(name), None) => {
            words.existing_list(name)?;
            words.plain_edition(id)?
        }
    };
    if occasion.is_daily {
        Ok(Edition { is_for_challenge: true, ..edition })
    } else {
        words.with_house_words(edition)
    }
}

pub(super) fn knowledge_from<G: Hosted>(words: Option<Lexicon>) -> Result<G::Knowledge> {
    let missing = || Failure::Internal { detail: format!("{} names no dictionary", G::ID) };
    G::knowledge(|| words.ok_or_else(missing))
}

pub(crate) fn knowledge_for<G: Hosted>(
    device: &Device,
    options: &G::Options,
    occasion: &Occasion,
) -> Result<G::Knowledge> {
    let lexicon = |id| device.words().lexicon(&edition_for(device, id, occasion)?);
    let knowledge = knowledge_from::<G>(G::dictionary(options).map(lexicon).transpose()?)?;
    if occasion.id.is_some() || occasion.seeded {
        return Ok(knowledge);
    }
    G::for_a_free_deal(knowledge, options, || {
        let mut setups = Vec::new();
        for player in occasion.seats.iter().filter_map(|seat| seat.player) {
            let saved = device.store().setups_dealt_to(player, G::ID)?;
            setups.extend(saved.iter().flat_map(|setup| serde_json::from_str::<G::Setup>(setup)));
        }
        Ok(setups)
    })
}
