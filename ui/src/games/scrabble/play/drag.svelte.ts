/** A tile on the move. Nothing changes until it is dropped, so a cancelled drag costs nothing. */
import type { Square } from "$generated/scrabble";
import type { Point } from "../board/grid";
import { moveTo, type Slot, type Slots } from "./draft";
import type { Hand } from "./hand.svelte";
import type { Lens } from "./lens.svelte";
import type { Motion, Press } from "./pointer";

export const RACK_SIZE = 7;
/** How far above a finger the tile floats, in pixels. */
export const LIFT = 46;
/** A drop this far outside the board, as a share of its side, still counts. */
const OVERSHOOT = 0.03;
/** Holding a tile this near the edge of a zoomed board pans it, after a pause. */
const EDGE = 0.08;
const EDGE_PAUSE_MS = 280;
const PAN_SQUARES_A_SECOND = 7;

export class Drag {
  rack = $state<HTMLElement>();
  /** The middle of the floating tile, on the screen. */
  aim = $state.raw<Point>({ x: 0, y: 0 });
  square = $state<Square | null>(null);
  /** The place on the rack where it would drop. */
  index = $state<number | null>(null);

  /** The side of a square, in pixels. */
  squareSize = $state(0);

  #key = $state<number | null>(null);
  #finger: Point = { x: 0, y: 0 };
  #frame = 0;

  constructor(
    private readonly hand: Hand,
    private readonly lens: Lens,
  ) {}

  readonly slot = $derived.by(() => this.hand.slots.find((slot) => slot.key === this.#key));

  /** The rack as it would be after the drop. */
  get order(): Slots {
    const { slots } = this.hand;
    return this.#key === null || this.index === null ? slots : moveTo(slots, this.#key, this.index);
  }

  start(slot: Slot, { isMouse }: Press): Motion<Point> {
    this.#key = slot.key;
    this.squareSize = this.lens.squareSize;
    this.hand.picked = null;
    this.#panAtEdges();
    const move = (finger: Point) => {
      // Near the bottom of the screen the tile comes down to the finger, or the last row of a
      // board in landscape would be out of reach.
      const lift = isMouse ? 0 : Math.max(0, Math.min(LIFT, innerHeight - finger.y - 12));
      [this.#finger, this.aim] = [finger, { x: finger.x, y: finger.y - lift }];
      this.#target();
    };
    return { move, end: () => this.#drop(), cancel: () => this.cancel() };
  }

  cancel(): void {
    cancelAnimationFrame(this.#frame);
    this.#key = this.square = this.index = null;
    this.lens.isHeld = false;
  }

  #drop(): void {
    const { slot, square, index } = this;
    this.cancel();
    if (slot && square !== null) this.hand.lay(slot.key, square);
    else if (slot) this.hand.takeBack(slot.key, index ?? undefined);
  }

  #target(): void {
    if (this.#key === null) return;
    const { x, y } = this.lens.spotAt(this.aim);
    const isOver = [x, y].every((share) => share > -OVERSHOOT && share < 1 + OVERSHOOT);
    const rack = this.rack?.getBoundingClientRect();
    const finger = this.#finger;
    const isOnRack = rack && finger.x > rack.left - 8 && finger.y > rack.top;
    const lands = isOver && !isOnRack && this.hand.canLay;
    this.square = lands ? this.hand.landing(this.#key, this.lens.pointAt(this.aim)) : null;
    const place = rack && Math.floor(((finger.x - rack.left) / rack.width) * RACK_SIZE);
    const isNearRack = rack && !lands && finger.x > rack.left - 8 && finger.y > rack.top - LIFT / 2;
    this.index = isNearRack ? Math.max(0, Math.min(RACK_SIZE - 1, place ?? 0)) : null;
  }

  #panAtEdges(): void {
    let [since, last] = [performance.now(), performance.now()];
    const pull = (share: number) => (share < EDGE ? -1 : share > 1 - EDGE ? 1 : 0);
    const frame = (now: number) => {
      const spot = this.lens.spotAt(this.aim);
      const [x, y] = [pull(spot.x), pull(spot.y)];
      if (this.square === null || (x === 0 && y === 0)) since = now;
      if (now - since > EDGE_PAUSE_MS) {
        const squares = (PAN_SQUARES_A_SECOND * (now - last)) / 1000;
        this.lens.isHeld = true;
        this.lens.nudge({ x: x * squares, y: y * squares });
        this.#target();
      }
      last = now;
      this.#frame = requestAnimationFrame(frame);
    };
    if (this.lens.isZoomed) this.#frame = requestAnimationFrame(frame);
  }
}
