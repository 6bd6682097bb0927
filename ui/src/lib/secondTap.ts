/** Keeps the second tap of a double tap off whatever the first one uncovered. */
import { on } from "svelte/events";

/** Longer than the gap between the two taps of a double tap. */
export const DOUBLE_TAP_MS = 600;
/** Nobody aims at what has been in sight for less than this. */
const REACTION_MS = 250;
/** How far from the first tap the second may land, in pixels. */
const REACH = 28;

/** A second tap on one of these would undo the first. */
const TOGGLES = "[aria-pressed], [role=switch], [data-toggles], [data-toggles] *";
/** Keys and cells stay what they are, whatever is written on them. */
const KEYS = "[role=gridcell], [role=group] *";

const topLayer = (): Element =>
  [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/** A press, and what stood under it then. */
class Press {
  readonly control: Element;
  readonly isToggle: boolean;
  readonly #layer = topLayer();
  readonly #label: string | null;

  constructor(
    readonly event: PointerEvent,
    target: Element,
  ) {
    this.control = target.closest("button, [role=gridcell]") ?? target;
    this.isToggle = this.control.matches(TOGGLES);
    this.#label = this.control.matches(KEYS)
      ? null
      : (this.control.closest("button")?.textContent ?? null);
  }

  get isCovered(): boolean {
    return !this.control.isConnected || topLayer() !== this.#layer;
  }

  /** Whether the same spot now does something else. */
  get hasUncovered(): boolean {
    return this.isCovered || (this.#label !== null && this.#label !== this.control.textContent);
  }

  /** Around the finger; within the control if it is still there, so that its neighbours work. */
  get area(): { left: number; top: number; right: number; bottom: number } {
    const { clientX: x, clientY: y } = this.event;
    if (!this.isCovered) return this.control.getBoundingClientRect();
    return { left: x - REACH, top: y - REACH, right: x + REACH, bottom: y + REACH };
  }
}

/**
 * Once a tap has changed what lies under the finger, an unseen shield covers that spot for the rest
 * of a double tap. A key that stays in place gets none, and a tap elsewhere lifts it, so that quick
 * typing loses nothing.
 */
export function guardsSecondTaps(): () => void {
  const shield = document.createElement("div");
  const changes = new MutationObserver(cover);
  let press: Press | undefined;
  /** The last press that became a click. */
  let clicked: Press | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function lift(): void {
    clearTimeout(timer);
    changes.disconnect();
    shield.remove();
  }

  function liftIn(millis: number): void {
    clearTimeout(timer);
    timer = setTimeout(lift, millis);
  }

  function cover(): void {
    if (!clicked || !(clicked.isToggle || clicked.hasUncovered)) return;
    // A modal sheet makes all else inert, so the shield follows the top one.
    const layer = topLayer();
    if (shield.parentElement === layer) return;
    const { left, top, right, bottom } = clicked.area;
    shield.style.cssText = `position: fixed; z-index: 100; left: ${left}px; top: ${top}px;
      width: ${right - left}px; height: ${bottom - top}px`;
    layer.append(shield);
    liftIn(Math.max(REACTION_MS, clicked.event.timeStamp + DOUBLE_TAP_MS - performance.now()));
  }

  function swallow(event: Event): void {
    event.stopImmediatePropagation();
    if (event.cancelable) event.preventDefault();
  }

  function down(event: PointerEvent): void {
    if (event.target === shield) return swallow(event);
    lift();
    press = event.target instanceof Element ? new Press(event, event.target) : undefined;
  }

  function click(event: MouseEvent): void {
    if (event.target === shield) return swallow(event);
    if (!press || event.detail === 0) return;
    const [first, now] = [clicked, press];
    [clicked, press] = [now, undefined];
    // A mouse counts its own clicks, and needs no shield.
    if (now.event.pointerType === "mouse") {
      if (event.detail === 2 && (first?.hasUncovered || first?.isToggle)) swallow(event);
      return;
    }
    changes.observe(document.body, { subtree: true, childList: true, characterData: true });
    liftIn(DOUBLE_TAP_MS);
    cover();
  }

  const listeners = [
    on(window, "pointerdown", down, { capture: true }),
    on(window, "click", click, { capture: true }),
    // Without this, a shield lifted under the finger would leave its click to what lies below.
    on(shield, "touchstart", swallow, { passive: false }),
  ];
  return () => {
    lift();
    listeners.forEach((remove) => remove());
  };
}
