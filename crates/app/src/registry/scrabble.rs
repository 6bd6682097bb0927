use mallette_lexicon::{Language, Lexicon, LexiconId};
use mallette_rating::Ladder;
use mallette_scrabble::{Options, Query, Refusal, Scrabble, TileSet, gcg};

use mallette_store::Origin;

use super::hosted::Hosted;
use super::measure::Measure;
use super::record::{Entries, Entry, Exchange, Record};
use crate::Result;

impl Hosted for Scrabble {
    type Extras = mallette_scrabble::Extras;
    type ExtraView = mallette_scrabble::ExtraView;

    /// Their scores would drag the average of usual games down, or up.
    const VARIANTS_APART: &'static [&'static str] = &["top", "topping", "joker"];

    const EXCHANGE: Option<Exchange<Self>> = Some(Exchange {
        extension: "gcg",
        recognises: gcg::is_gcg,
        entries: read_gcg,
        write: |game, record, origin, _| {
            gcg::write_with(game, &record.names, &origin.tags).ok_or(Refusal::NotForGcg)
        },
    });

    const LADDER: Option<Ladder> = Some(Ladder::SCRABBLE);

    fn measure(variant: Option<&str>) -> Measure {
        match variant {
            Some("solo") => Measure::Score,
            Some("topping") => Measure::Fact { name: "average_time", lower_is_better: true },
            Some("duplicate" | "joker") => {
                Measure::Fact { name: "percent_of_top", lower_is_better: false }
            }
            _ => Measure::Wins,
        }
    }

    fn dictionary(options: &Options) -> Option<&LexiconId> {
        Some(&options.lexicon)
    }

    fn knowledge(words: impl FnOnce() -> Result<Lexicon>) -> Result<Lexicon> {
        words()
    }

    fn is_quick(query: &Query) -> bool {
        matches!(query, Query::Preview { .. })
    }
}

fn read_gcg(text: &str, tiles: Option<Language>) -> Entries<'_, Scrabble> {
    let gcg::Record { names, setup, events, .. } =
        gcg::read(text, tiles.map(TileSet::from)).map_err(Refusal::from)?;
    let options =
        Options { lexicon: setup.lexicon.clone(), tiles: Some(setup.tiles), ..Options::default() };
    let origin = Origin { tags: gcg::pragmas(text), ..Origin::default() };
    let record = Ok((Record { options, setup, events, names }, origin));
    let entry = Entry { record, title: String::new(), is_cut_short: false, end: text.len() };
    Ok(Box::new([entry].into_iter()))
}
