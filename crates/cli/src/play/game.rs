use std::time::Instant;

use mallette_app::ratings::MATCHED_LEVEL;
use mallette_app::requests::consult::{Ask, ViewAt};
use mallette_app::requests::play::{Act, Open, Resume, Think, Tick};
use mallette_app::requests::sequels::{AskCircumstances, SecondChance, Stop};
use mallette_app::requests::start::Rematch;
use mallette_app::{ClockView, Failure, GameId, Request, SeatRow, TableView};
use mallette_game::{Seat, Verdict};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::games::{Terminal, explain};
use crate::output::inert;
use crate::{Console, Result, refused, t, tr};

/// A game being played: its last view, and the requests that change it. Refusals come back worded.
pub struct Play<'a, G: Terminal> {
    pub console: &'a Console,
    table: TableView,
    view: G::View,
    seen_at: Instant,
    news: Vec<String>,
}

impl<'a, G: Terminal> Play<'a, G> {
    /// A game with a clock opens paused. On a pipe there is no curtain.
    pub fn open(id: GameId, console: &'a Console) -> Result<Self> {
        let curtain = (!console.is_interactive()).then_some(false);
        let table = console.run(Open { id, curtain })?;
        Ok(Self {
            console,
            view: table.view_as()?,
            table,
            seen_at: Instant::now(),
            news: Vec::new(),
        })
    }

    pub fn table(&self) -> &TableView {
        &self.table
    }

    pub fn view(&self) -> &G::View {
        &self.view
    }

    /// A seat's name, safe to print.
    pub fn name(&self, seat: Seat) -> String {
        self.table.seats.get(seat.index()).map(seat_name).unwrap_or_default()
    }

    /// The clock as it stands now, without asking the app.
    pub fn clock(&self) -> Option<ClockView> {
        let clock = self.table.clock?;
        let since = u32::try_from(self.seen_at.elapsed().as_millis()).unwrap_or(u32::MAX);
        let millis = match clock {
            ClockView { running: false, .. } => clock.millis,
            ClockView { counts_down: true, .. } => clock.millis.saturating_sub(since),
            ClockView { .. } => clock.millis.saturating_add(since),
        };
        Some(ClockView { millis, ..clock })
    }

    /// Plays for whoever holds the device.
    pub fn act(&mut self, action: &G::Action) -> Result<()> {
        self.act_as(None, action)
    }

    /// Plays for another person, where there is no curtain.
    pub fn act_as(&mut self, seat: Option<Seat>, action: &G::Action) -> Result<()> {
        let TableView { id, revision, .. } = self.table;
        self.send(Act { id, revision, action: json!(action), seat })
    }

    pub fn ask(&self, query: &G::Query) -> Result<G::Answer> {
        self.ask_at(query, None, None)
    }

    /// Asks about an earlier revision or, once the game is over, another seat's view.
    pub fn ask_at(
        &self,
        query: &G::Query,
        revision: Option<u32>,
        seat: Option<Seat>,
    ) -> Result<G::Answer> {
        self.consult(Ask { id: self.table.id, query: json!(query), revision, seat })
    }

    pub fn view_at(&self, revision: u32, seat: Option<Seat>) -> Result<G::View> {
        self.consult(ViewAt { id: self.table.id, revision, seat })
    }

    /// Sends a request that leaves the table as it is.
    pub fn request<R: Request>(&self, request: R) -> Result<R::Answer> {
        self.console.app()?.run(request).map_err(explain::<G>)
    }

    /// Lets the awaited bot play.
    pub fn think(&mut self) -> Result<()> {
        self.send(Think { id: self.table.id })
    }

    /// Saves the clock, plays a time-up, and catches up with another process. Due every five
    /// seconds while a clock runs, and when a countdown ends.
    pub fn tick(&mut self) -> Result<()> {
        self.send(Tick { id: self.table.id })
    }

