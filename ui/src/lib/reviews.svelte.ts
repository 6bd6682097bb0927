/** Reviews finished games in the background, half a second at a time, while nobody is playing. */
import { call } from "./backend";
import { newJobId } from "./jobs";

/** Lets a screen finish appearing first. */
const START_DELAY_MS = 800;

class Reviews {
  /** Rises whenever the reviews have advanced, for screens that show what they found. */
  revision = $state(0);
  #holds = 0;
  #job: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Looks for work once; with none, nothing runs until the next call. */
  wake = (): void => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#run(), START_DELAY_MS);
  };

  /** Gives way until the result is called. */
  hold(): () => void {
    this.#holds += 1;
    if (this.#job !== undefined) call("cancel_job", { job: this.#job }).catch(() => undefined);
    return () => {
      this.#holds -= 1;
      this.wake();
    };
  }

  async #run(): Promise<void> {
    while (this.#job === undefined && this.#holds === 0 && !document.hidden) {
      const request = { job: (this.#job = newJobId()) };
      // Nobody asked for this work, so a failure waits in silence for the next call.
      const hasAdvanced = await call("review_next", request as never).catch(() => false);
      this.#job = undefined;
      if (!hasAdvanced) return;
      this.revision += 1;
    }
  }
}

export const reviews = new Reviews();
