//! Scrabble's own requests.

use mallette_game::{Game, Seat};
use mallette_scrabble::coach::{GameAdvice, TurnAdvice, Vocabulary, advise, best_known_play};
use mallette_scrabble::engine::top_play;
use mallette_scrabble::{
    Board, Event, Obstacle, Placement, Refusal, Reply, Scored, Scrabble, TileSet, View,
};
use mallette_table::{from_json, to_json};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::coach::level;
use crate::coach::task::Task;
use crate::jobs::{Scope, SearchContext, ViewJob};
use crate::open_games::OpenGame;
use crate::request::{Request, Route, Search, Step};
use crate::words::typed_word;
use crate::{App, Failure, GameId, Result};

pub(crate) const ROUTES: &[Route] = &[
    Route::of::<FindObstacle>(),
    Route::of::<ScorePlay>(),
    Route::of::<ToppingTarget>(),
    Route::search::<KnownHint>(),
    Route::search::<Advise>(),
];

/// The words that a player laid in this many games count as known.
const GAMES_REMEMBERED: u32 = 200;

/// Why a good word has no place on the board, for the person who holds the device.
#[derive(Debug, Deserialize, TS)]
pub struct FindObstacle {
    pub id: GameId,
    pub word: String,
}

impl Request for FindObstacle {
    const NAME: &'static str = "scrabble_obstacle";
    type Answer = Obstacle;

    fn run(self, app: &App) -> Result<Obstacle> {
        let view: View = from_json(&app.with_game(self.id, |game| Ok(game.table.view()))?)?;
        let rack = view.rack.ok_or(Failure::WrongSeat)?;
        Ok(Obstacle::to(&typed_word(&self.word)?, &view.board, &rack))
    }
}

/// What those tiles would score on a board that no game holds; null where they may not lie.
#[derive(Debug, Deserialize, TS)]
pub struct ScorePlay {
    pub board: Board,
    pub tiles: Placement,
    pub set: TileSet,
}

impl Request for ScorePlay {
    const NAME: &'static str = "scrabble_score";
    type Answer = Option<Scored>;

    fn run(self, _: &App) -> Result<Option<Scored>> {
        Ok(self.board.score(&self.tiles, self.set).ok())
    }
}

/// The score to find in this round of a topping.
#[derive(Debug, Deserialize, TS)]
pub struct ToppingTarget {
    pub id: GameId,
}

impl Request for ToppingTarget {
    const NAME: &'static str = "scrabble_target";
    type Answer = i32;

    fn run(self, app: &App) -> Result<i32> {
        let job = app.with_game(self.id, |game| game.view_job(game.table.holder().into()))?;
        let (view, is_topping): (View, _) =
            (from_json(&job.view)?, job.view["extras"]["topping"] == true);
        let (rack, words) = view
            .rack
            .zip(job.words)
            .filter(|_| is_topping)
            .ok_or(Failure::refused(&Refusal::NotInThisMode))?;
        let lexicon = view.lexicon(&app.device.words().lexicon(&words)?);
        Ok(top_play(&view.board, &rack, view.tiles, lexicon.kind()).map_or(0, |top| top.score))
    }
}

/// One seat's view of a game, and the words that its player knows.
#[derive(Serialize, Deserialize)]
pub(crate) struct SeatJob {
    position: ViewJob,
    vocabulary: Vocabulary,
}

impl SeatJob {
    fn new(app: &App, game: &OpenGame, seat: Seat) -> Result<Self> {
        let player = game.seats.get(seat.index()).ok_or(Failure::WrongSeat)?.player;
        let events =
            player.map(|player| app.store().recent_events(player, Scrabble::ID, GAMES_REMEMBERED));
        let laid = |(own, event): (u8, String)| match serde_json::from_str(&event).ok()? {
            Event::Played { seat, play, .. }
            | Event::Answered { seat, reply: Reply::Play { play, .. }, .. } => (seat.0 == own)
                .then(|| {
                    play.word.iter().map(|face| face.to_char().to_ascii_uppercase()).collect()
                }),
            _ => None,
        };
        let played = events.transpose()?.into_iter().flatten().filter_map(laid);
        let vocabulary = Vocabulary::new(level::wish(app, player, game.kind, "", 0)?, played);
        Ok(Self { position: game.view_job(Some(seat).into())?, vocabulary })
    }

    fn unpack(&self, context: &SearchContext) -> Result<(View, mallette_lexicon::Lexicon)> {
        let words =
            self.position.words.as_ref().ok_or(Failure::refused(&Refusal::NotInThisMode))?;
        Ok((from_json(&self.position.view)?, (context.lexicon)(words)?))
    }
}

/// The best play among the words that the player knows, once the hint action was taken.
#[derive(Debug, Deserialize, TS)]
pub struct KnownHint {
    pub id: GameId,
}

impl Request for KnownHint {
    const NAME: &'static str = "scrabble_hint";
    type Answer = Option<Scored>;

    fn run(self, app: &App) -> Result<Option<Scored>> {
        app.search(self)
    }
}

impl Search for KnownHint {
    type Job = SeatJob;
    type Found = Option<Scored>;

    fn scope(&self) -> Scope {
        Scope::Game(self.id)
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let game = app.with_game(self.id, |game| Ok(game.clone()))?;
        let seat = game.table.holder().ok_or(Failure::WrongSeat)?;
        Ok(Step::search(SeatJob::new(app, &game, seat)?, |_, found| found))
    }

    fn search(job: SeatJob, context: &SearchContext) -> Result<Option<Scored>> {
        let (view, dictionary) = job.unpack(context)?;
        let rack =
            view.rack.filter(|_| view.hinted).ok_or(Failure::refused(&Refusal::NoHintTaken))?;
        Ok(best_known_play(
            &view.board,
            &rack,
            view.tiles,
            &view.lexicon(&dictionary),
            &job.vocabulary,
        ))
    }
}

/// One seat's turns in a finished game, graded against the words that its player knows.
#[derive(Debug, Deserialize, TS)]
pub struct Advise {
    pub id: GameId,
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct SeatAdvice {
    /// One for each line of the outline; none for another seat's, or where there was no choice.
    pub turns: Vec<Option<TurnAdvice>>,
    /// Each word worth learning, with the token that `keep_exercises` takes.
    pub words: Vec<(String, String)>,
}

impl Request for Advise {
    const NAME: &'static str = "scrabble_advice";
    type Answer = SeatAdvice;

    fn run(self, app: &App) -> Result<SeatAdvice> {
        app.search(self)
    }
}

impl Search for Advise {
    type Job = (SeatJob, Seat);
    type Found = GameAdvice;

    fn scope(&self) -> Scope {
        Scope::Task
    }

    fn prepare(self, app: &App) -> Result<Step<Self>> {
        let game = app.with_game(self.id, |game| Ok(game.clone()))?;
        if !game.table.rules().status().is_over() {
            return Err(Failure::refused(&Refusal::GameNotOver));
        }
        Ok(Step::search(
            (SeatJob::new(app, &game, self.seat)?, self.seat),
            |_, advice: Result<GameAdvice>| {
                let GameAdvice { turns, words, .. } = advice?;
                let words = words.into_iter().map(|it| {
                    (
                        it.word,
                        Task::new(Scrabble::ID, to_json(&it.exercise), "word_to_learn").token(),
                    )
                });
                Ok(SeatAdvice { turns, words: words.collect() })
            },
        ))
    }

    fn search((job, seat): Self::Job, context: &SearchContext) -> Result<GameAdvice> {
        let (view, dictionary) = job.unpack(context)?;
        Ok(advise(&view, seat, &dictionary, &job.vocabulary))
    }
}
