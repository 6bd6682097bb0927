/** What each tap, drag and pinch means on the board and the rack. */
import type { Square } from "$generated/scrabble";
import { squareAt, type Point } from "../board/grid";
import type { Drag } from "./drag.svelte";
import type { Hand } from "./hand.svelte";
import type { Lens } from "./lens.svelte";
import type { Gestures, Press } from "./pointer";

const DOUBLE_TAP_MS = 280;
const DOUBLE_TAP_PIXELS = 32;

function numberOn(target: Element, name: "square" | "slot"): number | null {
  const text = target.closest<HTMLElement>(`[data-${name}]`)?.dataset[name];
  return text === undefined ? null : Number(text);
}

export function gestures(
  hand: Hand,
  lens: Lens,
  drag: Drag,
  define: (square: Square) => void,
): Gestures {
  /** A tap that a second one would turn into a zoom, and how to undo what it did. */
  let first: { at: Point; time: number; undo: () => void } | null = null;

  const isOnBoard = (target: Element) => lens.element?.contains(target) ?? false;
  const slotOf = (target: Element) =>
    hand.slots.find(({ key }) => key === numberOn(target, "slot"));
  const squareOf = ({ target, at }: Press) =>
    numberOn(target, "square") ?? squareAt(lens.pointAt(at));

  /** Keeps the word being laid in sight, and closes in on its first tile for a finger. */
  function laying(isMouse: boolean, change: () => void): void {
    const before = hand.slots;
    change();
    const wasOn = (key: number) => before.find((slot) => slot.key === key)?.square ?? null;
    const square = hand.slots.find((s) => s.square !== null && s.square !== wasOn(s.key))?.square;
    if (square === undefined || square === null) return;
    if (!isMouse && before.every((slot) => slot.square === null)) lens.approach(square);
    lens.follow(square, 2);
  }

  function tapBoard(press: Press): void {
    const [square, { at, isMouse }, earlier] = [squareOf(press), press, first];
    first = null;
    if (earlier && performance.now() - earlier.time < DOUBLE_TAP_MS) {
      earlier.undo();
      if (Math.hypot(at.x - earlier.at.x, at.y - earlier.at.y) < DOUBLE_TAP_PIXELS) {
        return lens.toggle(at);
      }
    }
    if (square === null) return;
    const { cursor } = hand;
    const mayZoom = !isMouse && !hand.pickedSlot && !hand.slotOn(square);
    let timer: ReturnType<typeof setTimeout> | undefined;
    laying(isMouse, () => {
      if (hand.tapSquare(square, lens.pointAt(at))) return;
      timer = setTimeout(() => define(square), mayZoom ? DOUBLE_TAP_MS : 0);
    });
    const undo = () => {
      clearTimeout(timer);
      hand.cursor = cursor;
    };
    if (mayZoom) first = { at, time: performance.now(), undo };
  }

  return {
    claims: (target) => isOnBoard(target) || numberOn(target, "slot") !== null,

    tap(press) {
      const slot = slotOf(press.target);
      if (!slot) return tapBoard(press);
      first = null;
      laying(press.isMouse, () => hand.tapSlot(slot));
    },

    activate(target) {
      const [slot, square] = [slotOf(target), numberOn(target, "square")];
      if (slot) hand.tapSlot(slot);
      else if (square !== null && !hand.tapSquare(square)) define(square);
    },

    drag(press) {
      const onBoard = isOnBoard(press.target);
      const slot = onBoard ? hand.slotOn(squareOf(press) ?? -1) : slotOf(press.target);
      if (slot && (slot.square === null || (onBoard && hand.canLay))) {
        const motion = drag.start(slot, press);
        return { ...motion, end: () => laying(press.isMouse, motion.end) };
      }
      return onBoard && lens.isZoomed ? lens.pan(press.at) : null;
    },

    pinch: ({ target }, fingers) => (isOnBoard(target) ? lens.pinch(fingers) : null),
  };
}
