//! Why a turn lost points, in one sentence. Each cause is tested on the position before it is given.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Grade, Rated};
use crate::{Board, Deed, Premium, Rack, Scored, ScoredWord, Square, Tile, TileSet};

/// The same word elsewhere is the lesson only if it gains this much, and half of what was missed.
const MIN_GAIN_ELSEWHERE: i32 = 6;
/// A blank, then an S, went cheaply if it earned less than this over the advised move.
const BLANK_WORTH: i32 = 15;
const S_WORTH: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ReasonCause")]
#[non_exhaustive]
pub enum Cause {
    WellPlayed,
    InvalidWord,
    Scrabble,
    Elsewhere,
    Exchange,
    CheapBlank,
    CheapS,
    Unbalanced,
    OpenedTriple,
    Hook,
    Premium,
    MorePoints,
    BetterLeave,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Reason {
    pub cause: Cause,
    pub fr: String,
    pub en: String,
    /// The play to draw, and the squares to ring.
    pub play: Option<Scored>,
    pub squares: Vec<Square>,
}

/// One turn, as its reason needs it.
pub(super) struct Scene<'a> {
    pub board: &'a Board,
    pub set: TileSet,
    pub played: &'a Rated,
    pub best: Option<&'a Rated>,
    pub grade: Grade,
    /// The word that was played, in a place where it scores more.
    pub elsewhere: Option<Scored>,
    /// The opponent's next play.
    pub reply: Option<&'a Scored>,
    pub bag: usize,
}

fn play_of(rated: &Rated) -> Option<&Scored> {
    match &rated.deed {
        Deed::Played { play } => Some(play),
        _ => None,
    }
}

fn reason(cause: Cause, play: Option<&Scored>, fr: String, en: String) -> Option<Reason> {
    Some(Reason {
        cause,
        fr: fr.replace(" :", "\u{a0}:"),
        en,
        play: play.cloned(),
        squares: Vec::new(),
    })
}

fn at(square: Square, reason: Option<Reason>) -> Option<Reason> {
    Some(Reason { squares: vec![square], ..reason? })
}

fn points(count: i32) -> String {
    format!("{count}\u{a0}point{}", if count.abs() == 1 { "" } else { "s" })
}

fn squares_of(word: &ScoredWord) -> impl Iterator<Item = Square> + use<> {
    word.start.onwards(word.direction).take(word.word.len())
}

fn is_unbalanced(tiles: &Rack) -> Option<bool> {
    let vowels = tiles.tiles().filter(|tile| tile.can_be_vowel()).count();
    let has_consonant = tiles.tiles().any(Tile::can_be_consonant);
    (vowels >= 3 && !has_consonant || vowels == 0 && tiles.len() >= 4).then_some(vowels > 0)
}

/// As `is_unbalanced`, provided that `instead` is balanced and has the kind of tile that is lacking.
fn avoidable_imbalance(kept: &Rack, instead: &Rack) -> Option<bool> {
    let has_only_vowels = is_unbalanced(kept)?;
    let is_lacking = if has_only_vowels { Tile::can_be_consonant } else { Tile::can_be_vowel };
    (instead.tiles().any(is_lacking) && is_unbalanced(instead).is_none()).then_some(has_only_vowels)
}

