import type { Cell, Digit } from "$generated/sudoku";
import { isGameKey } from "$lib/keys";
import { columnOf, rowOf } from "./geometry";

const STEPS: Record<string, [down: number, right: number]> = {
  ArrowUp: [8, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, 8],
  ArrowRight: [0, 1],
};

export interface GridKeys {
  selected: Cell | null;
  select: (cell: Cell) => void;
  digit: (digit: Digit) => void;
  /** By the key's name, in lower case. */
  others?: Record<string, (() => void) | undefined>;
}

/** A French keyboard needs Shift for its digits, so the key's place counts too. */
function figureOf(event: KeyboardEvent): number | undefined {
  const figure = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
  return figure === undefined ? undefined : Number(figure);
}

/** The keys of any screen with a grid. Arrows wrap around its edges; 0 stands for Delete. */
export function pressOnGrid(event: KeyboardEvent, keys: GridKeys): void {
  if (!isGameKey(event) || event.altKey) return;
  const { selected, select, digit, others } = keys;
  const [step, figure] = [STEPS[event.key], figureOf(event)];
  const other = others?.[figure === 0 ? "delete" : event.key.toLowerCase()];
  if (step && selected === null) select(0);
  else if (step && selected !== null)
    select(((rowOf(selected) + step[0]) % 9) * 9 + ((columnOf(selected) + step[1]) % 9));
  else if (event.repeat) return;
  else if (figure) digit(figure);
  else if (other) other();
  else return;
  event.preventDefault();
}
