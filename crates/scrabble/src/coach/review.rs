//! One turn beside the moves that level 5 prefers, from what its player could see.

use std::collections::HashSet;

use mallette_lexicon::Lexicon;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Moment;
use super::hints::ranked;
use crate::bot::{Move, Situation, Stage};
use crate::engine::{Found, Hand, POINT, Position};
use crate::{Board, Deed, Rack, Scored, View};

const BEST_SHOWN: usize = 4;
/// Enough moves to hold that many different words.
const BEST_SEARCHED: usize = 120;
const SCRABBLES_SHOWN: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Review {
    pub rack: Rack,
    /// A record gave only part of the rack, so the turn has no grade and counts for no share.
    pub partial: bool,
    /// What was done; absent for an exchange of unknown tiles.
    pub played: Option<Rated>,
    /// Best first, each word once.
    pub best: Vec<Rated>,
    /// The play with the most points, if any.
    pub top: Option<Scored>,
    /// The points scored, and the most that could have been.
    pub scored: i32,
    pub reachable: i32,
    /// The scrabbles that could have been laid, if none was; best first, each word once.
    pub missed_scrabbles: Vec<Scored>,
    /// How far behind the best move it is, tiles kept included.
    pub loss: i32,
    pub grade: Option<Grade>,
}

/// A move, and the two reasons for its rank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Rated {
    pub deed: Deed,
    pub score: i32,
    pub kept: Rack,
    /// What keeping them, or going out, is worth in points; absent where racks are not kept.
    pub kept_value: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Best,
    Good,
    Fair,
    Poor,
}

impl Rated {
    pub(super) fn worth(&self) -> i32 {
        self.score + self.kept_value.unwrap_or(0)
    }
}

impl Grade {
    pub(super) fn of_loss(loss: i32) -> Self {
        match loss {
            ..=0 => Self::Best,
            1..=7 => Self::Good,
            8..=19 => Self::Fair,
            _ => Self::Poor,
        }
    }
}

/// Values moves from what the player of one moment could see.
pub(super) struct Rater {
    rack: Rack,
    pub situation: Situation,
    /// None where racks are not kept.
    stage: Option<(Stage<'static>, Hand)>,
}

impl Rater {
    pub fn new(view: &View, board: &Board, rack: Rack) -> Self {
        let (opponents, ending) = (view.players.len().saturating_sub(1), view.mode.ending());
        let situation =
            Situation { ending, ..Situation::on_board(board.clone(), rack, view.tiles, opponents) };
        let stage = situation.stage().map(|stage| (stage, stage.hand(&rack, view.tiles)));
        Self { rack, situation, stage }
    }

    pub fn kept_value(&self, spent: &Rack) -> Option<i32> {
        let (_, hand) = self.stage.as_ref()?;
        Some((hand.leave_value(hand.slots_of(spent)) + POINT / 2).div_euclid(POINT))
    }

    pub fn rate(&self, deed: Deed, score: i32, spent: Rack) -> Rated {
        Rated { deed, score, kept: self.rack.minus(&spent), kept_value: self.kept_value(&spent) }
    }
}

/// Whether the coach may recommend every word that the play makes.
pub(super) fn is_fit(play: &Scored, lexicon: &Lexicon) -> bool {
    play.words().all(|word| !lexicon.is_unfit(&word.folded()))
}

/// `None` for bookkeeping, and for a turn whose rack is unknown.
pub fn review(view: &View, moment: &Moment, lexicon: &Lexicon) -> Option<Review> {
    let Moment { turn, board, .. } = moment;
    let rack = turn.rack.filter(|rack| turn.is_move() && !rack.is_empty())?;
    let (set, rater) = (view.tiles, Rater::new(view, board, rack));
    let position = Position::new(board, set, lexicon.kind());
    let scored = if moment.withdrawn { 0 } else { turn.score };
    let spent = match &turn.deed {
        Deed::Played { play } if !moment.withdrawn => Some(play.tiles.rack()),
        Deed::Exchanged { tiles, .. } => *tiles,
        _ => Some(Rack::default()),
    };
    let played = spent.map(|spent| rater.rate(turn.deed.clone(), scored, spent));

    let advisable = |play: &Found| play.scored(board, set).filter(|play| is_fit(play, lexicon));
    let by_score = ranked(&position, &rack, |_| true);
    let moves: Vec<_> = match &rater.stage {
        Some((stage, hand)) => {
            let best = stage.best_moves(&position, hand, true, BEST_SEARCHED);
            best.into_iter().map(|choice| choice.action).collect()
        }
        None => by_score.iter().take(BEST_SEARCHED).copied().map(Move::Play).collect(),
    };
    let mut words = HashSet::new();
    let best = moves.iter().filter_map(|action| {
        let deed = match action {
            Move::Play(play) => {
                let play = advisable(play)?;
                words.insert(play.main.folded()).then_some(Deed::Played { play })?
            }
            Move::Exchange(tiles) => {
                Deed::Exchanged { count: tiles.len() as u8, tiles: Some(*tiles) }
            }
            Move::Pass => Deed::Passed,
        };
        Some(rater.rate(deed, action.score(), action.tiles()))
    });
    let best: Vec<_> = best.take(BEST_SHOWN).collect();

    let laid_one = !moment.withdrawn && turn.play().is_some_and(Scored::is_scrabble);
    let mut words = HashSet::new();
    let scrabbles = by_score.iter().filter(|play| !laid_one && play.tile_count() == Rack::SIZE);
    let scrabbles = scrabbles.filter_map(advisable);
    let missed_scrabbles =
        scrabbles.filter(|play| words.insert(play.main.folded())).take(SCRABBLES_SHOWN).collect();

    let partial =
        view.mode == crate::Mode::Record && rack.len() < Rack::SIZE && rater.situation.bag > 0;
    let top = by_score.iter().find_map(advisable);
    let reachable = top.as_ref().map_or(0, |top| top.score).max(scored);
    let loss = played
        .as_ref()
        .map(|played| best.first().map_or(0, |best| (best.worth() - played.worth()).max(0)));
    let grade = loss.filter(|_| !partial).map(Grade::of_loss);
    let loss = loss.unwrap_or(0);
    Some(Review {
        rack,
        partial,
        played,
        best,
        top,
        scored,
        reachable,
        missed_scrabbles,
        loss,
        grade,
    })
}
