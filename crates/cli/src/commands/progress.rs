//! `progress`: each player's rating or main figure, their quality of play, and what to work on.

use mallette_app::progress::{Change, Measure, Quality, Trend, Weakness};
use mallette_app::requests::progress::{Progress, QualityOfPlay};
use mallette_app::statistics::Career;

use super::stats::{label, number};
use crate::games::{Entry, entry};
use crate::output::{inert, note};
use crate::{Console, Result, out, t, tr};

#[derive(clap::Args, Default)]
#[group(id = "progress")]
pub struct Flags {
    #[arg(long, value_name = "NAME", help = t("Un seul joueur", "One player only"))]
    player: Option<String>,
    #[arg(long, value_name = "GAME", help = t("Un seul jeu", "One game only"))]
    game: Option<String>,
}

pub fn run(flags: &Flags, console: &Console) -> Result<()> {
    let player = flags.player.as_deref().map(|name| super::players::named(name, console));
    let (player, game) = (player.transpose()?, flags.game.as_deref().map(entry).transpose()?);
    super::train::review_all(console)?;
    let mut report = console.read(Progress {})?;
    report.careers.retain(|career| {
        player.as_ref().is_none_or(|player| player.id == career.player.id)
            && game.is_none_or(|game| game.id == career.game)
    });
    if report.careers.is_empty() {
        note(t("Aucune partie terminée.", "No finished game yet."));
    }
    for Career { player, game, .. } in &report.careers {
        let entry = entry(game)?;
        out!("{} · {}", inert(&player.name), entry.title())?;
        let is_theirs = |trend: &&Trend| trend.player == player.id && trend.game == *game;
        for trend in report.trends.iter().filter(is_theirs) {
            out!("  {}", trend_line(entry, trend))?;
        }
        print_quality(
            &console.read(QualityOfPlay { player: player.id, game: game.clone() })?,
            game,
        )?;
        out!()?;
    }
    if report.trends.iter().any(|trend| trend.measure == Measure::Rating) {
        note(t(
            "L’échelle des niveaux est propre à Mallette : ce n’est pas un classement officiel.",
            "The scale of ratings is Mallette’s own: it is not an official rating.",
        ));
    }
    Ok(())
}

/// "Niveau : 860 ▁▃▂▅▇ +42 en 10 parties".
fn trend_line(entry: &Entry, trend: &Trend) -> String {
    let (name, shown): (String, fn(f64) -> String) = match trend.measure {
        Measure::Rating => (tr!("Niveau", "Rating"), number),
        Measure::Wins => (tr!("Réussite", "Win rate"), |share| percent(100.0 * share)),
        Measure::Fact { name, .. } => (label(entry, name), number),
        _ => (tr!("Score moyen", "Average score"), number),
    };
    let variant = trend.variant.as_ref().map(|key| format!(" ({})", label(entry, key)));
    let variant = variant.unwrap_or_default();
    let value = trend.value.map_or("-".to_owned(), shown);
    let course = match (trend.games_missing, &trend.change) {
        (0, None) => sparkline(trend),
        (0, Some(change)) => format!("{} {}", sparkline(trend), change_text(change, shown)),
        (missing, _) => {
            let is_provisional = trend.measure == Measure::Rating && trend.value.is_some();
            let start = if is_provisional { t("provisoire ; ", "provisional; ") } else { "" };
            tr!(
                "({start}trop tôt pour une tendance : encore {} sans aide)",
                "({start}too early for a trend: {} to go, unassisted)",
                games(missing)
            )
        }
    };
    tr!("{name}{variant} : {value} {course}", "{name}{variant}: {value} {course}")
}

fn sparkline(trend: &Trend) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const MAX_BARS: usize = 30;
    let shown = &trend.points[trend.points.len().saturating_sub(MAX_BARS)..];
    let values = shown.iter().map(|point| point.value);
    let low = values.clone().fold(f64::MAX, f64::min);
    let span = (values.clone().fold(low, f64::max) - low).max(f64::EPSILON);
    values.map(|value| BARS[((value - low) / span * 7.0).round() as usize]).collect()
}

fn change_text(change: &Change, shown: fn(f64) -> String) -> String {
    if change.by == 0.0 {
        return tr!("stable", "steady");
    }
    let sign = if change.by > 0.0 { '+' } else { '-' };
    tr!("{sign}{} en {}", "{sign}{} in {}", shown(change.by.abs()), games(change.games))
}

fn print_quality(quality: &Quality, game: &str) -> Result<()> {
    if let Some(share) = quality.percent {
        let change = quality.change.as_ref().map(|one| format!(", {}", change_text(one, percent)));
        let (over, change) = (games(quality.percent_games), change.unwrap_or_default());
        let share = percent(share);
        out!(
            "  {}",
            tr!(
                "Qualité de jeu : {share} sur {over}{change}",
                "Quality of play: {share} over {over}{change}"
            )
        )?;
    }
    let Some(weaknesses) = &quality.weaknesses else { return Ok(()) };
    out!("  {}", t("Où vous perdez des points :", "Where you lose points:"))?;
    if quality.reviews_missing > 0 {
        let missing = games(quality.reviews_missing);
        let text =
            tr!("trop tôt pour le dire : encore {missing}", "too early to say: {missing} to go");
        return out!("    {text}");
    }
    if weaknesses.is_empty() {
        return out!("    {}", t("aucune erreur ne revient", "no mistake keeps coming back"));
    }
    weaknesses.iter().try_for_each(|Weakness { theme, fr, en, times, points_a_game, .. }| {
        let cost = match points_a_game {
            Some(points) => tr!("points par partie : {points}", "points a game: {points}"),
            None => tr!("{times} fois en {}", "{times} times in {}", games(quality.reviewed)),
        };
        out!("    {}, {cost} → train --game {game} --theme {theme}", t(fr, en))
    })
}

fn percent(value: f64) -> String {
    tr!("{value:.0} %", "{value:.0}%")
}

fn games(count: u32) -> String {
    let plural = if count > 1 { "s" } else { "" };
    tr!("{count} partie{plural}", "{count} game{plural}")
}
