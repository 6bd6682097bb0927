//! `stats`, as tables, JSON or CSV.

use std::collections::BTreeMap;
use std::path::PathBuf;

use mallette_app::progress::{Measure, Trend};
use mallette_app::ratings::is_rated;
use mallette_app::requests::picked_files::Export;
use mallette_app::requests::progress::{Progress, ProgressReport};
use mallette_app::requests::statistics::ExportStatistics;
use mallette_app::statistics::{Career, Figure, Rival, Tally};
use serde_json::{Map, Value, json};

use crate::games::{ENTRIES, Entry};
use crate::output::{self, inert, note};
use crate::{Console, Lang, Result, out, t, tr};

#[derive(clap::Args, Default)]
#[group(id = "stats")]
pub struct Flags {
    #[arg(long, help = t("En JSON", "As JSON"))]
    json: bool,
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", conflicts_with = "json", help = t(
        "En CSV, pour un tableur de la langue choisie",
        "As CSV, for a spreadsheet in the chosen language",
    ))]
    csv: Option<PathBuf>,
}

pub fn run(flags: &Flags, console: &Console) -> Result<()> {
    let ProgressReport { mut careers, trends, .. } = console.read(Progress {})?;
    careers.sort_by_cached_key(|career| career.player.name.to_lowercase());
    if let Some(file) = &flags.csv {
        let request =
            ExportStatistics { language: Lang::current().into(), labels: labels(&careers) };
        return super::files::write(Export::Statistics(request), file, console);
    }
    if flags.json {
        return output::json(
            &careers.iter().map(|career| career_json(career, &trends)).collect::<Vec<_>>(),
        );
    }
    if careers.is_empty() {
        note(t("Aucune partie terminée.", "No finished game yet."));
    }
    ENTRIES.iter().try_for_each(|entry| print_game(entry, &careers, &trends))
}

pub(super) fn label(entry: &Entry, key: &str) -> String {
    (entry.label)(key).unwrap_or_else(|| key.replace('_', " "))
}

fn labels(careers: &[Career]) -> BTreeMap<String, String> {
    let mut labels = BTreeMap::new();
    for entry in ENTRIES {
        labels.insert(entry.id.to_owned(), entry.title().to_owned());
        let variants = careers
            .iter()
            .filter(|career| career.game == entry.id)
            .flat_map(|career| &career.variants);
        for one in variants {
            let keys = one.variant.iter().chain(one.tally.facts.iter().map(|figure| &figure.name));
            labels.extend(keys.map(|key| (key.clone(), label(entry, key))));
        }
    }
    labels
}

fn rating_of<'a>(career: &Career, trends: &'a [Trend]) -> Option<&'a Trend> {
    trends.iter().find(|trend| {
        (trend.player, &trend.game, trend.measure)
            == (career.player.id, &career.game, Measure::Rating)
    })
}

