use mallette_lexicon::Lexicon;
use mallette_sudoku::{Options, Prepared, Query, Setup, Sudoku};

use super::hosted::Hosted;
use super::measure::Measure;
use super::next_grids;
use crate::Result;

impl Hosted for Sudoku {
    type Extras = ();
    type ExtraView = ();
    fn measure(_: Option<&str>) -> Measure {
        Measure::Fact { name: "average_time", lower_is_better: true }
    }

    fn knowledge(_: impl FnOnce() -> Result<Lexicon>) -> Result<Prepared> {
        Ok(Prepared(None))
    }

    fn for_a_free_deal(
        _: Prepared,
        options: &Options,
        _: impl FnOnce() -> Result<Vec<Setup>>,
    ) -> Result<Prepared> {
        Ok(Prepared(options.grid.is_none().then(|| next_grids::take(options.level)).flatten()))
    }

    fn is_quick(query: &Query) -> bool {
        matches!(query, Query::Again | Query::GoOn)
    }
}
