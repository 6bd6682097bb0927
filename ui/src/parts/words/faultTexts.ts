import type { Flaw, WordsFault } from "$generated/api";
import { failureOf } from "$lib/backend";
import { explain } from "$lib/failureTexts";
import { catalogue } from "$lib/language";
import { explainUnreadable } from "$lib/unreadableTexts";

const texts = catalogue({
  fr: {
    flaws: {
      hyphen: "Un mot jouable n’a pas de trait d’union.",
      digit: "Un mot jouable n’a pas de chiffre.",
      space: "Un mot jouable n’a pas d’espace.",
      symbol: "Un mot jouable n’a que des lettres.",
      length: "Un mot a de 2 à 25 lettres.",
    } satisfies Record<Flaw, string>,
    badCharacter: (character: string) => `« ${character} » n’est pas une lettre.`,
    tooMany: (most: number) => `${most} lettres au plus.`,
    empty: "Ce fichier est vide.",
    noWords: "Aucun mot dans ce fichier. Il en faut un par ligne, en première colonne.",
    tooLarge: "Cette liste est trop grande pour être compilée.",
  },
  en: {
    flaws: {
      hyphen: "A playable word has no hyphen.",
      digit: "A playable word has no digit.",
      space: "A playable word has no space.",
      symbol: "A playable word has only letters.",
      length: "A word has 2 to 25 letters.",
    },
    badCharacter: (character) => `“${character}” is not a letter.`,
    tooMany: (most) => `At most ${most} letters.`,
    empty: "This file is empty.",
    noWords: "There is no word in this file. It needs one a line, in the first column.",
    tooLarge: "This list is too large to compile.",
  },
});

function wordFault(fault: WordsFault): string | undefined {
  switch (fault.kind) {
    case "not_a_word":
      return texts.flaws[fault.flaw];
    case "bad_character":
      return texts.badCharacter(fault.character);
    case "too_many_letters":
      return texts.tooMany(fault.most);
    case "unreadable_list":
      return explainUnreadable(fault.cause);
    case "no_words":
      return fault.report.skipped.length > 0 ? texts.noWords : texts.empty;
    case "list_too_large":
      return texts.tooLarge;
    default:
      return undefined;
  }
}

/** `explain`, with the faults of a typed word, a search and an import. */
export function explainWords(error: unknown): string {
  const failure = failureOf(error);
  return (failure?.kind === "words" && wordFault(failure.fault)) || explain(error);
}
