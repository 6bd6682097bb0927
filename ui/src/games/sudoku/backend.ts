import type { Requests } from "$generated/sudoku";
import { caller } from "$lib/backend";

export const callSudoku = caller<Requests>();

/** Has the next grids generated now, so that a new game opens at once. A deal works without. */
export function prepareGrids(): void {
  callSudoku("sudoku_prepare", {}).catch(() => undefined);
}
