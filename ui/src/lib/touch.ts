/** What the app does with a finger in the browser's place. */
import { on } from "svelte/events";

/** How far a finger may slip and still tap, in pixels: a thumb on a bus is not still. */
export const FINGER_SLIP = 10;

/** The click that `quickTaps` makes of a finger's tap. */
export class QuickTap extends MouseEvent {
  constructor() {
    super("click", { bubbles: true, cancelable: true, detail: 1 });
  }
}

export const isField = (target: unknown): target is Element =>
  target instanceof Element && target.matches("input, textarea");

/**
 * Clicks a button or a cell as the finger lifts. The browser would first play a whole mouse's part,
 * which on a slow phone takes as long as the move itself.
 */
export function quickTaps(root: HTMLElement): () => void {
  let press: Touch | undefined;

  function follow({ type, touches }: TouchEvent): void {
    const finger = touches.length === 1 ? touches[0] : undefined;
    if (type === "touchstart") press = finger;
    if (!finger || !press || slip(press, finger) > FINGER_SLIP) press = undefined;
  }

  function lift(event: TouchEvent): void {
    const [pressed, finger] = [press, event.changedTouches[0]];
    press = undefined;
    // The browser's own tap closes the keyboard; a touch that it will not give up ends a scroll.
    if (!pressed || !finger || !event.cancelable || isField(document.activeElement)) return;
    if (slip(pressed, finger) > FINGER_SLIP || !(event.target instanceof Element)) return;
    const target = event.target.closest("button, [role=gridcell]");
    if (!target || target.matches(":disabled")) return;
    event.preventDefault();
    target.dispatchEvent(new QuickTap());
  }

  const listeners = [
    on(root, "touchstart", follow, { passive: true }),
    on(root, "touchmove", follow, { passive: true }),
    on(root, "touchend", lift, { passive: false }),
  ];
  return () => listeners.forEach((remove) => remove());
}

const slip = (from: Touch, to: Touch): number =>
  Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

/**
 * Keeps the browser from making its own gestures of the touches on an element: its fling would
 * swallow the tap that follows a quick drag.
 */
export const ownsTouches = (element: HTMLElement): (() => void) =>
  on(element, "touchstart", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
