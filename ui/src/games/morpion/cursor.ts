/** Which cell a key means. */
import type { Cell } from "$generated/morpion";

const ARROWS: Record<string, { down: number; right: number }> = {
  ArrowUp: { down: -1, right: 0 },
  ArrowDown: { down: 1, right: 0 },
  ArrowLeft: { down: 0, right: -1 },
  ArrowRight: { down: 0, right: 1 },
};

/** The digits of the 3×3 grid, cell by cell. */
export const KEYPAD = [..."789456123"];

/** The cell that an arrow leads to, around the edges. */
export function step(from: Cell, key: string, size: number): Cell | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const row = (Math.floor(from / size) + arrow.down + size) % size;
  return row * size + ((from + arrow.right + size) % size);
}

/** The top row of an AZERTY keyboard gives its digits without Shift. */
export function keypadCell({ key, code }: KeyboardEvent): Cell | undefined {
  const cell = KEYPAD.findIndex((digit) => key === digit || code === `Digit${digit}`);
  return cell < 0 ? undefined : cell;
}
