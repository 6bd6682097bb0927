<script lang="ts">
  import Undo from "@lucide/svelte/icons/undo-2";
  import { untrack } from "svelte";
  import type { Cell, Types } from "$generated/morpion";
  import { feedback } from "$lib/feedback";
  import { isGameKey } from "$lib/keys";
  import { announce } from "$lib/notices.svelte";
  import type { Session } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Pill from "$parts/Pill.svelte";
  import AgreeTakeBack from "$parts/table/AgreeTakeBack.svelte";
  import GameScreen from "$parts/table/GameScreen.svelte";
  import ScoreBar from "$parts/table/ScoreBar.svelte";
  import Board from "./Board.svelte";
  import { keypadCell, step } from "./cursor";
  import Stroke from "./Stroke.svelte";
  import { texts } from "./texts";

  let { session }: { session: Session<Types> } = $props();

  const view = $derived(session.view);
  const hasBot = $derived(session.people.length < 2);
  /** Between two people, whoever has just played takes it back; against a bot, the person. */
  const taker = $derived(hasBot ? session.table.viewer : (view.moves.length + 1) % 2);
  const canUndo = $derived(view.can_undo[taker ?? -1] === true);

  let asksToUndo = $state(false);
  let grid: Board | undefined = $state();
  let cursor = $state(untrack(() => Math.floor(view.size / 2) * (view.size + 1)));
  let movesSeen = untrack(() => view.moves.length);

  $effect(() => {
    const { moves, size } = view;
    const last = moves.at(-1);
    untrack(() => {
      if (moves.length < movesSeen) announce(texts.undone);
      if (moves.length > movesSeen && last !== undefined) {
        announce(texts.played(session.nameOf((moves.length - 1) % 2), texts.place(size, last)));
        feedback("tap");
      }
    });
    movesSeen = moves.length;
  });

  function place(cell: Cell): void {
    cursor = cell;
    if (session.isMyTurn) void session.act({ kind: "place", cell });
  }

  function undo(): void {
    if (canUndo && hasBot) void session.act({ kind: "undo" });
    else asksToUndo = canUndo;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isGameKey(event) || view.turn === null) return;
    const next = step(cursor, event.key, view.size);
    const typed = view.size === 3 ? keypadCell(event) : undefined;
    if (next !== undefined) cursor = next;
    else if (typed !== undefined) place(typed);
    else if (event.key === "Enter") place(cursor);
    else if (event.key.toLowerCase() === "u") undo();
    else return;
    event.preventDefault();
    grid?.focus(cursor);
  }
</script>

<svelte:window {onkeydown} />

<GameScreen
  {session}
  ending={{ reason: view.winner === null ? texts.full : texts.aligned(view.align) }}
>
  {#snippet badge()}<Pill>{texts.goal(view.align)}</Pill>{/snippet}
  {#snippet top()}
    <ScoreBar {session}>
      {#snippet figure(seat)}
        <Stroke mark={seat === 0 ? "x" : "o"} size="28px" />
        <span class="spoken">{seat === 0 ? "X" : "O"}</span>
      {/snippet}
    </ScoreBar>
  {/snippet}
  {#snippet board()}<Board bind:this={grid} {view} {cursor} onpick={place} />{/snippet}
  {#snippet controls()}
    <div class="controls">
      <p>{view.turn === null ? "" : common.turnOf(session.nameOf(view.turn))}</p>
      <Button Icon={Undo} disabled={!canUndo} onclick={undo}>{texts.undo}</Button>
    </div>
  {/snippet}
</GameScreen>

{#if asksToUndo && taker !== null}
  <AgreeTakeBack
    {session}
    seat={taker}
    action={{ kind: "undo" }}
    onclose={() => (asksToUndo = false)}
  />
{/if}

<style>
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    align-content: center;
    min-height: clamp(124px, 21vh, 152px);
    padding: 0 14px;
  }
  p {
    font: 650 calc(1.2 * var(--text-size)) var(--display);
    text-align: center;
  }
</style>
