/** Follows one finger, or the mouse, that drags a piece. Taps are left to the squares' buttons. */
import type { Square } from "$generated/chess";
import type { Spot } from "./geometry";

/** In squares: a hand on a bus shakes this much during a tap. */
const THRESHOLD = 0.25;

interface Hand {
  /** The square of a piece that may be lifted there. */
  grip(spot: Spot): Square | undefined;
  lift(from: Square): void;
  drop(from: Square, spot: Spot): void;
}

type BoardPointer = PointerEvent & { currentTarget: HTMLElement };

function spotUnder({ currentTarget, clientX, clientY }: BoardPointer): Spot {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  return { x: (8 * (clientX - left)) / width, y: (8 * (clientY - top)) / width };
}

export class Drag {
  held = $state.raw<{ from: Square; spot: Spot }>();
  /** The last press became a drag, so the click that may follow it is not a tap. */
  hasDragged = false;
  #press: { pointer: number; from: Square; spot: Spot } | undefined;

  constructor(private readonly hand: Hand) {}

  down = (event: BoardPointer): void => {
    if (!event.isPrimary || event.button !== 0) return;
    const spot = spotUnder(event);
    const from = this.hand.grip(spot);
    this.hasDragged = false;
    this.#press = from ? { pointer: event.pointerId, from, spot } : undefined;
  };

  move = (event: BoardPointer): void => {
    const press = this.#press;
    if (press?.pointer !== event.pointerId || event.buttons === 0) return;
    const spot = spotUnder(event);
    if (!this.held) {
      if (Math.hypot(spot.x - press.spot.x, spot.y - press.spot.y) < THRESHOLD) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      this.hasDragged = true;
      this.hand.lift(press.from);
    }
    this.held = { from: press.from, spot };
  };

  up = (event: BoardPointer): void => {
    if (this.#press?.pointer !== event.pointerId) return;
    const held = this.held;
    this.cancel();
    if (held) this.hand.drop(held.from, spotUnder(event));
  };

  cancel = (): void => {
    this.#press = undefined;
    this.held = undefined;
  };
}
