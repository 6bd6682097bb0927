//! `review`, `review N` and `retry N`, on a finished game.

use mallette_app::PlayerId;
use mallette_app::requests::scrabble::Advise;
use mallette_app::requests::start::{NewGame, Occupant};
use mallette_app::requests::training::KeepExercises;
use mallette_game::{Game, Seat};
use mallette_scrabble::coach::{Advice, Grade, Moment, Question, Rated, Review, outline};
use mallette_scrabble::{Deed, Options, Position, Scored, Scrabble, View};

use super::board;
use super::hints::consult;
use super::news::{points, written};
use crate::commands::words;
use crate::games::explain;
use crate::play::Play;
use crate::{Result, out, output, refused, t, tr};

/// The turns that can be reviewed, in order; those of one duplicate round share their number.
fn reviews(
    play: &Play<Scrabble>,
    wanted: impl Fn(&Moment) -> bool,
) -> Result<Vec<(Moment, Review)>> {
    let Some(Advice::Outline { moments }) = consult(Question::Outline, play)? else {
        return Ok(Vec::new());
    };
    let mut reviews = Vec::new();
    for (index, moment) in (0..).zip(moments).filter(|(_, moment)| wanted(moment)) {
        if let Some(Advice::Review { review: Some(review) }) =
            consult(Question::Review { moment: index }, play)?
        {
            reviews.push((moment, *review));
        }
    }
    Ok(reviews)
}

fn numbered(typed: &str, play: &Play<Scrabble>) -> Result<Vec<(Moment, Review)>> {
    let found = reviews(play, |moment| typed.parse() == Ok(moment.number))?;
    let typed = output::quoted(typed);
    if found.is_empty() {
        Err(refused!("Pas de coup {typed} à revoir.", "There is no move {typed} to review."))
    } else {
        Ok(found)
    }
}

pub fn summary(play: &Play<Scrabble>) -> Result<()> {
    let (view, reviews) = (play.view(), reviews(play, |_| true)?);
    let head = t(
        ["Coup", "Nom", "Tirage", "Joué", "Meilleur", "Perte", "Écart"],
        ["Move", "Name", "Rack", "Played", "Best", "Loss", "Lead"],
    );
    let row = |(moment, review): &(Moment, Review)| {
        let Moment { turn, number, totals, .. } = moment;
        let others = Seat::all(totals.len()).filter(|seat| *seat != turn.seat);
        let rival = others.map(|seat| totals[seat.index()]).max();
        vec![
            number.to_string(),
            play.name(turn.seat),
            review.rack.to_string(),
            label(&turn.deed, review.scored, view),
            review
                .best
                .first()
                .filter(|_| review.loss > 0)
                .map_or(String::new(), |best| label(&best.deed, best.score, view)),
            review.grade.map_or("?".to_owned(), |_| review.loss.to_string()),
            rival.map_or(String::new(), |rival| format!("{:+}", turn.total - rival)),
        ]
    };
    output::table(
        &std::iter::once(head.map(String::from).into())
            .chain(reviews.iter().map(row))
            .collect::<Vec<_>>(),
    )?;

    for seat in Seat::all(view.players.len()) {
        let own = || {
            reviews
                .iter()
                .filter(move |(moment, review)| moment.turn.seat == seat && !review.partial)
        };
        let (scored, reachable) =
            own().fold((0, 0), |(a, b), (_, review)| (a + review.scored, b + review.reachable));
        if reachable > 0 {
            let (name, share) = (play.name(seat), (200 * scored + reachable) / (2 * reachable));
            out!(
                "{}",
                tr!(
                    "{name} : {share} % du top ({scored} sur {reachable}).",
                    "{name}: {share}% of the top ({scored} of {reachable})."
                )
            )?;
        }
        for (moment, review) in own().filter(|(_, review)| !review.missed_scrabbles.is_empty()) {
            out!(
                "  {} · {}",
                tr!("Coup {}", "Move {}", moment.number),
                missed(&review.missed_scrabbles, view)
            )?;
        }
    }
    people(play).try_for_each(|(seat, _)| advice(seat, play))?;
    out!(
        "{}",
        t(
            "« bilan N » détaille un coup, « rejouer N » le remet en jeu.",
            "“review N” details a move, and “retry N” lets you play it again."
        )
    )
}

fn people<'a>(play: &'a Play<Scrabble>) -> impl Iterator<Item = (Seat, PlayerId)> + 'a {
    let seats = &play.table().seats;
    Seat::all(seats.len()).zip(seats).filter_map(|(seat, row)| Some((seat, row.player?)))
}

