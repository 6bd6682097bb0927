/** Help during a turn. Taking any marks the game as assisted, before Rust says anything. */
import type { Advice, Question, Refusal, Scored, Square, Types } from "$generated/scrabble";
import { failureOf } from "$lib/backend";
import { report } from "$lib/notices.svelte";
import type { Session } from "$lib/session.svelte";
import { callScrabble } from "../backend";
import { wordRefusal } from "../refusalTexts";
import { startOf, wordOf } from "../sheet";
import { texts as sheetTexts } from "../sheets/texts";
import { texts } from "../texts";
import type { Hand } from "./hand.svelte";

const STEP = { none: 0, score: 1, where: 2, word: 3 };

export class Coach {
  /** The score of the top, where the play that is hinted, in words the player knows, falls short of it. */
  #higher = $state<number>();
  /** `undefined` until Rust has answered, `null` if no word can be placed. */
  #top = $state.raw<Scored | null>();

  /** To be made while a component starts. */
  constructor(
    private readonly session: Session<Types>,
    private readonly hand: Hand,
  ) {
    const isWanted = $derived(hand.hintStep > STEP.none);
    $effect(() => {
      if (!isWanted || !hand.view.hinted) return;
      let isCurrent = true;
      const asked = [
        this.ask({ kind: "hint" }),
        callScrabble("scrabble_hint", { id: session.id }),
      ] as const;
      Promise.all(asked).then(([advice, known]) => {
        if (!isCurrent || advice?.kind !== "hint") return;
        // Only the top ends a round of topping or solves a puzzle.
        const needsTop = session.view.extras?.topping || hand.view.mode.kind === "puzzle";
        const play = (needsTop ? null : known) ?? advice.play;
        [this.#top, this.#higher] = [
          play,
          advice.play?.score === play?.score ? undefined : advice.play?.score,
        ];
      }, report);
      return () => ([isCurrent, this.#top] = [false, undefined]);
    });
  }

  /** `null` if the question is refused, or the game could not be marked. */
  async ask(question: Question, onrefusal?: (refusal: Refusal) => void): Promise<Advice | null> {
    if (!(await this.mark())) return null;
    try {
      const answer = await this.session.ask({ kind: "coach", question });
      return answer.kind === "coach" ? answer.advice : null;
    } catch (error) {
      const failure = failureOf(error);
      if (failure?.kind !== "refused") throw error;
      onrefusal?.(failure.refusal as Refusal);
      return null;
    }
  }

  /** Where a word can be laid or, in a sentence, why it cannot. */
  async places(word: string): Promise<Scored[] | string> {
    let cause = "";
    const onrefusal = (refusal: Refusal): void => void (cause = wordRefusal(refusal));
    const advice = await this.ask({ kind: "places", word }, onrefusal);
    if (advice?.kind !== "places") return cause;
    if (advice.plays.length > 0) return advice.plays;
    const obstacle = await callScrabble("scrabble_obstacle", { id: this.session.id, word });
    const shown = word.toUpperCase();
    if (obstacle.kind === "missing_tiles") {
      return sheetTexts.help.missing(shown, [...obstacle.tiles], obstacle.blanks);
    }
    return sheetTexts.help[obstacle.kind === "no_room" ? "noRoom" : "crossWords"](shown);
  }

  get isStepping(): boolean {
    return this.hand.hintStep > STEP.none && this.#top !== null;
  }

  /** Names the next step. */
  get label(): string {
    return texts.hint.steps[this.isStepping ? this.hand.hintStep : STEP.none] ?? "";
  }

  get text(): string | null {
    const [top, step] = [this.#top, this.hand.hintStep];
    if (top === undefined || step === STEP.none) return null;
    if (top === null) return texts.hint.none;
    const start = startOf(top, this.hand.view.tiles);
    if (step === STEP.score && this.#higher) return texts.hint.known(top.score, this.#higher);
    if (step === STEP.score) return texts.hint[top.bonus > 0 ? "bingo" : "score"](top.score);
    if (step === STEP.where) return texts.hint.where(top.score, start, top.tiles.length);
    return texts.hint.word(top.score, start, wordOf(top));
  }

  get marked(): Square[] {
    const tiles = this.hand.hintStep >= STEP.where ? this.#top?.tiles : undefined;
    return tiles?.map(({ square }) => square) ?? [];
  }

  async begin(): Promise<void> {
    this.hand.rest();
    if (await this.mark()) this.hand.hintStep = STEP.score;
  }

  next(): void {
    if (!this.#top) return;
    this.hand.rest();
    const isLast = this.hand.hintStep >= STEP.word;
    if (isLast) this.hand.layAll(this.#top.tiles);
    this.hand.hintStep = isLast ? STEP.none : this.hand.hintStep + 1;
  }

  async mark(): Promise<boolean> {
    return this.hand.view.hinted || this.session.act({ kind: "hint" });
  }
}
