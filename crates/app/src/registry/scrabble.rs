use mallette_lexicon::{Language, Lexicon, LexiconId};
use mallette_scrabble::{Options, Query, Refusal, Scrabble, TileSet, gcg};

use super::hosted::Hosted;
use super::record::{Format, Reading, Record};
use crate::Result;

impl Hosted for Scrabble {
    /// One play, whose score would drag the average of whole games down.
    const VARIANTS_APART: &'static [&'static str] = &["top"];

    const FORMAT: Option<Format<Self>> = Some(Format {
        extension: "gcg",
        recognises: gcg::is_gcg,
        read: read_gcg,
        write: |game, record, _| gcg::write(game, &record.names).ok_or(Refusal::NotForGcg),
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

fn read_gcg(text: &str, tiles: Option<Language>) -> Reading<Scrabble> {
    let gcg::Record { names, setup, events, .. } =
        gcg::read(text, tiles.map(TileSet::from)).map_err(Refusal::from)?;
    let options =
        Options { lexicon: setup.lexicon.clone(), tiles: Some(setup.tiles), ..Options::default() };
    Ok(vec![Record { options, setup, events, names }])
}
