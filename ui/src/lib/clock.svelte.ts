import type { ClockView } from "$generated/api";

const SAVE_EVERY_MS = 5000;

/** Shows a table's clock between two answers. Rust alone decides when time is up. */
export class LiveClock {
  /** The time left if it counts down, else the time used. */
  millis = $state(0);
  #timers: ReturnType<typeof setTimeout>[] = [];

  /** `tick` is called when Rust should save the time, or see that it has run out. */
  constructor(private readonly tick: () => void) {}

  follow(clock: ClockView | null): void {
    this.stop();
    this.millis = clock?.millis ?? 0;
    if (!clock?.running) return;
    const since = performance.now();
    const show = (): void => {
      const elapsed = performance.now() - since;
      this.millis = Math.max(0, clock.millis + (clock.counts_down ? -elapsed : elapsed));
    };
    const untilTick = clock.counts_down
      ? Math.min(SAVE_EVERY_MS, clock.millis + 20)
      : SAVE_EVERY_MS;
    this.#timers = [
      setInterval(show, clock.counts_down ? 100 : 250),
      // A tick that fails brings no new clock, so it must come round again by itself.
      setInterval(this.tick, SAVE_EVERY_MS),
      ...(untilTick < SAVE_EVERY_MS ? [setTimeout(this.tick, untilTick)] : []),
    ];
  }

  stop(): void {
    this.#timers.splice(0).forEach(clearTimeout);
  }
}
