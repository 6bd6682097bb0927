import type { TableView } from "$generated/api";
import { call } from "$lib/backend";

/** Whether a game just won, in that many seconds, is its player's best of several at its level. */
export async function isBestTime(
  { seats, standing }: TableView,
  seconds: number,
): Promise<boolean> {
  if (standing.assisted) return false;
  const careers = await call("statistics", {});
  const career = careers.find(
    ({ game, player }) => game === "sudoku" && player.id === seats[0]?.player,
  );
  const tally = career?.variants.find(({ variant }) => variant === standing.variant)?.tally;
  const best = tally?.facts.find(({ name }) => name === "best_time");
  return (tally?.won ?? 0) > 1 && best?.value === seconds;
}
