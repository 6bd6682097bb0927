/** Turns pointers into taps, drags and pinches. It knows nothing of tiles. */
import { FINGER_SLIP, QuickTap } from "$lib/touch";
import type { Point } from "../board/grid";

export interface Press {
  target: Element;
  at: Point;
  isMouse: boolean;
}

/** A gesture under way. Exactly one of `end` and `cancel` is called, once. */
export interface Motion<T> {
  move(to: T): void;
  end(): void;
  cancel(): void;
}

export interface Fingers {
  centre: Point;
  distance: number;
}

export interface Gestures {
  /** Whether a press there is ours at all. */
  claims(target: Element): boolean;
  tap(press: Press): void;
  /** A click that no pointer made: a key, or a screen reader. */
  activate(target: Element): void;
  /** `null` leaves the press a tap, however far it slips. */
  drag(press: Press): Motion<Point> | null;
  pinch(first: Press, fingers: Fingers): Motion<Fingers> | null;
}

/** How far a press may slip and still be a tap, in pixels. */
const SLIP = { mouse: 4, finger: FINGER_SLIP };
/** A click that comes this soon after a pointer is that pointer's. */
const ECHO_MS = 100;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const placeOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });

/** Listens until the returned function is called. */
export function watchPointers(gestures: Gestures): () => void {
  const pointers = new Map<number, Point>();
  let press: Press | null = null;
  let drag: Motion<Point> | null = null;
  let pinch: Motion<Fingers> | null = null;
  let releasedAt = -Infinity;

  const claimed = ({ target }: Event) =>
    target instanceof Element && gestures.claims(target) ? target : null;

  function fingers(): Fingers | null {
    const [a, b] = pointers.values();
    if (!a || !b) return null;
    return { centre: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, distance: distance(a, b) || 1 };
  }

  function cancel() {
    drag?.cancel();
    pinch?.cancel();
    press = drag = pinch = null;
  }

  function forget() {
    cancel();
    pointers.clear();
  }

  function down(event: PointerEvent) {
    if (event.isPrimary) forget();
    const target = claimed(event);
    if (event.button !== 0 || (pointers.size === 0 && !target)) return;
    pointers.set(event.pointerId, placeOf(event));
    const [first, both] = [press, fingers()];
    cancel();
    if (!both && target) {
      press = { target, at: placeOf(event), isMouse: event.pointerType === "mouse" };
    } else if (first && both && target) {
      pinch = gestures.pinch(first, both);
    }
  }

  function move(event: PointerEvent) {
    if (!pointers.has(event.pointerId)) return;
    const at = placeOf(event);
    pointers.set(event.pointerId, at);
    const both = fingers();
    if (both) pinch?.move(both);
    if (press && distance(press.at, at) > SLIP[press.isMouse ? "mouse" : "finger"]) {
      drag ??= gestures.drag(press);
    }
    drag?.move(at);
  }

  function up(event: PointerEvent) {
    if (!pointers.delete(event.pointerId)) return;
    releasedAt = event.timeStamp;
    const [tap, motion] = [press, drag ?? pinch];
    press = drag = pinch = null;
    if (motion) motion.end();
    else if (tap) gestures.tap(tap);
  }

  function click(event: MouseEvent) {
    const target = claimed(event);
    const isEcho = event instanceof QuickTap || event.timeStamp - releasedAt <= ECHO_MS;
    if (target && !isEcho) gestures.activate(target);
  }

  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener("pointerdown", down, { signal });
  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", up, { signal });
  for (const type of ["pointercancel", "blur", "resize", "suspend"]) {
    window.addEventListener(type, forget, { signal });
  }
  window.addEventListener("click", click, { signal });
  return () => {
    forget();
    listening.abort();
  };
}
