/** Keeps the screen on while a player thinks, since a screen that sleeps pauses the game. */
import { on } from "svelte/events";
import type { TableView } from "$generated/api";

/** A countdown ends by itself. The others must not drain a phone that was left on a table. */
const MINUTES_UNTOUCHED = { countdown: Infinity, stopwatch: 30, thought: 5 };

export type Wakefulness = keyof typeof MINUTES_UNTOUCHED | "none";

export function wakefulnessOf({ phase, clock }: TableView): Wakefulness {
  if (phase.kind === "over" || phase.kind === "paused") return "none";
  if (!clock?.running) return "thought";
  return clock.counts_down ? "countdown" : "stopwatch";
}

const holders = new Set<symbol>();
let lock: Promise<WakeLockSentinel | undefined> | undefined;

function keepScreenOn(isOn: boolean): void {
  const frame = window.androidFrame ?? window.iosFrame;
  if (frame) frame.keepScreenOn(isOn);
  // A browser may refuse, to save the battery: the screen then sleeps as usual.
  else if (isOn) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  else void lock?.then((held) => held?.release());
}

function hold(holder: symbol, isHeld: boolean): void {
  const wasOn = holders.size > 0;
  holders[isHeld ? "add" : "delete"](holder);
  if (wasOn !== holders.size > 0) keepScreenOn(!wasOn);
}

/** Holds the screen until the result is called. Each touch or key starts the time again. */
export function stayAwake(wakefulness: Wakefulness): () => void {
  if (wakefulness === "none") return () => undefined;
  const millis = MINUTES_UNTOUCHED[wakefulness] * 60_000;
  const holder = Symbol();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const renew = (): void => {
    clearTimeout(timer);
    // A browser drops the lock of a hidden page, so it is taken again on return.
    hold(holder, !document.hidden);
    if (Number.isFinite(millis)) timer = setTimeout(() => hold(holder, false), millis);
  };
  const listeners = ["pointerdown", "keydown", "visibilitychange"].map((event) =>
    on(document, event, renew, { capture: true }),
  );
  renew();
  return () => {
    listeners.forEach((remove) => remove());
    clearTimeout(timer);
    hold(holder, false);
  };
}
