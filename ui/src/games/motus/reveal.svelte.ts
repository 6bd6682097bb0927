/** Shows a new row letter by letter, and holds back whatever would give it away. */
import type { View } from "$generated/motus";
import { feedback, tone } from "$lib/feedback";

export const LETTER_MS = 130;
const TONES = { placed: 784, misplaced: 523, absent: 262 };

export class Reveal {
  /** The game before its last row, while that row is being revealed. */
  #before = $state.raw<View>();
  #seen: View;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(view: View) {
    this.#seen = view;
  }

  get isPlaying(): boolean {
    return this.#before !== undefined;
  }

  /** The game with its new row, and nothing yet that follows from it. */
  shown(view: View): View {
    const before = this.#before;
    return before ? { ...before, grid: { ...before.grid, rows: view.grid.rows } } : view;
  }

  /** Takes each view in turn. True if it brings a new row. */
  follow(view: View): boolean {
    const seen = this.#seen;
    this.#seen = view;
    const isSameGrid = view.earlier.length === seen.earlier.length;
    const row = view.grid.rows.at(-1);
    if (!isSameGrid) this.stop();
    if (!isSameGrid || !row || view.grid.rows.length <= seen.grid.rows.length) return false;

    this.stop();
    if (row.fault) feedback("refusal");
    row.marks.forEach((mark, column) => tone(TONES[mark], 0.11, (column * LETTER_MS) / 1000));
    if (!row.fault && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#before = seen;
      // A finished grid stays in sight for a moment before its result covers it.
      const rest = view.grid.answer === null ? 0 : 500;
      this.#timer = setTimeout(() => this.stop(), row.marks.length * LETTER_MS + rest);
    }
    return true;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#before = undefined;
  }
}
