/** Where cells lie on the screen. Cells count from 0, row by row. */
import type { Cell, Digit, Grid, Unit } from "$generated/sudoku";

export const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const DIGITS: Digit[] = NINE.map((index) => index + 1);
export const CELLS: Cell[] = Array.from({ length: 81 }, (_, cell) => cell);

export const rowOf = (cell: Cell): number => Math.floor(cell / 9);
export const columnOf = (cell: Cell): number => cell % 9;
export const blockOf = (cell: Cell): number =>
  Math.floor(rowOf(cell) / 3) * 3 + Math.floor(columnOf(cell) / 3);

const INDEX_IN = { row: rowOf, column: columnOf, block: blockOf };

const UNITS = {
  row: NINE.map((row) => NINE.map((column) => 9 * row + column)),
  column: NINE.map((column) => NINE.map((row) => 9 * row + column)),
  block: NINE.map((block) => CELLS.filter((cell) => blockOf(cell) === block)),
};

export const cellsOf = ({ kind, index }: Unit): readonly Cell[] => UNITS[kind][index] ?? [];

export const unitsOf = (cell: Cell): Unit[] =>
  (["row", "column", "block"] as const).map((kind) => ({ kind, index: INDEX_IN[kind](cell) }));

/** The cells of its row, column and block, itself included. */
export const neighbours = (cell: Cell): Cell[] => unitsOf(cell).flatMap(cellsOf);

/** What the grid draws in one cell. */
export interface Square {
  digit: Digit | null;
  given: boolean;
  notes: Digit[];
  conflict: boolean;
}

export function squaresOf(grid: Grid): Square[] {
  return Array.from(grid, (symbol) => {
    const digit = Number(symbol) || null;
    return { digit, given: digit !== null, notes: [], conflict: false };
  });
}

export const EMPTY_GRID: Grid = ".".repeat(81);
