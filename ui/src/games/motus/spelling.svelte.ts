/** An answer as it is written, with its accents, and what it means. */
import type { WordCard } from "$generated/api";
import { call } from "$lib/backend";
import { language } from "$lib/language";

export interface Spelled {
  /** In capitals; without accents until the dictionary has answered. */
  readonly text: string;
  readonly reading: WordCard["readings"][number] | undefined;
}

export function spelled(source: () => { word: string | null; lexicon: string }): Spelled {
  const word = $derived(source().word);
  const lexicon = $derived(source().lexicon);
  let card = $state.raw<WordCard>();

  $effect(() => {
    if (word === null) return;
    // The plain word stays if its definition cannot be read.
    call("look_up", { word, lexicon, wording: language() }).then(
      (found) => (card = found),
      () => undefined,
    );
  });

  const reading = $derived(card?.word === word ? card.readings[0] : undefined);
  return {
    get text() {
      return reading?.spelling.toUpperCase() ?? word ?? "";
    },
    get reading() {
      return reading;
    },
  };
}
