<!-- One line of the score sheet. A tap on a play defines its words. -->
<script lang="ts">
  import type { Turn, Types } from "$generated/scrabble";
  import type { Session } from "$lib/session.svelte";
  import Avatar from "$parts/Avatar.svelte";
  import Row from "$parts/Row.svelte";
  import { deedLabel, foldedWords, startOf } from "../sheet";

  interface Props {
    session: Session<Types>;
    turn: Turn;
    ondefine: (words: string[]) => void;
  }

  let { session, turn, ondefine }: Props = $props();

  const play = $derived("play" in turn.deed ? turn.deed.play : null);
  const seat = $derived(session.table.seats[turn.seat]);
  const detail = $derived(
    [session.nameOf(turn.seat), play && startOf(play, session.view.tiles)].filter(Boolean),
  );
</script>

<Row
  label={deedLabel(turn)}
  detail={detail.join(" · ")}
  onclick={() => play && ondefine(foldedWords(play))}
>
  {#snippet lead()}
    {#if seat}<Avatar {...seat} size={28} />{/if}
  {/snippet}
  <span class="points">
    <b>{turn.score > 0 ? "+" : ""}{turn.score}</b>
    <span class="total">{turn.total}</span>
  </span>
</Row>

<style>
  .points {
    display: flex;
    gap: var(--gap);
  }
  .total {
    min-width: 2em;
    color: var(--ink-soft);
    text-align: right;
  }
</style>
