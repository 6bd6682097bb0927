//! Ratings, `bot:auto` and `progress`.

use serde_json::json;

use crate::Cli;

#[test]
fn a_rating_is_told_at_the_end_kept_in_stats_and_followed_by_the_matched_bot() {
    let cli = Cli::fresh();
    let rating = || {
        let anna = &cli.json("stats --json")[0];
        json!([anna["rating"], anna["rated_games"]])
    };
    let helped = cli.run("play chess --players Anna,bot:1", "hint\nresign\n");
    assert!(helped.stderr.contains("Avec aide : le niveau ne change pas."), "{}", helped.stderr);
    assert_eq!(rating(), json!([null, 0]));

    let rated = cli.run("play chess --players Anna,bot:auto --lang en", "e4\nresign\n");
    assert!(rated.stdout.contains("Your equal"), "{}", rated.stdout);
    assert!(rated.stderr.contains("Anna: rating 625 (-175), provisional"), "{}", rated.stderr);
    assert_eq!(rating(), json!([625, 1]));

    cli.ok("play chess --players Anna,bot:auto", "");
    assert_eq!(cli.json("games --json")[0]["players"], json!(["Anna", "bot:auto:625"]));
    let progress = cli.ok("progress --player anna --game chess", "");
    assert!(progress.contains("Niveau : 625 (provisoire ; trop tôt"), "{progress}");
    assert!(cli.refusal("progress --player Zoé", "").contains("Zoé"));
    assert!(cli.refusal("play morpion --players Anna,bot:auto", "").contains("de 1 à 3"));
}
