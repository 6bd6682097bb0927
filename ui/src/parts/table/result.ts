import type { TableView } from "$generated/api";
import { lineUp, seatName } from "$games/registry";
import { common } from "$lib/texts";

/** Whether a game that nobody can play on stops before its end, as an imported record may. */
export const isIncomplete = ({ seats }: Pick<TableView, "seats">): boolean =>
  seats.every((seat) => seat.verdict === null);

/** "Anna gagne", "Égalité", or for one player "Gagné" or "Perdu". */
export function outcomeTitle({ game, seats }: Pick<TableView, "game" | "seats">): string {
  if (isIncomplete({ seats })) return common.incomplete;
  const named = (verdict: string): string[] =>
    seats.filter((seat) => seat.verdict === verdict).map((seat) => seatName(game, seat));
  const [[winner], tied] = [named("won"), named("drawn")];
  if (winner !== undefined) return seats.length > 1 ? common.wins(winner) : common.won;
  if (tied.length === seats.length) return seats.length > 1 ? common.draw : common.finished;
  return tied.length > 0 ? common.drawBetween(tied) : common.lost;
}

export const finalScores = (table: TableView): string =>
  lineUp({ ...table, variant: table.standing.variant });
