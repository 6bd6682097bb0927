use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};
use mallette_app::requests::start::Occupant;
use mallette_app::{Failure, GameId};
use mallette_game::Game;
use serde::Deserialize;

use crate::play::{self, Play};
use crate::{Console, Result, Stop, tr, usage};

/// What a game adds to the terminal. Every text is in the current language: see [`crate::t`].
pub trait Terminal: Game {
    /// The options of `play GAME`, beside `--players`, `--seed` and `--open`. None is required.
    type Flags: Args;
    /// The commands under `mallette-cli GAME`.
    type Tools: Subcommand;

    /// How many people sit down when `--players` is left out.
    const USUAL_SEATS: u8 = *Self::SEATS.start();
    /// A bare word may be a move, so `rules`, `quit` and their kin need a `/` before them.
    const MOVES_ARE_WORDS: bool = false;

    fn title() -> &'static str {
        super::title(Self::ID)
    }

    /// The page that `rules` prints.
    fn rules() -> String;

    /// The page that `help` prints: what can be typed, less the commands common to all games.
    fn controls() -> String;

    /// Completes the flags with [`Console::ask`] and [`Console::choose`]. `usual` holds the last
    /// game's choices on a terminal, and the defaults on a pipe.
    fn options(
        flags: Self::Flags,
        usual: Self::Options,
        seats: &[Occupant],
        console: &Console,
    ) -> Result<Self::Options>;

    /// The `extras` of the options, from the flags; null for none.
    fn extras(_flags: &Self::Flags) -> serde_json::Value {
        serde_json::Value::Null
    }

    /// The position, printed whenever it has changed and a person is awaited, and at the end.
    fn draw(play: &Play<Self>) -> String;

    /// Carries out a typed line with [`Play::act`] or [`Play::ask`]. After a [`Stop::Refused`], its
    /// message is printed and play goes on.
    fn typed(line: &str, play: &mut Play<Self>) -> Result<()>;

    fn refusal(refusal: &Self::Refusal) -> String;

    /// What has just happened, for anyone to read: said after each event, a bot's too.
    fn news(_before: &Self::View, _play: &Play<Self>) -> Option<String> {
        None
    }

    /// The last line of a finished game.
    fn result(play: &Play<Self>) -> String {
        play.verdict()
    }

    /// An action that the line-by-line loop plays without asking, such as going on to a new grid.
    fn unasked(_play: &Play<Self>) -> Option<Self::Action> {
        None
    }

    /// Plays on a terminal in place of the line-by-line loop, until the player leaves.
    fn full_screen(_play: &mut Play<Self>) -> Option<Result<()>> {
        None
    }

    /// How the statistics name one of this game's facts or variants.
    fn label(_key: &str) -> Option<String> {
        None
    }

    fn tool(tool: Self::Tools, console: &Console) -> Result<()>;
}

/// Words a failure, which may be that game's own refusal.
pub fn explain<G: Terminal>(failure: Failure) -> Stop {
    match &failure {
        Failure::Refused { refusal } => match G::Refusal::deserialize(refusal) {
            Ok(refusal) => Stop::Refused(G::refusal(&refusal)),
            Err(_) => failure.into(),
        },
        _ => failure.into(),
    }
}

/// A [`Terminal`] with its types erased.
pub struct Entry {
    pub id: &'static str,
    pub label: fn(&str) -> Option<String>,
    pub(crate) explain: fn(Failure) -> Stop,
    pub(crate) pages: fn() -> String,
    pub(crate) play_command: fn() -> Command,
    pub(crate) tools_command: fn() -> Command,
    pub(crate) start: fn(&ArgMatches, &Console) -> Result<()>,
    pub resume: fn(GameId, &Console) -> Result<()>,
    /// Carries out one typed line in a saved game, and draws the position.
    pub type_line: fn(GameId, &str, &Console) -> Result<String>,
    pub(crate) tool: fn(&ArgMatches, &Console) -> Result<()>,
}

impl Entry {
    pub fn title(&self) -> &'static str {
        super::title(self.id)
    }

    pub const fn of<G: Terminal>() -> Self {
        Self {
            id: G::ID,
            label: G::label,
            explain: explain::<G>,
            pages: play::pages::<G>,
            play_command: || {
                let command = play::TableFlags::augment_args(Command::new(G::ID));
                G::Flags::augment_args(command).about(G::title()).long_about(None)
            },
            tools_command: || {
                G::Tools::augment_subcommands(Command::new(G::ID))
                    .about(tr!("Outils : {}", "Tools: {}", G::title()))
                    .long_about(None)
                    .subcommand_required(true)
                    .arg_required_else_help(true)
            },
            start: |matches, console| play::start::<G>(parsed(matches)?, parsed(matches)?, console),
            resume: play::resume::<G>,
            type_line: |id, line, console| {
                let mut play = Play::<G>::open(id, console)?;
                play.unpause()?;
                G::typed(line, &mut play).map(|()| G::draw(&play))
            },
            tool: |matches, console| G::tool(parsed(matches)?, console),
        }
    }
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> Result<T> {
    T::from_arg_matches(matches).map_err(usage::stop)
}
