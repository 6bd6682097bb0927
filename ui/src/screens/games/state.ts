import type { GameRow } from "$generated/api";
import { seatName } from "$games/registry";
import { common } from "$lib/texts";
import { isIncomplete } from "$parts/table/result";
import { texts } from "./texts";

/** Whose turn it is, or how the game ended. */
export function stateOf({ game, seats, finished, review_only, assisted }: GameRow): string {
  // A second chance does not count either, but it was played here.
  if (review_only && finished && !assisted)
    return isIncomplete({ seats }) ? common.incomplete : texts.record;
  const next = seats.find((seat) => seat.awaited);
  const winner = seats.find((seat) => seat.verdict === "won");
  if (!finished) {
    return next && seats.length > 1 ? common.turnOf(seatName(game, next)) : common.inProgress;
  }
  if (winner) return seats.length > 1 ? common.wins(seatName(game, winner)) : common.won;
  return seats.some((seat) => seat.verdict === "drawn") ? common.draw : common.lost;
}
