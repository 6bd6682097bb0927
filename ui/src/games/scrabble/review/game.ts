/** A finished game, and the requests that review it. */
import type { TableView } from "$generated/api";
import type {
  Answer,
  Moment,
  Query,
  Review,
  SeatAdvice,
  TurnAdvice,
  View,
} from "$generated/scrabble";
import { call } from "$lib/backend";
import { openTable } from "$lib/session.svelte";
import { storedReview } from "$parts/coach/storedReview";
import { callScrabble } from "../backend";
import { seatName } from "../../registry";

export interface Finished {
  table: TableView;
  view: View;
  moments: Moment[];
  names: string[];
  /** For each line; `null` where there was nothing to choose. */
  reviews: (Review | null)[];
  /** For each seat that a person took. */
  advice: (SeatAdvice | null)[];
}

export const adviceFor = ({ id, seats }: TableView): Promise<(SeatAdvice | null)[]> =>
  Promise.all(
    seats.map(({ bot }, seat) =>
      bot === null ? callScrabble("scrabble_advice", { id, seat }) : null,
    ),
  );

export async function loadFinished(id: number): Promise<Finished> {
  const table = await openTable(id);
  const query: Query = { kind: "coach", question: { kind: "outline" } };
  const answer = (await call("ask", { id, query })) as Answer;
  return {
    table,
    view: table.view as View,
    moments:
      answer.kind === "coach" && answer.advice.kind === "outline" ? answer.advice.moments : [],
    names: table.seats.map((seat) => seatName(table.game, seat)),
    reviews: await storedReview<Review | null>(id),
    advice: await adviceFor(table),
  };
}

export const adviceAt = ({ advice, moments }: Finished, line: number): TurnAdvice | null =>
  advice[moments[line]?.turn.seat ?? -1]?.turns[line] ?? null;

export const turnPath = ({ table }: Finished, moment: number) =>
  `game/${table.game}/review/${table.id}/${moment}`;
