//! What "Progrès" shows beside the statistics.

use serde_json::{Value, json};

use crate::Device;

#[test]
fn a_rating_has_no_curve_until_it_settles_and_its_first_climb_is_no_progress() {
    let device = Device::fresh();
    let after = |games| {
        for _ in 0..games {
            device.mates("Anna", "Bilal");
        }
        device.trend("Anna", "chess")
    };
    let early = after(9);
    assert_eq!([&early["games_missing"], &early["points"]], [&json!(1), &json!([])]);
    let settled = after(1);
    assert_eq!(settled["points"].as_array().unwrap().len(), 10);
    assert_eq!([&settled["games_missing"], &settled["change"]], [&json!(0), &Value::Null]);

    let later = after(5);
    let by = later["value"].as_f64().unwrap() - settled["value"].as_f64().unwrap();
    assert_eq!(later["change"], json!({ "by": by, "games": 5, "is_better": true }));
}

#[test]
fn a_game_without_a_rating_follows_its_own_figure() {
    let device = Device::fresh();
    for _ in 0..5 {
        device.motus("Anna", &["CANARD", "CAMION", "CARTON"]);
    }
    let early = device.trend("Anna", "motus");
    assert_eq!(
        early["measure"],
        json!({ "kind": "fact", "name": "tries", "lower_is_better": true })
    );
    assert_eq!([&early["value"], &early["change"]], [&json!(3.0), &Value::Null]);

    for _ in 0..5 {
        device.motus("Anna", &["CANARD", "CARTON"]);
    }
    let trend = device.trend("Anna", "motus");
    assert_eq!(trend["change"], json!({ "by": -1.0, "games": 5, "is_better": true }));
    let values: Vec<_> =
        trend["points"].as_array().unwrap().iter().map(|one| &one["value"]).collect();
    assert_eq!(json!(values), json!([3.0, 2.8, 2.6, 2.4, 2.2, 2.0]));
}
