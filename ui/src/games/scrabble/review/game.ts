/** A finished game, and the requests that review it. */
import type { TableView } from "$generated/api";
import type {
  Advice,
  Answer,
  Moment,
  Options,
  Query,
  Question,
  Review,
  View,
} from "$generated/scrabble";
import { call } from "$lib/backend";
import { openTable } from "$lib/session.svelte";
import { seatName } from "../../registry";

export interface Finished {
  table: TableView;
  view: View;
  moments: Moment[];
  names: string[];
}

async function consult(id: number, question: Question): Promise<Advice | null> {
  const query: Query = { kind: "coach", question };
  const answer = (await call("ask", { id, query })) as Answer;
  return answer.kind === "coach" ? answer.advice : null;
}

export async function loadFinished(id: number): Promise<Finished> {
  const table = await openTable(id);
  const advice = await consult(id, { kind: "outline" });
  return {
    table,
    view: table.view as View,
    moments: advice?.kind === "outline" ? advice.moments : [],
    names: table.seats.map((seat) => seatName(table.game, seat)),
  };
}

/** `null` for a line where there was nothing to choose. */
export async function reviewOf({ table }: Finished, moment: number): Promise<Review | null> {
  const advice = await consult(table.id, { kind: "review", moment });
  return advice?.kind === "review" ? advice.review : null;
}

export const turnPath = ({ table }: Finished, moment: number) =>
  `game/${table.game}/review/${table.id}/${moment}`;

/** Deals that turn again as a puzzle, which stays out of the statistics, and gives its id. */
export async function dealAgain(
  { table, view }: Finished,
  moment: Moment,
  { rack }: Review,
): Promise<number> {
  const person = [table.seats[moment.turn.seat], ...table.seats].find(
    (seat) => seat && seat.player !== null,
  );
  const options: Partial<Options> = {
    lexicon: view.lexicon,
    tiles: view.tiles,
    position: { board: moment.board, rack, practice: true },
  };
  const seats = [{ name: person?.name ?? "Solo" }];
  const puzzle = { game: table.game, seats, options, remember: false, guests: true };
  return (await call("new_game", puzzle)).id;
}
