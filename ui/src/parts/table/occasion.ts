import type { Circumstances, TableView } from "$generated/api";
import { seatName } from "$games/registry";
import { common } from "$lib/texts";
import { texts } from "./texts";

/** "Anna 2–1 Bilal", from the second game of a run of rematches. */
export function seriesScore(
  { game, seats }: TableView,
  { series }: Circumstances,
): string | undefined {
  if (!series) return undefined;
  const [first, second] = seats.map((seat) => seatName(game, seat));
  return `${first} ${series.wins.join("–")} ${second}`;
}

/** What sets a game apart from an ordinary one, in a few words. */
export function occasionOf(table: TableView, known?: Circumstances): string | undefined {
  if (!known) return undefined;
  if (known.day !== null) return common.challengeOf(known.day);
  if (known.is_second_chance) return texts.secondChance.name;
  return known.purpose === "exercise" ? texts.practice : seriesScore(table, known);
}
