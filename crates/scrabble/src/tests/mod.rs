//! The rules, played through the [`Game`] trait as a front plays them.

mod classic;
mod duplicate;
mod notation;
mod playtest;
mod records;
mod rulings;
mod scoring;

use mallette_game::{Context, Game, Rng, Seat, Viewer, seeded};
use mallette_lexicon::Lexicon;

use crate::*;

const ANNA: Seat = Seat(0);
const BILAL: Seat = Seat(1);
const CHLOE: Seat = Seat(2);

const WORDS: &str = "AA AH AI AN AS AU AY BA BE BI BU CA CE CI DA DE DO DU EH EN ES ET EU EX FA FI \
    GO HA HE HI HO IF IL IN JE KA LA LE LI LU MA ME MI MU NA NE NI NO NU OC OH OM ON OR OS OU PI PU \
    QI RA RE RI RU SA SE SI SU TA TE TO TU UD UN US UT VA VE VS VU WU XI \
    AIR AME ANE ART EAU EST ETE ILE LES LIT LOI MER MOT NEZ OIE OUI RAT RUE SEL SUR TAS UNE VIE \
    BEBE BOUGIEZ CACHE CACHEZ COEUR DEPIT DEPITS GOURMET MARCHER PIED TAPIR";

fn lexicon() -> Lexicon {
    Lexicon::from_words(WORDS.split_whitespace())
}

fn rack(text: &str) -> Rack {
    text.parse().unwrap()
}

fn play(text: &str) -> Play {
    Play::read(text, Notation::French).unwrap()
}

/// A board that holds these words, in French notation.
fn board(words: &[&str]) -> Board {
    let mut board = Board::default();
    for word in words {
        board.lay(&play(word).placement(&board).unwrap());
    }
    board
}

fn with_bag(bag: &str) -> Options {
    Options { bag: Some(bag.replace(' ', "")), ..Options::default() }
}

struct Table {
    game: Scrabble,
    lexicon: Lexicon,
    rng: Rng,
    elapsed_ms: u32,
}

impl Table {
    fn deal(options: &Options, seats: u8) -> Result<Self, Refusal> {
        let (lexicon, mut rng) = (lexicon(), seeded(1));
        let context = &mut Context { rng: &mut rng, knowledge: &lexicon, elapsed_ms: 0 };
        let game = Scrabble::start(&Scrabble::deal(options, seats, context)?).unwrap();
        Ok(Self { game, lexicon, rng, elapsed_ms: 0 })
    }

    fn new(options: &Options, seats: u8) -> Self {
        Self::deal(options, seats).unwrap()
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<Event, Refusal> {
        let Self { game, lexicon, rng, elapsed_ms } = self;
        let context = &mut Context { rng, knowledge: lexicon, elapsed_ms: *elapsed_ms };
        let event = game.decide(seat, &action, context)?;
        game.apply(&event).unwrap();
        Ok(event)
    }

    fn tiles(&self, text: &str) -> Placement {
        play(text).placement(&self.public().board).unwrap()
    }

    fn play(&mut self, seat: Seat, text: &str) -> Result<Event, Refusal> {
        self.act(seat, Action::play(self.tiles(text)))
    }

    fn view(&self, seat: Seat) -> View {
        self.game.view(Viewer::Seat(seat))
    }

    fn public(&self) -> View {
        self.game.view(Viewer::Public)
    }

    fn scores(&self) -> Vec<i32> {
        self.game.standing().scores
    }

    /// Skips to the end of a classic game: only these tiles are left in the bag.
    fn leave_in_bag(&mut self, tiles: &str) {
        let game::Flow::Classic(classic) = &mut self.game.flow else { panic!("a classic game") };
        classic.bag = tiles.parse().unwrap();
    }
}
