import type { Refusal } from "$generated/scrabble";
import { catalogue } from "$lib/language";
import { texts } from "./texts";

type Wording = { [R in Refusal as R["kind"]]: (refusal: R) => string };

const refusals = catalogue<Wording>({
  fr: {
    no_tiles: () => "Choisissez au moins une lettre.",
    too_many_tiles: () => "Un chevalet n’a que sept lettres.",
    off_board: () => "Le mot sort du plateau.",
    square_taken: () => "Cette case est déjà prise.",
    not_in_line: () => "Posez vos lettres sur une seule ligne ou colonne.",
    gap: () => "Comblez le trou entre vos lettres.",
    not_connected: () => "Le mot doit toucher une lettre du plateau.",
    centre_not_covered: () => "Le premier mot doit passer par l’étoile.",
    single_tile: () => "Ajoutez au moins une lettre.",
    not_in_rack: ({ tiles }) => `Il manque ${tiles} sur votre chevalet.`,
    not_in_dictionary: ({ words }) => `${texts.notInDictionary(words)}.`,
    bag_too_small: () => "Un échange demande sept lettres dans le sac.",
    not_your_turn: () => "Ce n’est pas votre tour.",
    game_is_over: () => "La partie est finie.",
    game_not_over: () => "Le bilan attend la fin de la partie.",
    bad_record: ({ line, fr }) => `GCG, ligne ${line} : ${fr}.`,
    not_for_gcg: () => "Le format GCG ne décrit que les parties classiques.",
    disputed: ({ words }) => `Décidez d’abord pour ${words.join(", ")}.`,
    nothing_to_take_back: () => "Il n’y a aucun coup à annuler.",
    not_in_this_mode: () => "Cela ne se fait pas dans ce type de partie.",
    no_hint_taken: () => "Demandez d’abord un indice.",
    nothing_to_play: () => "Ce dictionnaire ne permet aucun mot avec ces lettres.",
    not_in_set: ({ tiles }) => `Le jeu n’a pas autant de lettres : ${tiles} en trop.`,
    bad_seconds: ({ most }) => `Un coup dure de 1 à ${most} secondes.`,
    bad_coordinates: ({ text }) => `« ${text} » n’est pas une case.`,
    not_a_word: () => "Écrivez un mot de 2 à 15 lettres, sans chiffre ni signe.",
    not_whole_word: ({ word }) => `Avec les lettres du plateau, cela fait ${word}.`,
  },
  en: {
    no_tiles: () => "Choose at least one tile.",
    too_many_tiles: () => "A rack holds only seven tiles.",
    off_board: () => "The word runs off the board.",
    square_taken: () => "That square is taken.",
    not_in_line: () => "Lay your tiles in one row or column.",
    gap: () => "Fill the gap between your tiles.",
    not_connected: () => "The word must touch a tile on the board.",
    centre_not_covered: () => "The first word must cover the star.",
    single_tile: () => "Add at least one more tile.",
    not_in_rack: ({ tiles }) => `Your rack lacks ${tiles}.`,
    not_in_dictionary: ({ words }) => `${texts.notInDictionary(words)}.`,
    bag_too_small: () => "An exchange needs seven tiles in the bag.",
    not_your_turn: () => "It is not your turn.",
    game_is_over: () => "The game is over.",
    game_not_over: () => "The review waits for the end of the game.",
    bad_record: ({ line, en }) => `GCG, line ${line}: ${en}.`,
    not_for_gcg: () => "GCG describes only classic games.",
    disputed: ({ words }) => `First decide on ${words.join(", ")}.`,
    nothing_to_take_back: () => "There is no move to take back.",
    not_in_this_mode: () => "That is not done in this kind of game.",
    no_hint_taken: () => "Ask for a hint first.",
    nothing_to_play: () => "This dictionary allows no word with these tiles.",
    not_in_set: ({ tiles }) => `The set does not hold so many tiles: ${tiles} too many.`,
    bad_seconds: ({ most }) => `A round lasts 1 to ${most} seconds.`,
    bad_coordinates: ({ text }) => `“${text}” is not a square.`,
    not_a_word: () => "Type a word of 2 to 15 letters, with no digit or sign.",
    not_whole_word: ({ word }) => `With the tiles on the board, that spells ${word}.`,
  },
});

export function wordRefusal(refusal: Refusal): string {
  return (refusals[refusal.kind] as (refusal: Refusal) => string)(refusal);
}