fn advice(seat: Seat, play: &Play<Scrabble>) -> Result<()> {
    let advice = play.request(Advise { id: play.table().id, seat })?;
    out!("\n{}", tr!("Conseils pour {} :", "Advice for {}:", play.name(seat)))?;
    for (moment, turn) in outline(play.view()).iter().zip(advice.turns) {
        output::lines(
            turn.map(|turn| format!("  {} · {}", moment.number, t(turn.reason.fr, turn.reason.en))),
        )?;
    }
    for (word, _) in &advice.words {
        let meaning = words::definition(word, &play.view().lexicon, play.console)?;
        out!("{} {meaning}", t("À apprendre (« apprendre ») :", "Worth learning (“learn”):"))?;
    }
    Ok(())
}

/// Adds each player's words to learn to their exercises.
pub fn learn(play: &Play<Scrabble>) -> Result<()> {
    people(play).try_for_each(|(seat, player)| {
        let (words, tokens): (Vec<_>, _) =
            play.request(Advise { id: play.table().id, seat })?.words.into_iter().unzip();
        play.request(KeepExercises { player, tokens })?;
        out!(
            "{}",
            tr!(
                "À revoir pour {} : {}",
                "To go over for {}: {}",
                play.name(seat),
                words.join(", ")
            )
        )
    })
}

pub fn detail(typed: &str, play: &Play<Scrabble>) -> Result<()> {
    let (view, found) = (play.view(), numbered(typed, play)?);
    out!("{}", board::draw(&found[0].0.board, None, view.tiles.notation()))?;
    for (moment, review) in found {
        let verdict = match review.grade {
            Some(Grade::Best) => t("meilleur coup", "best move"),
            Some(Grade::Good) => t("bon coup", "good move"),
            Some(Grade::Fair) => t("il y avait mieux", "there was better"),
            Some(Grade::Poor) => t("occasion manquée", "missed chance"),
            None => t("tirage incomplet", "partial rack"),
        };
        out!("{} · {} · {verdict}", play.name(moment.turn.seat), review.rack)?;
        let played = review.played.iter().map(|played| (t("joué", "played").to_owned(), played));
        let best = (1..).zip(&review.best).map(|(rank, best)| (format!("{rank}."), best));
        let row = |(head, rated): (String, &Rated)| {
            vec![head, label(&rated.deed, rated.score, view), kept(rated)]
        };
        output::table(&played.chain(best).map(row).collect::<Vec<_>>())?;
        if let Some(top) = &review.top {
            out!("Top · {} · {}", written(top, view), points(top.score))?;
        }
        if !review.missed_scrabbles.is_empty() {
            out!("{}", missed(&review.missed_scrabbles, view))?;
        }
    }
    Ok(())
}

/// Opens that turn as a puzzle, which stays out of the statistics.
pub fn retry(typed: &str, play: &mut Play<Scrabble>) -> Result<()> {
    let ((moment, review), view) = (numbered(typed, play)?.swap_remove(0), play.view());
    let position = Some(Position { board: moment.board, rack: review.rack, practice: true });
    let options = Options {
        lexicon: view.lexicon.clone(),
        tiles: Some(view.tiles),
        position,
        ..Options::default()
    };
    let seats = &play.table().seats;
    let person = seats
        .get(moment.turn.seat.index())
        .into_iter()
        .chain(seats)
        .find(|seat| seat.player.is_some());
    let puzzle = NewGame {
        game: Scrabble::ID.to_owned(),
        seats: vec![Occupant::Name(person.map_or("Solo", |seat| &seat.name).to_owned())],
        options: serde_json::to_value(options).ok(),
        remember: Some(false),
        guests: Some(true),
        ..NewGame::default()
    };
    let id = play.console.app()?.run(puzzle).map_err(explain::<Scrabble>)?.id;
    *play = Play::open(id, play.console)?;
    Ok(())
}

fn label(deed: &Deed, score: i32, view: &View) -> String {
    match deed {
        Deed::Played { play } | Deed::Rejected { play, .. } => {
            format!("{} {score}", written(play, view))
        }
        Deed::Exchanged { tiles: Some(tiles), .. } => tr!("échange {tiles}", "exchange {tiles}"),
        Deed::Exchanged { count, .. } => tr!("échange {count}", "exchange {count}"),
        _ => tr!("passe", "pass"),
    }
}

fn kept(Rated { kept, kept_value, .. }: &Rated) -> String {
    match kept_value {
        Some(value) if !kept.is_empty() => {
            tr!("garde {kept} ({value:+})", "keeps {kept} ({value:+})")
        }
        Some(value) if *value != 0 => tr!("finit la partie ({value:+})", "goes out ({value:+})"),
        _ => String::new(),
    }
}

fn missed(scrabbles: &[Scored], view: &View) -> String {
    let plays: Vec<_> =
        scrabbles.iter().map(|play| format!("{} {}", written(play, view), play.score)).collect();
    tr!("Scrabble manqué : {}", "Missed bingo: {}", plays.join(", "))
}
