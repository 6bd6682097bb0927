import type { Premium } from "$generated/scrabble";
import { catalogue, count } from "$lib/language";

export const texts = catalogue({
  fr: {
    board: "Plateau",
    initials: {
      word_triple: "MT",
      word_double: "MD",
      letter_triple: "LT",
      letter_double: "LD",
    } as Record<Premium, string>,
    premiums: {
      word_triple: "mot compte triple",
      word_double: "mot compte double",
      letter_triple: "lettre compte triple",
      letter_double: "lettre compte double",
    } as Record<Premium, string>,
    tile: (letter: string, value: number) => `${letter}, ${count(value, "point", "points")}`,
    blank: "joker",
    blankFor: (letter: string) => `${letter}, joker`,
    laid: "à jouer",
    hinted: "indice",
    across: "horizontal",
    down: "vertical",
  },
  en: {
    board: "Board",
    initials: { word_triple: "TW", word_double: "DW", letter_triple: "TL", letter_double: "DL" },
    premiums: {
      word_triple: "triple word score",
      word_double: "double word score",
      letter_triple: "triple letter score",
      letter_double: "double letter score",
    },
    tile: (letter, value) => `${letter}, ${count(value, "point", "points")}`,
    blank: "blank",
    blankFor: (letter) => `${letter}, blank`,
    laid: "to be played",
    hinted: "hint",
    across: "across",
    down: "down",
  },
});

/** How a screen reader names a tile, from its face or its `?`. */
export function tileName(face: string, values: Record<string, number>): string {
  if (face === "?") return texts.blank;
  const letter = face.toUpperCase();
  return letter === face ? texts.tile(letter, values[letter] ?? 0) : texts.blankFor(letter);
}
