use mallette_lexicon::{Language, Lexicon, LexiconId};
use mallette_scrabble::{Options, Query, Refusal, Scrabble, TileSet, gcg};

use mallette_store::Origin;

use super::hosted::Hosted;
use super::record::{Entries, Entry, Exchange, Record};
use crate::Result;

impl Hosted for Scrabble {
    /// One play, whose score would drag the average of whole games down.
    const VARIANTS_APART: &'static [&'static str] = &["top"];

    const EXCHANGE: Option<Exchange<Self>> = Some(Exchange {
        extension: "gcg",
        recognises: gcg::is_gcg,
        entries: read_gcg,
        write: |game, record, origin, _| {
            gcg::write_with(game, &record.names, &origin.tags).ok_or(Refusal::NotForGcg)
        },
    });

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
    let origin = Origin { tags: gcg::pragmas(text), played_on: None };
    let record = Ok((Record { options, setup, events, names }, origin));
    let entry = Entry { record, title: String::new(), is_cut_short: false, end: text.len() };
    Ok(Box::new([entry].into_iter()))
}
