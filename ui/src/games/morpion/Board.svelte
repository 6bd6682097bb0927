<!-- The grid, as wide as its size container allows. Without `onpick` it is only a picture. -->
<script lang="ts">
  import type { Cell, View } from "$generated/morpion";
  import Stroke from "./Stroke.svelte";
  import { texts } from "./texts";

  interface Props {
    view: Pick<View, "size" | "cells" | "moves" | "line">;
    /** The cell that the Tab key reaches. */
    cursor?: Cell;
    /** A cell to point out. */
    hint?: Cell;
    onpick?: (cell: Cell) => void;
  }

  let { view, cursor, hint, onpick }: Props = $props();

  const buttons: HTMLElement[] = $state([]);
  const last = $derived(view.moves.at(-1));
  const rules = $derived(Array.from({ length: view.size - 1 }, (_, index) => index + 1));

  export function focus(cell: Cell): void {
    buttons[cell]?.focus();
  }

  const centre = (cell: Cell = 0): string =>
    `${(cell % view.size) + 0.5} ${Math.floor(cell / view.size) + 0.5}`;
</script>

<div class="board" role={onpick ? "group" : "img"} aria-label={texts.grid(view.size)}>
  <div class="cells" style:--lines={view.size}>
    <svg viewBox="0 0 {view.size} {view.size}" aria-hidden="true">
      {#each rules as at (at)}
        <path class="rule" d="M{at} 0.06V{view.size - 0.06}M0.06 {at}H{view.size - 0.06}" />
      {/each}
    </svg>
    {#each view.cells as mark, cell (cell)}
      {const look = $derived({ last: cell === last && view.size > 3, hint: cell === hint })}
      {#if onpick}
        <button
          class={["cell", look]}
          tabindex={cell === cursor ? 0 : -1}
          aria-label="{texts.place(view.size, cell)}, {mark?.toUpperCase() ?? texts.free}"
          bind:this={buttons[cell]}
          onclick={() => onpick(cell)}
        >
          {#if mark}<Stroke {mark} isFresh={cell === last} />{/if}
        </button>
      {:else}
        <span class={["cell", look]}>
          {#if mark}<Stroke {mark} />{/if}
        </span>
      {/if}
    {/each}
    {#if view.line.length > 0}
      <svg viewBox="0 0 {view.size} {view.size}" aria-hidden="true">
        <path class="line" d="M{centre(view.line[0])}L{centre(view.line.at(-1))}" pathLength="1" />
      </svg>
    {/if}
  </div>
</div>

<style>
  .board {
    align-self: center;
    width: min(94cqmin, 620px);
    padding: 2.5cqmin;
    border: 1px solid var(--line);
    border-radius: min(var(--radius), 8cqmin);
    background: var(--card);
  }
  .cells {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--lines), minmax(0, 1fr));
  }
  .cell {
    aspect-ratio: 1;
    min-height: 0;
    border: 2px solid transparent;
    border-radius: 18%;
    background-clip: padding-box;
    outline-offset: -3px;
  }
  .last {
    background-color: color-mix(in srgb, var(--ink) 16%, transparent);
  }
  .hint {
    border: 2px dashed var(--action);
    background-color: var(--action-soft);
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    pointer-events: none;
  }
  .rule {
    stroke: var(--outline);
    stroke-width: 0.025;
  }
  .line {
    stroke: var(--ink);
    stroke-width: 0.09;
    stroke-dasharray: 1 2;
    animation: strike var(--calm) 240ms ease-out backwards;
  }
  @keyframes strike {
    from {
      stroke-dashoffset: 1.05;
    }
  }
</style>
