//! Stand-in players of fixed strengths start as newcomers and play "À ma mesure" again and again:
//! `cargo bench --bench matched`, or with `-- scrabble|chess CAREERS [STAND-IN...]` for a part.

mod stand_ins;

use mallette_game::{Budget, Context, Game, Rng, Status, Verdict, Viewer, seeded};
use mallette_lexicon::{Language, Lexicon};
use mallette_rating::{Ladder, PROVISIONAL_GAMES, Rating};

use stand_ins::StandIn;

/// The games of a career that are counted, after those that place the player.
const COUNTED_GAMES: usize = 20;
/// For a move of a level that would otherwise think for a second or more.
const NODES: u64 = 100_000;

struct Career {
    /// Of each counted game.
    points: Vec<f64>,
    rating: f64,
}

struct Arena<G: Game> {
    ladder: Ladder,
    knowledge: G::Knowledge,
}

impl<G: Game> Arena<G> {
    /// The stand-in's verdict in one game from the usual start, with the real rules.
    fn play(&self, stand_in: &StandIn<G>, seat: usize, opponent: u16, rng: &mut Rng) -> Verdict {
        let (knowledge, budget) = (&self.knowledge, &Budget::counted(NODES));
        let context = &mut Context { rng, knowledge, elapsed_ms: 0 };
        let mut game = G::start(&G::deal(&G::Options::default(), 2, context).unwrap()).unwrap();
        loop {
            let mover = match game.status() {
                Status::Over { verdicts } => return verdicts[seat],
                Status::Playing { awaited } => awaited[0],
            };
            let view = game.view(Viewer::Seat(mover));
            let action = if mover.index() == seat {
                (stand_in.choose)(&view, knowledge, context.rng, budget)
            } else {
                let level = self.ladder.draw_level(opponent, context.rng);
                G::bot(
                    &view,
                    level,
                    knowledge,
                    context.rng,
                    &budget.within(G::effort(&view, level)),
                )
            };
            game.apply(&game.decide(mover, &action.unwrap(), context).unwrap()).unwrap();
        }
    }

    fn career(&self, stand_in: &StandIn<G>, seed: u64) -> Career {
        let (rng, mut points) = (&mut seeded(seed), Vec::new());
        let mut rating = Rating::newcomer(self.ladder.newcomer());
        for number in 0..PROVISIONAL_GAMES as usize + COUNTED_GAMES {
            let opponent = self.ladder.within_reach(rating.points());
            let verdict = self.play(stand_in, number % 2, opponent, rng);
            if !rating.is_provisional() {
                points.push(match verdict {
                    Verdict::Won => 1.0,
                    Verdict::Drawn => 0.5,
                    Verdict::Lost => 0.0,
                });
            }
            rating = rating.after(&[(Rating::fixed(opponent), verdict)], 0);
        }
        Career { points, rating: rating.points().into() }
    }

    fn report(&self, stand_ins: &[StandIn<G>], count: u64, wanted: &[String]) {
        let is_wanted =
            |one: &&StandIn<G>| wanted.is_empty() || wanted.iter().any(|name| name == one.name);
        for (number, stand_in) in (0..).zip(stand_ins).filter(|(_, one)| is_wanted(one)) {
            let careers: Vec<_> =
                (0..count).map(|career| self.career(stand_in, 1000 * number + career)).collect();
            let score = |games: usize| {
                let share = |career: &Career| 100.0 * mean(&career.points[..games]);
                let shares: Vec<_> = careers.iter().map(share).collect();
                format!("{:.0}% ± {:.0}", mean(&shares), margin(&shares))
            };
            let ratings: Vec<_> = careers.iter().map(|career| career.rating).collect();
            println!(
                "{:<9}{:<8} games 11 to 20: {}; 11 to 30: {}; ends at {:.0}, over {count} careers",
                G::ID,
                stand_in.name,
                score(COUNTED_GAMES / 2),
                score(COUNTED_GAMES),
                mean(&ratings),
            );
        }
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Two standard errors of the mean.
fn margin(values: &[f64]) -> f64 {
    let (count, mean) = (values.len() as f64, mean(values));
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    2.0 * (squares / (count - 1.0).max(1.0) / count).sqrt()
}

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let wants = |game: &str| asked.first().is_none_or(|first| first == game);
    // With no argument, a debug build only checks that it runs.
    let is_check = cfg!(debug_assertions) && asked.is_empty();
    let careers = |usual| match asked.get(1) {
        Some(careers) => careers.parse().expect("a number of careers"),
        None if is_check => 1,
        None => usual,
    };
    let first_only = ["level-1".to_owned()];
    let wanted = if is_check { &first_only } else { asked.get(2..).unwrap_or_default() };
    if wants("scrabble") {
        let arena = Arena { ladder: Ladder::SCRABBLE, knowledge: Lexicon::builtin(Language::Fr) };
        arena.report(stand_ins::SCRABBLE, careers(40), wanted);
    }
    if wants("chess") {
        let arena = Arena { ladder: Ladder::CHESS, knowledge: () };
        arena.report(stand_ins::CHESS, careers(12), wanted);
    }
}
