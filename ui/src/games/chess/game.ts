/** Small readings of a view. */
import type { Diagram, Ply, Reason, Side, View, Written } from "$generated/chess";
import type { TableView } from "$generated/api";
import { language } from "$lib/language";
import { seatName } from "../registry";
import type { Arrow } from "./board/geometry";
import { letters } from "./preferences";

export const SIDES: readonly Side[] = ["white", "black"];

export const other = (side: Side): Side => (side === "white" ? "black" : "white");

export const seatOf = (side: Side): number => SIDES.indexOf(side);

export const isPerson = (table: TableView, side: Side): boolean =>
  table.seats[seatOf(side)]?.bot === null;

export function nameOf(table: TableView, side: Side): string {
  const seat = table.seats[seatOf(side)];
  return seat ? seatName(table.game, seat) : "";
}

/** White, unless a person has Black against a bot. */
export const homeSide = (table: TableView): Side =>
  isPerson(table, "black") && !isPerson(table, "white") ? "black" : "white";

export const diagramAfter = (view: View, plies: number): Diagram =>
  view.plies[plies - 1]?.after ?? view.start;

/** What a board needs to show the game after that many plies. */
export function picture(view: View, plies = view.plies.length) {
  const { fen, check } = diagramAfter(view, plies);
  return { placement: fen, check, last: view.plies[plies - 1]?.played.move };
}

/** What a board needs to show that many plies of a line, with the marks of its reason where they belong. */
export function linePicture(
  start: Diagram,
  line: Ply[],
  shown: number,
  reason?: Reason | null,
  reasonFrom = 0,
) {
  const { fen, check } = line[shown - 1]?.after ?? start;
  const marks = reason && shown === reasonFrom + reason.after_plies ? reason.arrows : [];
  const look = reason?.is_defence || reasonFrom > 0 ? "threat" : "better";
  const arrows = marks.map(([from, to]): Arrow => ({ move: from + to, look }));
  return { placement: fen, check, last: line[shown - 1]?.played.move, arrows };
}

export const chosenLetters = (): "fr" | "en" =>
  letters.value === "app" ? language() : letters.value;

export const notation = (move: Written): string => move[chosenLetters()];

/** "12. Cf3", "12… Cc6". */
export const numbered = (ply: Ply): string =>
  `${ply.number}${ply.side === "white" ? "." : "…"} ${notation(ply.played)}`;
