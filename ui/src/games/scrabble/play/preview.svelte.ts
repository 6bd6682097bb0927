/** What Rust makes of the tiles being laid. */
import type { Refusal, Scored, Types } from "$generated/scrabble";
import { afterPaint } from "$lib/frames";
import { report } from "$lib/notices.svelte";
import type { Session } from "$lib/session.svelte";
import type { Look } from "../board/Tile.svelte";
import type { Hand } from "./hand.svelte";

export class Preview {
  play = $state.raw<Scored | null>(null);
  /** `null` where words are judged only once played. */
  badWords = $state.raw<string[] | null>(null);
  misplaced = $state.raw<Refusal | null>(null);

  /** To be made while a component starts. The last verdict stays until the next, so none flickers. */
  constructor(session: Session<Types>, hand: Hand) {
    $effect(() => {
      const tiles = hand.laid;
      if (tiles.length === 0 || hand.view.rack === null) return this.#show(null, null, null);
      let isWanted = true;
      // The tile is drawn first: an answer that came sooner would hold that frame up.
      const asking = afterPaint().then(
        async () => isWanted && session.ask({ kind: "preview", tiles }),
      );
      asking.then((answer) => {
        if (!answer || !isWanted) return;
        if (answer.kind === "preview") this.#show(answer.play, answer.bad_words, null);
        else if (answer.kind === "misplaced") this.#show(null, null, answer.refusal);
      }, report);
      return () => (isWanted = false);
    });
  }

  get isPlayable(): boolean {
    return this.play !== null && !this.badWords?.length;
  }

  get look(): Look {
    if (!this.play || !this.badWords) return "new";
    return this.isPlayable ? "valid" : "invalid";
  }

  #show(play: Scored | null, badWords: string[] | null, misplaced: Refusal | null): void {
    [this.play, this.badWords, this.misplaced] = [play, badWords, misplaced];
  }
}
