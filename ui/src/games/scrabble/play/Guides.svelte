<!-- Over the squares: where a dragged tile would land, and the score at the end of the word. -->
<script lang="ts">
  import type { Scored, Square } from "$generated/scrabble";
  import { columnOf, rowOf, SIDE, squaresOf } from "../board/grid";

  interface Props {
    target: Square | null;
    play: Scored | null;
    isPlayable: boolean;
  }

  let { target, play, isPlayable }: Props = $props();

  const end = $derived(play && squaresOf(play).at(-1));
</script>

<div class="guides" aria-hidden="true">
  {#if target !== null}
    <div style:--x={columnOf(target)} style:--y={rowOf(target)}>
      <span class="across"></span>
      <span class="down"></span>
      <span class="target" data-target={target}></span>
    </div>
  {:else if play && typeof end === "number"}
    <span
      class={["score", { isPlayable }]}
      style:--x={Math.min(columnOf(end) + 1.1, SIDE - 0.65)}
      style:--y={rowOf(end) === 0 ? 1.2 : rowOf(end) - 0.15}
    >
      {play.score}
    </span>
  {/if}
</div>

<style>
  .guides {
    position: absolute;
    inset: 0;
    z-index: 3;
    pointer-events: none;
  }
  span {
    position: absolute;
    top: 0;
    left: 0;
  }
  .across,
  .down,
  .target {
    width: var(--unit);
    height: var(--unit);
    will-change: translate;
  }
  .across {
    width: 100%;
    background: var(--board-guide);
    translate: 0 calc(var(--y) * var(--unit));
  }
  .down {
    height: 100%;
    background: var(--board-guide);
    translate: calc(var(--x) * var(--unit)) 0;
  }
  .target {
    border-radius: 18%;
    background: var(--tile-mark);
    box-shadow:
      0 0 0 2px var(--felt),
      0 0 0 5px var(--tile-mark);
    translate: calc(var(--x) * var(--unit)) calc(var(--y) * var(--unit));
  }
  .score {
    padding: 0.15em 0.45em;
    border-radius: 1em;
    background: var(--felt);
    box-shadow: 0 0 0 1px var(--on-felt-soft);
    color: var(--on-felt);
    font: 750 calc(var(--unit) * 0.48) / 1.1 var(--text);
    translate: calc(var(--x) * var(--unit) - 50%) calc(var(--y) * var(--unit) - 50%);
  }
  .isPlayable {
    background: var(--tile-valid);
    box-shadow: 0 0 0 1px var(--felt);
    color: var(--tile-ink);
  }
</style>
