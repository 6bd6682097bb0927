//! `train`: a player's due exercises, or a drill.

use mallette_app::PlayerId;
use mallette_app::requests::reviews::ReviewNext;
use mallette_app::requests::training::{
    ChooseLevel, FromGame, NextExercise, NextSitting, Posed, Source,
};
use serde_json::json;

use crate::games::{TRAINERS, entry, title};
use crate::output::{self, inert, note};
use crate::play::bot_name;
use crate::{Console, Lang, Result, lexicon, out, t, tr};

#[derive(clap::Args)]
#[group(id = "train")]
pub struct Flags {
    #[arg(long, value_name = "NAME", help = t("Le joueur", "The player"))]
    player: String,
    #[arg(long, value_name = "GAME", help = t("Un seul jeu", "One game only"))]
    game: Option<String>,
    #[arg(long, value_name = "ID", requires = "game", help = t("Un thème de « progress » ou une série de « drills »", "A theme of “progress” or a set of “drills”"))]
    theme: Option<String>,
    #[arg(long, value_name = "L", requires = "theme", help = lexicon::help())]
    lexicon: Option<String>,
    #[arg(long, requires = "game", conflicts_with = "theme", help = t("Le plus de problèmes en trois minutes", "As many puzzles as you can in three minutes"))]
    run: bool,
    #[arg(long, value_name = "N", requires = "game", help = t("Être conseillé comme un joueur de ce niveau ; 0 : le vôtre", "Be coached as a player of that rating; 0 for your own"))]
    level: Option<u16>,
    #[arg(long, conflicts_with_all = ["theme", "run"], help = t("Liste ce qui est à revoir, en JSON", "List what is due, as JSON"))]
    json: bool,
}

pub fn run(flags: Flags, console: &Console) -> Result<()> {
    let player = super::players::named(&flags.player, console)?.id;
    let game = flags.game.as_deref().map(entry).transpose()?.map(|entry| entry.id.to_owned());
    if let Some((game, level)) = game.clone().zip(flags.level) {
        console.run(ChooseLevel { player, game, rating: (level > 0).then_some(level) })?;
        return out!("{}", t("C’est noté.", "Noted."));
    }
    review_all(console)?;
    match (game, flags.theme) {
        (Some(game), _) if flags.run => three_minutes(player, game, console),
        (Some(game), Some(theme)) => {
            let chosen = flags
                .lexicon
                .as_deref()
                .map(|name| lexicon::choose(Some(name), Default::default(), console));
            drill(
                player,
                game,
                theme,
                chosen.transpose()?.map(|id| json!({ "lexicon": id })),
                console,
            )
        }
        (game, _) if flags.json => output::json(&console.read(NextSitting { player, game })?.due),
        (game, _) => sitting(player, game, console),
    }
}

/// The terminal has no background, so it catches up before it speaks of reviews.
pub fn review_all(console: &Console) -> Result<()> {
    let mut steps = 0;
    while console.read(ReviewNext {})? {
        steps += 1;
        if steps == 3 && console.is_interactive() {
            note(t("Analyse de vos dernières parties…", "Reviewing your last games…"));
        }
    }
    Ok(())
}

fn how_to_answer() {
    note(t(
        "Une réponse par ligne. « ? » montre la solution, « /retirer » écarte l’exercice, « /quitter » arrête.",
        "One answer a line. “?” shows the solution, “/drop” drops the exercise, “/quit” stops.",
    ));
}

fn next(player: PlayerId, source: Source, console: &Console) -> Result<Option<Posed>> {
    console.read(NextExercise { player: Some(player), source, seed: None })
}

fn play(posed: &Posed, player: PlayerId, console: &Console) -> Result<bool> {
    let theme = posed.theme.as_ref().map(|theme| t(theme.fr, theme.en).to_owned());
    let heading = [Some(title(&posed.game).to_owned()), theme, posed.from.as_ref().map(origin)];
    out!("\n{}", heading.into_iter().flatten().collect::<Vec<_>>().join(" · "))?;
    let trainer = TRAINERS.iter().find(|(game, _)| *game == posed.game);
    trainer.map_or(Ok(false), |(_, exercise)| exercise(posed, player, console))
}

fn origin(FromGame { id, day, against, .. }: &FromGame) -> String {
    let names: Vec<_> =
        against.iter().map(|(name, bot)| bot.map_or_else(|| inert(name), bot_name)).collect();
    let against = if names.is_empty() {
        String::new()
    } else {
        tr!(" contre {}", " against {}", names.join(", "))
    };
    tr!("partie {id} du {day}{against}", "game {id} of {day}{against}")
}

fn sitting(player: PlayerId, game: Option<String>, console: &Console) -> Result<()> {
    let due = console.read(NextSitting { player, game })?.due;
    if due.is_empty() {
        return out!("{}", t("Rien à revoir pour l’instant.", "Nothing to go over for now."));
    }
    how_to_answer();
    let (mut solved, count) = (0, due.len());
    for exercise in due {
        if let Some(posed) = next(player, Source::Due { key: exercise.key }, console)? {
            solved += usize::from(play(&posed, player, console)?);
        }
    }
    out!("\n{}", tr!("Séance finie : {solved} sur {count}.", "Sitting done: {solved} of {count}."))
}

fn drill(
    player: PlayerId,
    game: String,
    theme: String,
    options: Option<serde_json::Value>,
    console: &Console,
) -> Result<()> {
    how_to_answer();
    let mut done = Vec::new();
    loop {
        let (game, theme) = (game.clone(), theme.clone());
        let source = match &options {
            Some(_) => Source::Drill { game, theme, options: options.clone() },
            None => Source::Theme { game, theme, done: done.clone() },
        };
        let Some(posed) = next(player, source, console)?
            .filter(|posed| !done.contains(&posed.key) || done.len() > 1)
        else {
            return out!(
                "{}",
                t("Plus d’exercice sur ce thème.", "No more exercises on this theme.")
            );
        };
        play(&posed, player, console)?;
        done.push(posed.key);
    }
}

fn three_minutes(player: PlayerId, game: String, console: &Console) -> Result<()> {
    how_to_answer();
    let mut started_at = None;
    while let Some(posed) = next(player, Source::Run { game: game.clone(), started_at }, console)? {
        let Some(run) = &posed.run else { break };
        let (left, solved, best) = (output::duration(run.seconds_left), run.solved, run.best);
        out!(
            "\n{}",
            tr!(
                "{left} · résolus : {solved} · record : {best}",
                "{left} · solved: {solved} · best: {best}"
            )
        )?;
        if run.seconds_left == 0 {
            break;
        }
        started_at = Some(run.started_at);
        play(&posed, player, console)?;
    }
    Ok(())
}

pub fn daily(
    player: PlayerId,
    game: String,
    day: mallette_app::Date,
    console: &Console,
) -> Result<()> {
    how_to_answer();
    next(player, Source::Daily { game, day }, console)?
        .map_or(Ok(()), |posed| play(&posed, player, console).map(drop))
}

/// The words of the current language, for a game that has any.
pub fn usual_options(game: &str) -> Option<serde_json::Value> {
    (game == "scrabble").then(|| json!({ "lexicon": Lang::current().code() }))
}
