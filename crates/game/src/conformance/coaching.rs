//! The promises of a [`Coach`](crate::coach::Coach): reviews repeat, and exercises stand alone.

use super::{BOT_NODES, Probe, survives_json};
use crate::coach::{Log, Wish};
use crate::{Budget, Seat, seeded};

pub(super) fn check_review<G: Probe>(log: &Log<G>, knowledge: &G::Knowledge, seed: u64) {
    if !G::can_review(log) {
        return;
    }
    let (count, seats) = (G::step_count(log), log.game.standing().scores.len());
    let review = |steps| G::review(log, steps, knowledge, &Budget::counted(BOT_NODES));
    let steps = review(0..count);
    assert_eq!(steps.len(), count, "seed {seed}: one review a step");
    let half = count / 2;
    assert_eq!(review(half..count), steps[half..], "seed {seed}: a resumed review differs");

    let details: Vec<_> = steps.iter().map(|step| survives_json(&step.detail, seed)).collect();
    for seat in Seat::all(seats) {
        let quality = G::quality(log, &details, seat);
        assert!(quality.is_none_or(|percent| percent <= 100), "seed {seed}: quality {quality:?}");
    }
    for finding in steps.iter().flat_map(|step| &step.findings) {
        assert!(finding.seat.index() < seats, "seed {seed}: a finding is nobody's");
        let is_named = G::THEMES.iter().any(|theme| theme.id == finding.theme);
        assert!(is_named, "seed {seed}: the theme {} has no name", finding.theme);
        if let Some(exercise) = &finding.exercise {
            check_exercise::<G>(exercise, knowledge, seed);
        }
    }
}

pub(super) fn check_drills<G: Probe>(options: &G::Options, knowledge: &G::Knowledge) {
    for theme in G::DRILLS {
        let drill = || G::drill(&Wish::new(theme.id, 0, 1000), options, knowledge);
        let exercise = drill();
        assert_eq!(exercise, drill(), "{}: one wish gives two exercises", theme.id);
        if let Some(exercise) = exercise {
            check_exercise::<G>(&exercise, knowledge, 0);
        }
    }
}

fn check_exercise<G: Probe>(exercise: &G::Exercise, knowledge: &G::Knowledge, seed: u64) {
    let stored = survives_json(exercise, seed);
    assert_eq!(G::identity(&stored), G::identity(exercise), "seed {seed}: its identity changed");
    let prompt =
        G::prompt(&stored).unwrap_or_else(|| panic!("seed {seed}: {stored:?} is not posed"));
    survives_json(&prompt, seed);

    let correct = |reply| G::correct(&stored, reply, knowledge, &Budget::counted(BOT_NODES));
    assert!(correct(None).is_ok(), "seed {seed}: {stored:?} has no solution");
    let rng = &mut seeded(seed);
    let replies = [(); 4].map(|()| G::random_reply(rng));
    for (_, explanation) in replies.iter().filter_map(|reply| correct(Some(reply)).ok()) {
        survives_json(&explanation, seed);
    }
}
