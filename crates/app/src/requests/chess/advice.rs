//! What the coach says of a game or of a position in its analysis.

use mallette_chess::coach::{Suggestion, best_lines, hint};
use mallette_chess::opening::{self, Opening};
use mallette_chess::study::Route;
use mallette_chess::{Line, Refusal, View};
use mallette_table::from_json;
use serde::Deserialize;
use ts_rs::TS;

use super::study::{open, view_of};
use crate::jobs::{Scope, SearchContext};
use crate::request::{Request, Search, Step};
use crate::{App, Failure, GameId, Result};

const LINES_SHOWN: usize = 3;

/// The best line and its reason, once the hint action was taken.
#[derive(Debug, Deserialize, TS)]
pub struct ChessHint {
    pub id: GameId,
}

impl Request for ChessHint {
    const NAME: &'static str = "chess_hint";
    type Answer = Suggestion;

    fn run(self, app: &App) -> Result<Suggestion> {
        app.search(self)
    }
}

impl Search for ChessHint {
    type Job = View;
    type Found = Suggestion;

    fn scope(&self) -> Scope {
        Scope::Game(self.id)
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let view = from_json(&app.with_game(self.id, |game| Ok(game.table.view()))?)?;
        Ok(Step::search(view, |_, found| found))
    }

    fn search(view: View, context: &SearchContext) -> Result<Suggestion> {
        hint(&view, &context.budget(true)).map_err(|refusal| Failure::refused(&refusal))
    }
}

/// Null for a game from a set-up position, or without a move.
#[derive(Debug, Deserialize, TS)]
pub struct ChessOpening {
    pub id: GameId,
}

impl Request for ChessOpening {
    const NAME: &'static str = "chess_opening";
    type Answer = Option<Opening>;

    fn run(self, app: &App) -> Result<Option<Opening>> {
        Ok(view_of(app, self.id)?.line().as_ref().and_then(opening::of))
    }
}

/// The three best lines at one point of a game's analysis.
#[derive(Debug, Deserialize, TS)]
pub struct ChessLines {
    pub id: GameId,
    pub route: Route,
}

impl Request for ChessLines {
    const NAME: &'static str = "chess_lines";
    type Answer = Vec<Suggestion>;

    fn run(self, app: &App) -> Result<Vec<Suggestion>> {
        app.search(self)
    }
}

impl Search for ChessLines {
    /// A FEN.
    type Job = String;
    type Found = Vec<Suggestion>;

    fn scope(&self) -> Scope {
        Scope::Game(self.id)
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let (tree, ..) = open(app, self.id)?;
        let position = tree.positions(&tree.path_to(tree.node_at(&self.route))).pop();
        Ok(Step::search(position.unwrap_or_default().fen(), |_, found| found))
    }

    fn search(fen: String, context: &SearchContext) -> Result<Vec<Suggestion>> {
        let position = fen.parse().map_err(|cause| Failure::refused(&Refusal::BadFen { cause }))?;
        Ok(best_lines(&Line::new(position), LINES_SHOWN, &context.budget(true)))
    }
}
