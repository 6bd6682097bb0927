/** Reading the score sheet of a view. */
import type { Scored, ScoredWord, Square, TileSet, Turn, View } from "$generated/scrabble";
import { startName } from "./board/grid";
import { texts } from "./texts";

export const isDuplicate = ({ mode }: View) => mode.kind === "duplicate" || mode.kind === "puzzle";

export const wordOf = (play: Scored) => play.main.word.toUpperCase();

export const wordsOf = (play: Scored) => [play.main, ...play.crossing];

export const foldedWords = (play: Scored) => [
  ...new Set(wordsOf(play).map(({ word }) => word.toUpperCase())),
];

export const startOf = ({ main }: Scored, set: TileSet) =>
  startName(main.start, main.direction, set);

/** The play that went on the board last. */
export function lastPlay({ rounds, turns }: View): Scored | null {
  const { deed } = turns.findLast((turn) => ["played", "withdrawn"].includes(turn.deed.kind)) ?? {};
  return rounds.at(-1)?.top ?? (deed?.kind === "played" ? deed.play : null);
}

export const lastSquares = (view: View): Square[] =>
  lastPlay(view)?.tiles.map(({ square }) => square) ?? [];

/** "(2×2+1+3+1+1)×2" */
export function arithmetic({ letters, multiplier }: ScoredWord, isAlone: boolean): string {
  const times = (what: string | number, by: number) => (by === 1 ? `${what}` : `${what}×${by}`);
  const sum = letters.map((letter) => times(letter.value, letter.multiplier)).join("+");
  return multiplier === 1 && isAlone ? sum : times(`(${sum})`, multiplier);
}

/** What a line says in a list, where its player and its points stand beside it. */
export function deedLabel({ deed }: Pick<Turn, "deed">): string {
  switch (deed.kind) {
    case "played":
      return wordOf(deed.play);
    case "exchanged":
      return texts.deeds.exchanged(deed.tiles ?? String(deed.count));
    case "rejected":
      return texts.deeds.rejected(deed.words);
    case "withdrawn":
      return texts.deeds.withdrawn(wordOf(deed.play));
    case "adjusted":
      return `${texts.adjustments[deed.reason]} ${deed.tiles}`.trim();
    default:
      return texts.deeds[deed.kind];
  }
}

/** A line as a sentence. */
export function sentence(turn: Turn, name: string): string {
  const { deed } = turn;
  switch (deed.kind) {
    case "played":
      return texts.news.played(name, wordOf(deed.play), turn.score);
    case "exchanged":
      return texts.news.exchanged(name, deed.count);
    case "rejected":
      return texts.news.rejected(name, deed.words);
    case "passed":
    case "resigned":
      return texts.news[deed.kind](name);
    default:
      return `${name} · ${deedLabel(turn)}`;
  }
}
