//! The results of finished games, from which the statistics are derived.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use mallette_game::{Fact, Fold, Merit, Verdict};
use rusqlite::Row;
use serde::{Deserialize, Serialize};

use crate::columns::Word;
use crate::{GameId, PlayerId, Result, Store};

pub struct CountedGame {
    pub id: GameId,
    pub kind: Rc<str>,
    pub variant: Option<Rc<str>>,
    pub assisted: bool,
    pub is_daily: bool,
    pub turns: u32,
    /// Unix time, in seconds.
    pub ended_at: i64,
    pub seats: Vec<CountedSeat>,
    /// Names the game on every device.
    pub uid: String,
    day: Option<Rc<str>>,
    recency: i64,
}

pub struct CountedSeat {
    pub player: Option<PlayerId>,
    pub name: Rc<str>,
    pub bot: Option<u8>,
    pub score: i32,
    pub verdict: Verdict,
    pub merit: Merit,
    /// The second seat of a player who was two before a merge: no rival, and no result.
    pub is_double: bool,
    facts: String,
}

/// A [`Fact`] as it is stored: its name, fold, value and label.
#[derive(Serialize, Deserialize)]
pub struct StoredFact<'a>(#[serde(borrow)] pub Cow<'a, str>, pub Fold, pub i32, pub Option<String>);

impl CountedSeat {
    pub fn facts(&self) -> Vec<StoredFact<'_>> {
        serde_json::from_str(&self.facts).unwrap_or_default()
    }
}

pub(crate) fn written(facts: &[Fact]) -> String {
    let stored = facts.iter().map(|fact| {
        StoredFact(Cow::Borrowed(&fact.name), fact.fold, fact.value, fact.label.clone())
    });
    serde_json::json!(stored.collect::<Vec<_>>()).to_string()
}

impl Store {
    /// What each seat's result is worth, in a game that is over.
    pub fn set_merits(&self, id: GameId, merits: &[Merit]) -> Result<()> {
        let mut update = self
            .connection
            .prepare_cached("UPDATE seats SET merit = ? WHERE game = ? AND seat = ?")?;
        for (seat, merit) in (0u8..).zip(merits) {
            update.execute((Word(merit), id, seat))?;
        }
        Ok(())
    }

    /// Finished games whose merits have not been read from their events yet, the newest first.
    pub fn games_without_merits(&self, limit: u32) -> Result<Vec<GameId>> {
        self.values(
            "SELECT game FROM seats WHERE seat = 0 AND verdict IS NOT NULL AND merit IS NULL
             ORDER BY game DESC LIMIT ?",
            [limit],
        )
    }
    /// Every game that counts, once, in the order in which they ended, which is the same on every
    /// device. Of two ends of one game, or of a player's two attempts at one daily challenge, the
    /// first counts. A row that holds a senseless value is left out.
    pub fn counted_games(&self) -> Result<Vec<CountedGame>> {
        let mut games = self.consistently(|| self.finished_games())?;
        games.sort_by(|a, b| (a.recency, &a.uid).cmp(&(b.recency, &b.uid)));
        let (mut uids, mut attempts) = (HashSet::with_capacity(games.len()), HashSet::new());
        games.retain(|game| {
            let Some(first) = game.seats.first() else { return false };
            let is_first_attempt = |day| attempts.insert((first.player, game.kind.clone(), day));
            uids.insert(game.uid.clone()) && game.day.clone().is_none_or(is_first_attempt)
        });
        Ok(games)
    }

    /// Two scans in the order of ids, which is quicker than looking each game's seats up.
    fn finished_games(&self) -> Result<Vec<CountedGame>> {
        let mut select = self.connection.prepare_cached(
            "SELECT id, uid, kind, variant, assisted, day, updated_at, recency, turns
             FROM games INDEXED BY games_counted WHERE finished AND NOT review_only
             AND purpose IN ('game', 'challenge') ORDER BY id",
        )?;
        let (mut rows, mut games, mut labels) = (select.query([])?, Vec::new(), Labels::default());
        while let Some(row) = rows.next()? {
            games.extend(counted_game(row, &mut labels).ok());
        }

        let mut select = self.connection.prepare_cached(
            "SELECT game, player, name, bot, score, verdict, facts,
             owner IS NOT NULL AND owner IN (SELECT uid FROM players), merit FROM seats ORDER BY game, seat",
        )?;
        let (mut rows, mut waiting) = (select.query([])?, games.iter_mut().peekable());
        while let Some(row) = rows.next()? {
            let Ok(id) = row.get::<_, GameId>(0) else { continue };
            while waiting.next_if(|game| game.id < id).is_some() {}
            if let Some(game) = waiting.peek_mut().filter(|game| game.id == id) {
                game.seats.extend(counted_seat(row, game.assisted, &mut labels));
            }
        }
        Ok(games)
    }
}

/// One copy of each text that many rows repeat.
#[derive(Default)]
struct Labels(BTreeSet<Rc<str>>);

impl Labels {
    fn share(&mut self, text: &str) -> Rc<str> {
        self.0.get(text).cloned().unwrap_or_else(|| {
            let label = Rc::<str>::from(text);
            self.0.insert(label.clone());
            label
        })
    }
}

fn counted_game(row: &Row, labels: &mut Labels) -> rusqlite::Result<CountedGame> {
    let day = row.get_ref(5)?.as_str_or_null()?.map(Rc::from);
    Ok(CountedGame {
        id: row.get(0)?,
        uid: row.get(1)?,
        kind: labels.share(row.get_ref(2)?.as_str()?),
        variant: row.get_ref(3)?.as_str_or_null()?.map(|text| labels.share(text)),
        assisted: row.get(4)?,
        is_daily: day.is_some(),
        day,
        ended_at: row.get(6)?,
        recency: row.get(7)?,
        // A senseless count must not hide the result.
        turns: row.get(8).unwrap_or(u32::MAX),
        seats: Vec::with_capacity(2),
    })
}

fn counted_seat(row: &Row, is_game_assisted: bool, labels: &mut Labels) -> Option<CountedSeat> {
    let verdict = match row.get_ref(5).ok()?.as_bytes().ok()? {
        b"won" => Verdict::Won,
        b"drawn" => Verdict::Drawn,
        _ => Verdict::Lost,
    };
    Some(CountedSeat {
        player: row.get(1).ok()?,
        name: labels.share(row.get_ref(2).ok()?.as_str().ok()?),
        bot: row.get(3).ok()?,
        score: row.get(4).ok()?,
        verdict,
        merit: row.get(8).map_or(Merit::of(is_game_assisted, false, false), |Word(merit)| merit),
        is_double: row.get(7).ok()?,
        facts: row.get(6).unwrap_or_default(),
    })
}
