use std::fmt;

use mallette_lexicon::Language;

use crate::{Notation, Rack, Refusal};

/// Why a record is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1.
    pub line: u32,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NotGcg,
    TooLong,
    Unreadable,
    BadPlayers,
    UnknownPlayer,
    OtherTiles,
    OutOfTurn,
    AfterTheEnd,
    RackTooLong,
    /// A dot stands on an empty square.
    NothingUnderDot,
    /// The rules refuse the move.
    Refused(Refusal),
    NothingToWithdraw,
    WrongScore {
        written: i32,
        counted: i32,
    },
    WrongTotal {
        written: i32,
        counted: i32,
    },
}

impl Cause {
    pub fn in_language(&self, language: Language) -> String {
        let pick = |french: &str, english: &str| {
            if language == Language::Fr { french } else { english }.to_owned()
        };
        let tiles_of = |tiles: &Rack, french, english| format!("{} {tiles}", pick(french, english));
        match self {
            Self::NotGcg => {
                pick("ce n’est pas une partie au format GCG", "this is not a GCG record")
            }
            Self::TooLong => pick(
                "trop long pour une partie (1 Mo et 1000 coups au plus)",
                "too long for one game (at most 1 MB and 1000 moves)",
            ),
            Self::Unreadable => pick(
                "ligne illisible ; un coup s’écrit >nom: ADEIPRT 8D DEPIT +20 20",
                "unreadable line; a move is written >name: ADEIPRT 8D TEPID +20 20",
            ),
            Self::BadPlayers => pick(
                "il faut de #player1 à #player4, chacun une fois, avec des noms distincts",
                "players go from #player1 to #player4, once each, with different names",
            ),
            Self::UnknownPlayer => {
                pick("ce nom n’est sur aucune ligne #player", "this name is on no #player line")
            }
            Self::OtherTiles => pick(
                "seules les lettres françaises et anglaises sont connues",
                "only the French and English tiles are known",
            ),
            Self::OutOfTurn => {
                pick("ce n’est pas à cette personne de jouer", "it is not this player’s turn")
            }
            Self::AfterTheEnd => pick(
                "la partie est déjà finie à cette ligne",
                "the game is already over at this line",
            ),
            Self::RackTooLong => {
                pick("plus de sept lettres sur le chevalet", "more than seven tiles on the rack")
            }
            Self::NothingUnderDot => {
                pick("un point tombe sur une case vide", "a dot falls on an empty square")
            }
            Self::NothingToWithdraw => pick("aucun mot à retirer", "there is no play to withdraw"),
            Self::WrongScore { written, counted } => pick(
                &format!("le coup vaut {counted} points, et non {written}"),
                &format!("the move scores {counted}, not {written}"),
            ),
            Self::WrongTotal { written, counted } => pick(
                &format!("le total est {counted}, et non {written}"),
                &format!("the total is {counted}, not {written}"),
            ),
            Self::Refused(refusal) => match refusal {
                Refusal::OffBoard => pick("le mot sort du plateau", "the word runs off the board"),
                Refusal::SquareTaken { square } => {
                    let name = Notation::English.write(*square, crate::Direction::Across);
                    format!(
                        "{} {name}",
                        pick("une autre lettre occupe la case", "another letter is on square")
                    )
                }
                Refusal::NotConnected => {
                    pick("le mot ne touche aucune lettre", "the word touches no tile")
                }
                Refusal::CentreNotCovered => pick(
                    "le premier mot doit couvrir le centre",
                    "the first word must cover the centre",
                ),
                Refusal::NotWholeWord { .. } => {
                    pick("le mot se colle à d’autres lettres", "the word runs into other tiles")
                }
                Refusal::NotInRack { tiles } => {
                    tiles_of(tiles, "le chevalet n’a pas", "the rack lacks")
                }
                Refusal::NotInSet { tiles } => {
                    tiles_of(tiles, "le jeu n’a plus de", "the set has no more")
                }
                Refusal::BagTooSmall { .. } => pick(
                    "un échange demande sept lettres dans le sac",
                    "an exchange needs seven tiles in the bag",
                ),
                _ => pick(
                    "un coup prend de une à sept lettres, et le premier mot au moins deux",
                    "a move takes one to seven tiles, and the first word at least two",
                ),
            },
        }
    }
}

impl From<Refusal> for Cause {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Fault> for Refusal {
    fn from(Fault { line, cause }: Fault) -> Self {
        Self::BadRecord {
            line,
            fr: cause.in_language(Language::Fr),
            en: cause.in_language(Language::En),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause.in_language(Language::En))
    }
}

impl std::error::Error for Fault {}
