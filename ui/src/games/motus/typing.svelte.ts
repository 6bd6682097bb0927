/** Turns keys into a saved draft, and the draft into a try. */
import type { Refusal, Types } from "$generated/motus";
import { call } from "$lib/backend";
import { report } from "$lib/notices.svelte";
import type { Session } from "$lib/session.svelte";
import { afterKey, completed, isStray, skipsFirst } from "./draft";

interface Draft {
  /** The turn that it was typed for. */
  turn: number;
  letters: string;
  /** The given letter was put there for the player. */
  hasSkipped?: boolean;
}

function isDraft(saved: unknown): saved is Draft {
  const { turn, letters } = (saved ?? {}) as Partial<Draft>;
  return typeof turn === "number" && typeof letters === "string";
}

export class Typing {
  #refusal = $state.raw<Refusal>();
  /** A refused word that the player wants to add to the house words. */
  contested = $state<string>();
  #typed = $state.raw<Draft>();
  /** Keys wait for the try before them to be judged. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session<Types>) {}

  get #current(): Draft | undefined {
    const drafts = [this.#typed, this.session.draft].filter(isDraft);
    return drafts.find(({ turn }) => turn === this.session.table.revision);
  }

  get draft(): string {
    return this.#current?.letters ?? "";
  }

  /** Why the word cannot be sent, or why the last try was refused, until the next key. */
  get refusal(): Refusal | undefined {
    const [word, { known }] = [this.draft, this.session.view.grid];
    if (!isStray(word, known)) return this.#refusal;
    const [length, first_letter] = [known.length, known[0] ?? ""];
    return { kind: "faulty", fault: "wrong_first_letter", word, length, first_letter };
  }

  /** Puts back what was being typed before a hint. */
  restore(letters: string): void {
    this.#typed = { turn: this.session.table.revision, letters };
    this.session.saveDraft(this.#typed);
  }

  /** Every letter of the row is typed or known. */
  get isWhole(): boolean {
    const { known } = this.session.view.grid;
    return this.draft !== "" && completed(this.draft, known).length === known.length;
  }

  press = (key: string): void => {
    this.#queue = this.#queue.then(() => this.#press(key));
  };

  acceptContested = (): void => {
    const [word, { lexicon }] = [this.contested, this.session.view];
    if (word === undefined) return;
    call("rule_word", { lexicon, word, ruling: "accepted" }).then(() => this.#try(word), report);
  };

  async #press(key: string): Promise<void> {
    const { known, answer } = this.session.view.grid;
    if (!this.session.isMyTurn || answer !== null) return;
    this.#refusal = undefined;
    if (key !== "Enter") {
      const hasSkipped = this.draft === "" ? skipsFirst(key, known) : this.#current?.hasSkipped;
      const letters = afterKey(this.draft, key, known, hasSkipped);
      this.#typed = { turn: this.session.table.revision, letters, hasSkipped };
      this.session.saveDraft(this.#typed);
    } else if (this.draft !== "" && !isStray(this.draft, known)) {
      await this.#try(completed(this.draft, known));
    }
  }

  #try(word: string): Promise<boolean> {
    this.#refusal = undefined;
    const onrefusal = (refusal: Refusal): void => void (this.#refusal = refusal);
    return this.session.act({ kind: "try", word }, { onrefusal });
  }
}