    pub fn unpause(&mut self) -> Result<()> {
        self.send(Resume { id: self.table.id })
    }

    /// Goes on to a new game with the same choices.
    pub fn rematch(&mut self) -> Result<()> {
        self.go_on(Rematch { id: self.table.id })
    }

    /// Goes on from just before the losing move, in a game that counts for nothing.
    pub fn second_chance(&mut self) -> Result<()> {
        let id = self.table.id;
        if self.request(AskCircumstances { id })?.second_chance.is_none() {
            return Err(refused!(
                "On ne revient que sur le coup qui a perdu contre un robot.",
                "Only the move that lost against a bot can be taken back this way."
            ));
        }
        self.go_on(SecondChance { id })
    }

    /// Ends the game on its result so far.
    pub fn stop(&mut self) -> Result<()> {
        match self.console.app()?.run(Stop { id: self.table.id }) {
            Err(Failure::BadRequest { .. }) => Err(refused!(
                "Seul un duplicate commencé s’arrête sur son résultat. « quitter » garde la partie.",
                "Only a duplicate game under way stops on its result. “quit” keeps the game."
            )),
            stopped => stopped.map_err(explain::<G>).and_then(|_| self.tick()),
        }
    }

    fn go_on(&mut self, request: impl Request<Answer = TableView>) -> Result<()> {
        let id = self.request(request)?.id;
        *self = Self::open(id, self.console)?;
        self.unpause()
    }

    /// Sends any request that answers with a table, and shows that table from now on.
    pub fn send(&mut self, request: impl Request<Answer = TableView>) -> Result<()> {
        let table = match self.console.app()?.run(request) {
            Ok(table) => table,
            Err(failure) => {
                if matches!(failure, Failure::Stale { .. }) {
                    self.show(self.console.run(Tick { id: self.table.id })?)?;
                }
                return Err(explain::<G>(failure));
            }
        };
        self.show(table)
    }

    /// What [`Terminal::news`] has said since this was last called.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    /// Who won a finished game.
    pub fn verdict(&self) -> String {
        let seats = &self.table.seats;
        let winner = seats.iter().find(|seat| seat.verdict == Some(Verdict::Won));
        let is_drawn = seats.iter().any(|seat| seat.verdict == Some(Verdict::Drawn));
        match winner {
            _ if seats.iter().all(|seat| seat.verdict.is_none()) => {
                t("Partie inachevée.", "The game is unfinished.").into()
            }
            _ if self.table.standing.review_only => {
                t("Fin de la partie.", "End of the game.").into()
            }
            Some(_) if seats.len() == 1 => t("Gagné !", "You won!").into(),
            Some(winner) => tr!("{} gagne !", "{} wins!", seat_name(winner)),
            None if is_drawn => t("Partie nulle.", "The game is a draw.").into(),
            None => t("Perdu.", "You lost.").into(),
        }
    }

    fn show(&mut self, table: TableView) -> Result<()> {
        let has_moved = table.id == self.table.id && table.revision != self.table.revision;
        let before = std::mem::replace(&mut self.view, table.view_as()?);
        (self.table, self.seen_at) = (table, Instant::now());
        if has_moved {
            let news = G::news(&before, self);
            self.news.extend(news);
        }
        Ok(())
    }

    fn consult<T: DeserializeOwned>(&self, request: impl Request<Answer = Value>) -> Result<T> {
        let answer = self.request(request)?;
        Ok(T::deserialize(answer)
            .map_err(|error| Failure::Internal { detail: error.to_string() })?)
    }
}

/// A person's name or a bot's level, safe to print.
pub fn seat_name(seat: &SeatRow) -> String {
    seat.bot.map_or_else(|| inert(&seat.name), bot_name)
}

pub fn bot_name(level: u8) -> String {
    match level {
        MATCHED_LEVEL => tr!("À ma mesure", "Your equal"),
        _ => tr!("Robot {level}", "Bot {level}"),
    }
}