/// A whole number without a decimal point.
fn number_json(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

fn tally_json(tally: &Tally) -> Map<String, Value> {
    let mut fields = Map::new();
    for Figure { name, value, label, .. } in &tally.facts {
        let plain = number_json(*value);
        match label {
            Some(label) => {
                fields.extend([(name.clone(), json!(label)), (format!("{name}_score"), plain)])
            }
            None => fields.extend([(name.clone(), plain)]),
        }
    }
    let common = [
        ("played", json!(tally.played)),
        ("won", json!(tally.won)),
        ("drawn", json!(tally.drawn)),
        ("lost", json!(tally.lost)),
        ("assisted", json!(tally.assisted)),
        ("best", json!(tally.best)),
        ("average", number_json(tally.average)),
        ("streak", json!(tally.streak)),
        ("best_streak", json!(tally.best_streak)),
    ];
    fields.extend(common.map(|(key, value)| (key.to_owned(), value)));
    fields
}

fn career_json(career: &Career, trends: &[Trend]) -> Map<String, Value> {
    let named = career
        .variants
        .iter()
        .filter_map(|one| Some((one.variant.clone()?, tally_json(&one.tally).into())));
    let rival = |Rival { name, won, drawn, lost, .. }: &Rival| json!({ "opponent": name, "won": won, "drawn": drawn, "lost": lost });
    let mut fields = tally_json(&career.tally);
    let more = [
        ("player", json!(career.player.name)),
        ("game", json!(career.game)),
        ("best_bot", json!(career.best_bot)),
        ("variants", Value::Object(named.collect())),
        ("head_to_head", career.rivals.iter().map(rival).collect()),
    ];
    fields.extend(more.map(|(key, value)| (key.to_owned(), value)));
    if is_rated(&career.game) {
        let rating = rating_of(career, trends);
        fields
            .insert("rating".to_owned(), rating.and_then(|one| one.value).map(number_json).into());
        fields.insert("rated_games".to_owned(), rating.map_or(0, |one| one.games).into());
    }
    fields
}

pub(super) fn number(value: f64) -> String {
    let text = ((value * 10.0).round() / 10.0).to_string();
    t(text.replace('.', ","), text)
}

fn print_game(entry: &Entry, careers: &[Career], trends: &[Trend]) -> Result<()> {
    let mut careers: Vec<_> = careers.iter().filter(|career| career.game == entry.id).collect();
    if careers.is_empty() {
        return Ok(());
    }
    careers.sort_by_key(|career| std::cmp::Reverse(career.tally.won));
    let heading = t(
        ["Parties", "Gagnées", "Nulles", "Perdues", "Avec aide", "Record", "Moyenne", "Série"],
        ["Played", "Won", "Drawn", "Lost", "Assisted", "Best", "Average", "Streak"],
    );
    let mut rows = vec![[entry.title()].into_iter().chain(heading).map(str::to_owned).collect()];
    for career in &careers {
        rows.push(row(career.player.name.clone(), &career.tally));
        for one in
            career.variants.iter().filter(|_| career.variants.len() > 1 || career.tally.played == 0)
        {
            let name =
                one.variant.as_ref().map_or(tr!("classique", "classic"), |key| label(entry, key));
            rows.push(row(format!("  {name}"), &one.tally));
        }
    }
    output::table(&rows)?;
    careers.iter().try_for_each(|career| print_details(entry, career, trends))?;
    out!()
}

fn row(name: String, tally: &Tally) -> Vec<String> {
    let counts = [tally.played, tally.won, tally.drawn, tally.lost, tally.assisted];
    let best = tally.best.map_or("-".to_owned(), |best| best.to_string());
    let streak = format!("{} (max {})", tally.streak, tally.best_streak);
    let cells = [name].into_iter().chain(counts.map(|count| count.to_string()));
    cells.chain([best, number(tally.average), streak]).collect()
}

fn print_details(entry: &Entry, career: &Career, trends: &[Trend]) -> Result<()> {
    let figure = |Figure { name, value, label: what, .. }: &Figure| {
        let value =
            what.as_ref().map_or(number(*value), |what| format!("{what} ({})", number(*value)));
        tr!("{} : {value}", "{}: {value}", label(entry, name))
    };
    let rival = |Rival { name, bot, won, drawn, lost, .. }: &Rival| {
        let name = bot.map_or(name.clone(), crate::play::bot_name);
        tr!(
            "contre {name} : {won} G, {drawn} N, {lost} P",
            "against {name}: {won} W, {drawn} D, {lost} L"
        )
    };
    let bot = career
        .best_bot
        .map(|level| tr!("meilleur robot battu : {level}", "best bot beaten: {level}"));
    let rating = rating_of(career, trends).and_then(|trend| {
        let mark = if trend.games_missing > 0 { t(", provisoire", ", provisional") } else { "" };
        Some(tr!("niveau : {}{mark}", "rating: {}{mark}", trend.value?))
    });
    let details: Vec<_> = (rating.into_iter())
        .chain(career.tally.facts.iter().map(figure))
        .chain(career.rivals.iter().map(rival))
        .chain(bot)
        .collect();
    if !details.is_empty() {
        out!("\n  {}", inert(&career.player.name))?;
    }
    output::lines(details.iter().map(|detail| format!("    {}", inert(detail))))
}
