/** One exercise on the screen: its prompt, and what the last reply was worth. */
import type { Correction, PlayerId, Posed } from "$generated/api";
import type { GameTypes } from "$games/registry";
import { call, failureOf } from "$lib/backend";
import { feedback } from "$lib/feedback";
import { dismiss, notify, report } from "$lib/notices.svelte";

export class Exercise<T extends GameTypes = GameTypes> {
  readonly prompt: T["prompt"];
  /** After a wrong reply the player may try again, but only the first one counts. */
  state = $state<"open" | "wrong" | "solved" | "shown">("open");
  correction = $state.raw<Correction>();
  isBusy = $state(false);
  /** It was solved with no wrong reply. */
  isClean = true;
  /** A wrong reply ended it. */
  wasWrong = $state(false);
  readonly #shownAt = performance.now();

  constructor(
    readonly posed: Posed,
    readonly player: PlayerId | undefined,
    private readonly wordRefusal: (refusal: T["refusal"]) => string,
  ) {
    this.prompt = posed.prompt;
  }

  get isOver(): boolean {
    return this.state === "solved" || this.state === "shown";
  }

  get explanation(): T["explanation"] | undefined {
    return this.correction?.explanation;
  }

  /** Without a reply, it shows the solution. False if nothing was judged. */
  async answer(reply?: T["reply"], { isFinal = false } = {}): Promise<boolean> {
    if (this.isBusy || this.isOver) return false;
    this.isBusy = true;
    const { posed, player } = this;
    const millis = Math.round(performance.now() - this.#shownAt);
    try {
      const correction = await call("answer_exercise", {
        player,
        token: posed.token,
        reply,
        millis,
      });
      const { correctness } = correction;
      dismiss();
      this.correction = correction;
      this.isClean &&= correctness !== "wrong";
      this.wasWrong = isFinal && correctness === "wrong";
      if (reply === undefined || this.wasWrong) this.state = "shown";
      else this.state = ({ right: "solved", wrong: "wrong", aside: "open" } as const)[correctness];
      if (reply !== undefined)
        feedback(({ right: "success", wrong: "refusal", aside: "tap" } as const)[correctness]);
      return true;
    } catch (error) {
      const failure = failureOf(error);
      if (failure?.kind === "refused") notify(this.wordRefusal(failure.refusal), { isError: true });
      else report(error);
      return false;
    } finally {
      this.isBusy = false;
    }
  }

  /** Forgets a wrong reply, for another try. */
  retry(): void {
    if (this.state === "wrong") [this.state, this.correction] = ["open", undefined];
  }
}
