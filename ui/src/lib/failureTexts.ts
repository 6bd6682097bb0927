import type { Failure } from "$generated/api";
import { failureOf } from "./backend";
import { Explained } from "./explained";
import { catalogue } from "./language";

/** A kind that is not here is worded by the screen whose request can fail that way. */
type Wordings = {
  [Kind in Failure["kind"]]?: (failure: Extract<Failure, { kind: Kind }>) => string;
};

const storage = catalogue({
  fr: {
    disk_full:
      "L’appareil est plein : rien n’a été enregistré. Libérez de la place, puis réessayez.",
    read_only: "Impossible d’écrire dans le dossier des parties : rien n’a été enregistré.",
    busy: "Un autre programme utilise vos parties. Réessayez dans un instant.",
    newer:
      "Vos parties viennent d’une version plus récente. Mettez Mallette à jour : elles sont intactes.",
    foreign: "Le fichier des parties appartient à un autre programme. Il n’a pas été modifié.",
    damaged: "Le fichier des parties est abîmé et n’a pas pu être réparé. Il n’a pas été modifié.",
    bad_value: "Une donnée enregistrée est illisible. Les autres sont intactes.",
    other: "Vos parties n’ont pas pu être lues ou enregistrées.",
  },
  en: {
    disk_full: "The device is full, so nothing was saved. Free some space, then try again.",
    read_only: "The games folder cannot be written to, so nothing was saved.",
    busy: "Another program is using your games. Try again in a moment.",
    newer: "Your games come from a later version. Update Mallette: they are untouched.",
    foreign: "The games file belongs to another program. It was not changed.",
    damaged: "The games file is damaged and could not be repaired. It was not changed.",
    bad_value: "A saved value cannot be read. The rest is safe.",
    other: "Your games could not be read or saved.",
  },
});

const wordings = catalogue<Wordings & { unexpected: (detail: string) => string }>({
  fr: {
    unexpected: (detail) => `Erreur inattendue (${detail}). Vos parties sont intactes.`,
    refused: () => "Les règles du jeu ne le permettent pas.",
    stale: () => "La partie a avancé entre-temps.",
    curtain_down: () => "Indiquez d’abord qui tient l’appareil.",
    paused: () => "La partie est en pause.",
    wrong_seat: () => "Ce n’est pas à vous de jouer.",
    cancelled: () => "Calcul interrompu.",
    unknown_game: ({ game }) => `Cette version ne connaît pas le jeu « ${game} ».`,
    no_such_game: () => "Cette partie n’existe plus.",
    unreadable_game: ({ detail }) =>
      `Cette partie est illisible (${detail}). Les autres sont intactes.`,
    seat_count: ({ least, most }) =>
      least === most ? `Ce jeu se joue à ${most}.` : `Ce jeu se joue de ${least} à ${most}.`,
    bot_level: ({ most }) =>
      most ? `Choisissez un niveau de 1 à ${most}.` : "Ce jeu n’a pas de robot.",
    name_empty: () => "Écrivez un nom.",
    name_too_long: ({ most }) => `Un nom a ${most} caractères au plus.`,
    same_player_twice: ({ name }) => `${name} a déjà une place. Choisissez un autre nom.`,
    words: ({ fault }) =>
      fault.kind === "damaged_list"
        ? `La liste « ${fault.name} » est abîmée. Supprimez-la, puis importez-la de nouveau.`
        : fault.kind === "no_such_list"
          ? `La liste « ${fault.name} » n’existe plus. Choisissez un autre dictionnaire.`
          : "Ce n’est pas un mot jouable.",
    name_taken: ({ name }) =>
      `${name} existe déjà. Choisissez un autre nom, ou fusionnez les deux.`,
    no_such_player: () => "Ce joueur n’existe plus.",
    file: ({ fault }) =>
      fault.kind === "too_many_values"
        ? "Cette partie est trop longue pour un coup de plus : terminez-la ou abandonnez-la."
        : "Ce fichier est illisible, ou trop gros.",
  },
  en: {
    unexpected: (detail) => `Unexpected error (${detail}). Your games are safe.`,
    refused: () => "The rules of the game do not allow that.",
    stale: () => "The game has moved on meanwhile.",
    curtain_down: () => "First say who is holding the device.",
    paused: () => "The game is paused.",
    wrong_seat: () => "It is not your turn.",
    cancelled: () => "The search was stopped.",
    unknown_game: ({ game }) => `This version does not know the game “${game}”.`,
    no_such_game: () => "This game no longer exists.",
    unreadable_game: ({ detail }) => `This game cannot be read (${detail}). The others are safe.`,
    seat_count: ({ least, most }) =>
      least === most ? `This game takes ${most}.` : `This game takes ${least} to ${most} players.`,
    bot_level: ({ most }) => (most ? `Choose a level from 1 to ${most}.` : "This game has no bot."),
    name_empty: () => "Type a name.",
    name_too_long: ({ most }) => `A name has at most ${most} characters.`,
    same_player_twice: ({ name }) => `${name} already has a seat. Choose another name.`,
    words: ({ fault }) =>
      fault.kind === "damaged_list"
        ? `The list “${fault.name}” is damaged. Delete it, then import it again.`
        : fault.kind === "no_such_list"
          ? `The list “${fault.name}” no longer exists. Choose another dictionary.`
          : "This is not a playable word.",
    name_taken: ({ name }) => `${name} already exists. Choose another name, or merge the two.`,
    no_such_player: () => "That player no longer exists.",
    file: ({ fault }) =>
      fault.kind === "too_many_values"
        ? "This game is too long for another move: end it or resign."
        : "This file cannot be read, or is too large.",
  },
});

/** What to tell the player about anything that was thrown. */
export function explain(error: unknown): string {
  if (error instanceof Explained) return error.message;
  const failure = failureOf(error);
  if (!failure) return wordings.unexpected(error instanceof Error ? error.message : String(error));
  if (failure.kind === "storage") {
    return storage[failure.cause] + (failure.cause === "other" ? ` (${failure.detail})` : "");
  }
  const word = wordings[failure.kind] as ((failure: Failure) => string) | undefined;
  return (
    word?.(failure) ??
    wordings.unexpected("detail" in failure ? String(failure.detail) : failure.kind)
  );
}
