//! The analysis board of a finished or imported game. Each variation is saved as it is played.

use mallette_chess::pgn::tree::Tree;
use mallette_chess::study::{Route, StudyView};
use mallette_chess::{Chess, Line, Move, Refusal, View};
use mallette_game::{Game, Viewer};
use mallette_store::Origin;
use serde::Deserialize;
use ts_rs::TS;

use crate::registry::chess::tree_of;
use crate::request::Request;
use crate::{App, Failure, GameId, Result};

/// Shows one point of a game's tree, after a change to it if there is one.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ChessStudy {
    pub id: GameId,
    pub route: Route,
    pub edit: Option<Edit>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "StudyEdit")]
#[non_exhaustive]
pub enum Edit {
    Play {
        #[serde(rename = "move")]
        mv: Move,
    },
    /// Removes the move at the end of the route, and what follows it. The game's own moves stay.
    Remove,
}

pub(super) fn view_of(app: &App, id: GameId) -> Result<View> {
    app.with_game(id, |open| {
        let game = open.table.rules().game::<Chess>().ok_or(Failure::NoSuchGame { id })?;
        Ok(game.view(Viewer::Public))
    })
}

/// Refused while the game is being played, since it would be help that is not counted.
pub(super) fn open(app: &App, id: GameId) -> Result<(Tree, Line, Origin)> {
    let view = view_of(app, id)?;
    let line = view.line().filter(|_| view.end.is_some() || view.imported);
    let line = line.ok_or_else(|| Failure::refused(&Refusal::HintNotTaken))?;
    let origin = app.store().origin(id)?;
    Ok((tree_of(&line, &origin), line, origin))
}

impl Request for ChessStudy {
    const NAME: &'static str = "chess_study";
    type Answer = StudyView;

    fn run(self, app: &App) -> Result<StudyView> {
        let (mut tree, line, origin) = open(app, self.id)?;
        let at = tree.node_at(&self.route);
        let refused = |refusal| Failure::refused(&refusal);
        let at = match self.edit {
            None => return Ok(tree.view_at(at)),
            Some(Edit::Play { mv }) => {
                tree.play(at, mv, &line).ok_or(refused(Refusal::IllegalMove))?
            }
            Some(Edit::Remove) => {
                let parent = tree.node(at).map_or(0, |node| node.parent);
                tree.remove(at, &line)
                    .then_some(parent)
                    .ok_or(refused(Refusal::NothingToTakeBack))?
            }
        };
        app.store().set_origin(self.id, &Origin { notes: Some(tree.movetext()), ..origin })?;
        Ok(tree.view_at(at))
    }
}
