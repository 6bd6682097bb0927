<!-- Between the board and the rack: the verdict on the tiles laid, or what to do next. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Types } from "$generated/scrabble";
  import type { Session } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import { squareName } from "../board/grid";
  import { wordRefusal } from "../refusalTexts";
  import { isDuplicate } from "../sheet";
  import { texts } from "../texts";
  import type { Hand } from "./hand.svelte";
  import type { Preview } from "./preview.svelte";
  import Verdict from "./Verdict.svelte";

  interface Props {
    session: Session<Types>;
    hand: Hand;
    preview: Preview;
    onword: (word: string) => void;
    /** Where the screen is too short to show the news above the board. */
    news?: Snippet;
  }

  let { session, hand, preview, onword, news }: Props = $props();

  const view = $derived(hand.view);
  const phase = $derived(session.phase);
  const justPlayed = $derived.by(() => {
    const own = view.turns.findLast((turn) => turn.seat === view.seat);
    const hasPlayed = phase.kind === "hand_over" || (phase.kind === "bot" && !hand.pickedSlot);
    return hasPlayed && own?.deed.kind === "played" ? own.deed.play : null;
  });

  const guidance = $derived.by(() => {
    if (view.reply?.kind === "timed_out") return texts.guide.timedOut;
    if (view.reply?.kind === "passed") return texts.guide.passed;
    if (preview.misplaced) return wordRefusal(preview.misplaced);
    if (hand.pickedSlot) {
      return hand.pickedSlot.square === null ? texts.guide.picked : texts.guide.pickedOnBoard;
    }
    const { cursor } = hand;
    return cursor && hand.canLay ? texts.guide.cursor(squareName(cursor.square, view.tiles)) : null;
  });

  const idle = $derived.by(() => {
    if (phase.kind === "bot") return texts.guide.thinking(session.nameOf(phase.seat));
    if (phase.kind !== "turn") return view.reply ? texts.guide.answered : "";
    return session.people.length > 1 && view.seat !== null
      ? `${common.turnOf(session.nameOf(view.seat))}. ${advice ?? ""}`
      : (advice ?? texts.guide.turn);
  });

  const advice = $derived.by(() => {
    if (view.mode.kind === "puzzle") return texts.guide.puzzle;
    if (view.redrawn) return texts.guide.redrawn;
    if (view.board.every((row) => !/\w/.test(row))) return texts.guide.first;
    if (isDuplicate(view)) return texts.guide.duplicate;
    return view.bag === 0 ? texts.guide.emptyBag : undefined;
  });
</script>

<div class="status" role="status">
  {#if preview.play && view.reply?.kind !== "timed_out"}
    <Verdict play={preview.play} badWords={view.dispute?.words ?? preview.badWords} {onword} />
  {:else if guidance}
    <p>{guidance}</p>
  {:else if justPlayed}
    <Verdict play={justPlayed} badWords={[]} {onword} />
  {:else if news}
    {@render news()}
  {:else}
    <p>{idle}</p>
  {/if}
</div>

<style>
  /* Its height is fixed, so that the board never moves under a finger. */
  .status {
    --chip-room: 1px;
    --sum-lines: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 48px;
    padding: 0 8px;
    overflow: hidden;
    contain: strict;
    text-align: center;
  }
  p {
    color: var(--ink-soft);
    font-size: min(0.9rem, 17px);
    line-height: 1.2;
  }
  @media (min-height: 700px), (min-aspect-ratio: 6/5) and (min-height: 350px) {
    .status {
      --chip-room: 6px;
      --sum-lines: 2;
      height: 78px;
    }
  }
</style>