impl Scene<'_> {
    pub fn reason(&self) -> Reason {
        let faults = [
            Self::scrabble,
            Self::elsewhere,
            Self::exchange,
            Self::cheap_tile,
            Self::unbalanced,
            Self::opened_triple,
            Self::hook,
            Self::premium,
        ];
        let is_faulty = matches!(self.grade, Grade::Fair | Grade::Poor);
        let fault = || faults.iter().filter(|_| is_faulty).find_map(|fault| fault(self));
        self.invalid_word()
            .or_else(fault)
            .or_else(|| self.exchange())
            .or_else(|| self.comparison())
            .unwrap_or_else(|| Reason {
                cause: Cause::WellPlayed,
                fr: "Rien de mieux avec les mots que vous connaissez.".to_owned(),
                en: "Nothing better with the words that you know.".to_owned(),
                play: None,
                squares: Vec::new(),
            })
    }

    /// The advised play, its word and its points.
    fn advised(&self) -> Option<(&Scored, String, String)> {
        let play = play_of(self.best?)?;
        Some((play, play.main.folded(), points(play.score)))
    }

    fn scores_more(&self) -> Option<(&Scored, String, String)> {
        self.advised().filter(|(play, ..)| play.score > self.played.score)
    }

    fn invalid_word(&self) -> Option<Reason> {
        let Deed::Rejected { play, words } = &self.played.deed else { return None };
        let word = words.first()?;
        reason(
            Cause::InvalidWord,
            Some(play),
            format!("{word} n’est pas dans le dictionnaire."),
            format!("{word} is not in the dictionary."),
        )
    }

    fn scrabble(&self) -> Option<Reason> {
        let has_none = !play_of(self.played).is_some_and(Scored::is_scrabble);
        let (play, word, points) =
            self.advised().filter(|(play, ..)| play.is_scrabble() && has_none)?;
        reason(
            Cause::Scrabble,
            Some(play),
            format!("Vous aviez un scrabble : {word}, pour {points}."),
            format!("You had a bingo: {word}, for {points}."),
        )
    }

    fn elsewhere(&self) -> Option<Reason> {
        let (own, missed) = (self.played.score, self.best?.worth() - self.played.worth());
        let play = self
            .elsewhere
            .as_ref()
            .filter(|play| play.score - own >= MIN_GAIN_ELSEWHERE.max(missed / 2))?;
        let place = self.set.notation().write(play.main.start, play.main.direction);
        let (word, points) = (play.main.folded(), points(play.score));
        reason(
            Cause::Elsewhere,
            Some(play),
            format!("Le même mot, {word}, marquait {points} en {place} au lieu de {own}."),
            format!("The same word, {word}, scored {points} at {place} instead of {own}."),
        )
    }

    fn exchange(&self) -> Option<Reason> {
        let Deed::Exchanged { tiles: Some(tiles), .. } = self.best?.deed else { return None };
        reason(
            Cause::Exchange,
            None,
            format!("Mieux valait changer {tiles}, pour repartir avec de bonnes lettres."),
            format!("Better to exchange {tiles}, and start again with good tiles."),
        )
    }

    fn cheap_tile(&self) -> Option<Reason> {
        let ((play, word, points), own) =
            (self.advised().filter(|_| self.bag > 0)?, play_of(self.played)?);
        let tiles = [
            (Tile::BLANK, BLANK_WORTH, Cause::CheapBlank, "Le joker", "The blank"),
            (Tile::from_char('S')?, S_WORTH, Cause::CheapS, "Le S", "The S"),
        ];
        tiles.into_iter().find_map(|(tile, worth, cause, fr, en)| {
            let spent = own.tiles.tiles().iter().find(|laid| laid.face.tile() == tile)?;
            let is_cheap = play.tiles.rack().count(tile) == 0
                && own.score - play.score < worth
                && !own.is_scrabble();
            let sentences = (
                format!("{fr} est parti pour peu : {word} marquait {points} en le gardant."),
                format!("{en} went cheaply: {word} scored {points} and kept it."),
            );
            at(spent.square, reason(cause, Some(own), sentences.0, sentences.1))
                .filter(|_| is_cheap && own.score - play.score > -BLANK_WORTH)
        })
    }

    fn unbalanced(&self) -> Option<Reason> {
        let (kept, best) = (
            self.played.kept,
            self.best.filter(|_| self.bag > 0 && self.played.kept_value.is_some())?,
        );
        let has_only_vowels = avoidable_imbalance(&kept, &best.kept)?;
        let (fr, en) =
            if has_only_vowels { ("voyelles", "vowels") } else { ("consonnes", "consonants") };
        let (play, word, points) = self.advised()?;
        reason(
            Cause::Unbalanced,
            Some(play),
            format!("Vous n’avez gardé que des {fr} ({kept}). {word} l’évitait, pour {points}."),
            format!("You kept only {en} ({kept}). {word} avoided that, for {points}."),
        )
    }

    fn opened_triple(&self) -> Option<Reason> {
        let (own, reply) = (play_of(self.played)?, self.reply?);
        let triple = reply
            .tiles
            .tiles()
            .iter()
            .find(|laid| laid.square.premium() == Some(Premium::WordTriple))?;
        let leans_on_it = squares_of(&reply.main).any(|square| own.tiles.covers(square));
        let was_closed = squares_of(&reply.main).all(|square| self.board.get(square).is_none());
        let points = points(reply.score);
        let reason = reason(
            Cause::OpenedTriple,
            Some(own),
            format!(
                "Ce mot a ouvert une case « mot compte triple » : l’adversaire y a marqué {points}."
            )
            .replace("« ", "«\u{a0}")
            .replace(" »", "\u{a0}»"),
            format!("This word opened a triple word square: the opponent scored {points} there."),
        );
        at(triple.square, reason).filter(|_| leans_on_it && was_closed && reply.score > own.score)
    }

    fn hook(&self) -> Option<Reason> {
        let (play, word, points) = self.scores_more()?;
        play.crossing.iter().filter(|crossing| crossing.word.len() > 3).find_map(|crossing| {
            let (place, square) =
                squares_of(crossing).enumerate().find(|(_, square)| play.tiles.covers(*square))?;
            let longer = crossing.folded();
            let (letter, base, fr, en) = match place {
                0 => (&longer[..1], &longer[1..], "devant", "before"),
                _ if place + 1 == longer.len() => {
                    (&longer[place..], &longer[..place], "derrière", "after")
                }
                _ => return None,
            };
            let was_missed = !play_of(self.played).is_some_and(|own| own.tiles.covers(square));
            at(
                square,
                reason(
                    Cause::Hook,
                    Some(play),
                    format!(
                        "Un {letter} {fr} {base} faisait {longer}, et plaçait {word} pour {points}."
                    ),
                    format!("{letter} {en} {base} made {longer}, and placed {word} for {points}."),
                ),
            )
            .filter(|_| was_missed)
        })
    }

    fn premium(&self) -> Option<Reason> {
        let (play, word, points) = self.scores_more()?;
        let is_missed = |square| !play_of(self.played).is_some_and(|own| own.tiles.covers(square));
        let gain = |square: Square, value: i32| {
            (i32::from(square.word_multiplier()) - 1) * play.main.score / play.main.multiplier
                + (i32::from(square.letter_multiplier()) - 1) * value
        };
        let missed = play.tiles.tiles().iter().filter(|laid| is_missed(laid.square));
        let gains =
            missed.map(|laid| (gain(laid.square, self.set.value(laid.face.tile())), laid.square));
        let (_, square) = gains
            .filter(|(gain, _)| 3 * gain >= play.score - self.played.score)
            .max_by_key(|(gain, _)| *gain)?;
        let (fr, en) = match square.premium()? {
            Premium::LetterDouble => ("lettre compte double", "double letter"),
            Premium::LetterTriple => ("lettre compte triple", "triple letter"),
            Premium::WordDouble => ("mot compte double", "double word"),
            Premium::WordTriple => ("mot compte triple", "triple word"),
        };
        at(
            square,
            reason(
                Cause::Premium,
                Some(play),
                format!("Une case «\u{a0}{fr}\u{a0}» était libre : {word} y marquait {points}."),
                format!("A {en} square was free: {word} scored {points} there."),
            ),
        )
    }

    fn comparison(&self) -> Option<Reason> {
        let ((play, word, points), kept) = (self.advised()?, self.best?.kept);
        match (self.scores_more(), kept.is_empty()) {
            (Some(_), _) => {
                let own = self.played.score;
                reason(
                    Cause::MorePoints,
                    Some(play),
                    format!("{word} marquait {points} au lieu de {own}."),
                    format!("{word} scored {points} instead of {own}."),
                )
            }
            (None, true) => reason(
                Cause::BetterLeave,
                Some(play),
                format!("{word} posait toutes vos lettres, pour {points}."),
                format!("{word} laid all your tiles, for {points}."),
            ),
            (None, false) => reason(
                Cause::BetterLeave,
                Some(play),
                format!("{word}, pour {points}, gardait de meilleures lettres : {kept}."),
                format!("{word}, for {points}, kept better tiles: {kept}."),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::avoidable_imbalance;

    #[test]
    fn a_play_avoids_a_one_sided_rack_only_if_it_keeps_the_other_kind() {
        for (kept, instead, has_only_vowels) in [
            ("DFRW", "AFW", Some(false)),
            ("DFRW", "FW?", Some(false)),
            ("DFRW", "FWX", None),
            ("DFRW", "AEU", None),
            ("AEIO", "ER", Some(true)),
            ("AEIO", "EO", None),
            ("ADFR", "ER", None),
        ] {
            let found = avoidable_imbalance(&kept.parse().unwrap(), &instead.parse().unwrap());
            assert_eq!(found, has_only_vowels, "{kept}, {instead}");
        }
    }
}
