use mallette_scrabble::Refusal;

use crate::output::quoted;
use crate::tr;

pub fn not_in_dictionary(words: &[String]) -> String {
    let list = words.join(", ");
    match words.len() {
        1 => tr!("{list} n’est pas dans le dictionnaire.", "{list} is not in the dictionary."),
        _ => tr!("{list} ne sont pas dans le dictionnaire.", "{list} are not in the dictionary."),
    }
}

pub fn words(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NoTiles => {
            tr!("Il faut au moins une lettre du chevalet.", "Use at least one tile from the rack.")
        }
        Refusal::TooManyTiles => {
            tr!("Un chevalet n’a que sept lettres.", "A rack holds only seven tiles.")
        }
        Refusal::OffBoard => tr!("Le mot sort du plateau.", "The word runs off the board."),
        Refusal::SquareTaken { .. } => tr!(
            "Le mot passe sur une case qui porte une autre lettre.",
            "The word crosses a square that holds another letter."
        ),
        Refusal::NotInLine => {
            tr!("Les lettres doivent être alignées.", "The tiles must lie in one line.")
        }
        Refusal::Gap => tr!("Le mot ne doit pas avoir de trou.", "The word must have no gap."),
        Refusal::NotConnected => tr!(
            "Le mot doit toucher une lettre du plateau.",
            "The word must touch a tile on the board."
        ),
        Refusal::CentreNotCovered => tr!(
            "Le premier mot doit couvrir la case centrale, H8.",
            "The first word must cover the centre square, H8."
        ),
        Refusal::SingleTile => tr!(
            "Le premier mot a au moins deux lettres.",
            "The first word needs at least two tiles."
        ),
        Refusal::NotInRack { tiles } => {
            tr!("Il manque {tiles} sur votre chevalet.", "Your rack lacks {tiles}.")
        }
        Refusal::NotInDictionary { words } => not_in_dictionary(words),
        Refusal::BagTooSmall { left } => tr!(
            "Un échange demande sept lettres dans le sac : il en reste {left}.",
            "An exchange needs seven tiles in the bag: it holds {left}."
        ),
        Refusal::NotYourTurn => tr!("Ce n’est pas votre tour.", "It is not your turn."),
        Refusal::GameIsOver => tr!("La partie est finie.", "The game is over."),
        Refusal::Disputed { words } => {
            tr!("Acceptez d’abord {}, ou passez.", "First accept {}, or pass.", words.join(", "))
        }
        Refusal::NothingToTakeBack => {
            tr!("Il n’y a aucun coup à reprendre.", "There is no move to take back.")
        }
        Refusal::NotInThisMode => tr!(
            "Cela ne se fait pas dans ce type de partie.",
            "That is not done in this kind of game."
        ),
        Refusal::GameNotOver => {
            tr!("Le bilan attend la fin de la partie.", "The review waits for the end of the game.")
        }
        Refusal::BadRecord { line, fr, en } => {
            tr!("GCG, ligne {line} : {fr}.", "GCG, line {line}: {en}.")
        }
        Refusal::NotForGcg => tr!(
            "Le format GCG ne décrit que les parties classiques.",
            "GCG describes only classic games."
        ),
        Refusal::NoHintTaken => tr!("Demandez d’abord un indice.", "Ask for a hint first."),
        Refusal::NothingToPlay => tr!(
            "Ce dictionnaire ne permet aucun mot avec ces lettres.",
            "This dictionary allows no word with these tiles."
        ),
        Refusal::NotInSet { tiles } => tr!(
            "Le jeu n’a pas autant de lettres : {tiles} en trop.",
            "The set does not hold so many tiles: {tiles} too many."
        ),
        Refusal::BadSeconds { most } => {
            tr!("Un coup dure de 1 à {most} secondes.", "A round lasts 1 to {most} seconds.")
        }
        Refusal::BadCoordinates { text } => tr!(
            "{} n’est ni une case, comme H8 ou 8H, ni une commande. Tapez aide.",
            "{} is neither a square, such as 8H or H8, nor a command. Type help.",
            quoted(text)
        ),
        Refusal::NotAWord { text } => tr!(
            "{} ne s’écrit pas avec les lettres du jeu, de 2 à 15 pour un mot.",
            "{} cannot be spelt with the tiles, 2 to 15 for a word.",
            quoted(text)
        ),
        Refusal::NotWholeWord { word } => tr!(
            "Avec les lettres du plateau, cela fait {word} : tapez le mot entier.",
            "With the tiles on the board, that spells {word}: type the whole word."
        ),
    }
}
