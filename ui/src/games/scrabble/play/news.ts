/** The latest thing that happened, in one sentence. */
import type { Seat } from "$generated/api";
import type { View } from "$generated/scrabble";
import { sentence, startOf, wordOf } from "../sheet";
import { texts } from "../texts";

export function latestNews(view: View, nameOf: (seat: Seat) => string): string {
  const turn = view.turns.findLast(({ deed }) => deed.kind !== "adjusted");
  const top = view.rounds.at(-1)?.top;
  const [first = 0] = view.awaited;
  if (top) return texts.news.top(wordOf(top), startOf(top, view.tiles), top.score);
  if (turn) return sentence(turn, nameOf(turn.seat));
  const drawn = view.draw[first];
  if (drawn) return texts.news.drew(nameOf(first), drawn);
  return view.mode.kind === "puzzle" ? texts.news.puzzle : texts.news.newGame;
}
