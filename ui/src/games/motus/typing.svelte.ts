/** Turns keys into a saved draft, and the draft into a try. */
import type { Refusal, Types } from "$generated/motus";
import { call } from "$lib/backend";
import { report } from "$lib/notices.svelte";
import type { Session } from "$lib/session.svelte";
import { afterKey, completed } from "./draft";

interface Draft {
  /** The turn that it was typed for. */
  turn: number;
  letters: string;
}

function isDraft(saved: unknown): saved is Draft {
  const { turn, letters } = (saved ?? {}) as Partial<Draft>;
  return typeof turn === "number" && typeof letters === "string";
}

export class Typing {
  /** Why the last try was refused, until the next key. */
  refusal = $state.raw<Refusal>();
  /** A refused word that the player wants to add to the house words. */
  contested = $state<string>();
  #typed = $state.raw<Draft>();
  /** Keys wait for the try before them to be judged. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session<Types>) {}

  get draft(): string {
    const drafts = [this.#typed, this.session.draft].filter(isDraft);
    return drafts.find(({ turn }) => turn === this.session.table.revision)?.letters ?? "";
  }

  press = (key: string): void => {
    this.#queue = this.#queue.then(() => this.#press(key));
  };

  acceptContested = (): void => {
    const [word, { lexicon }] = [this.contested, this.session.view];
    if (word === undefined) return;
    call("rule_word", { lexicon, word, ruling: "accepted" }).then(() => this.#try(word), report);
  };

  /** From behind the curtain or a pause too. */
  resign = async (): Promise<void> => {
    const { phase } = this.session;
    if (phase.kind === "curtain") await this.session.reveal(phase.next);
    if (phase.kind === "paused") await this.session.resume();
    await this.session.act({ kind: "resign" });
  };

  async #press(key: string): Promise<void> {
    const { known, answer } = this.session.view.grid;
    if (!this.session.isMyTurn || answer !== null) return;
    this.refusal = undefined;
    if (key !== "Enter") {
      const letters = afterKey(this.draft, key, known);
      this.#typed = { turn: this.session.table.revision, letters };
      this.session.saveDraft(this.#typed);
    } else if (this.draft !== "") {
      await this.#try(completed(this.draft, known));
    }
  }

  #try(word: string): Promise<boolean> {
    this.refusal = undefined;
    const onrefusal = (refusal: Refusal): void => void (this.refusal = refusal);
    return this.session.act({ kind: "try", word }, { onrefusal });
  }
}
