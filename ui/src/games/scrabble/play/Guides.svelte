<!-- Over the squares: where a dragged tile would land, and the score at the end of the word. -->
<script lang="ts">
  import type { Scored, Square } from "$generated/scrabble";
  import { centreOf, columnOf, rowOf, squaresOf, step, type Point } from "../board/grid";

  interface Props {
    target: Square | null;
    play: Scored | null;
    isPlayable: boolean;
    isFree: (square: Square) => boolean;
  }

  let { target, play, isPlayable, isFree }: Props = $props();

  /** On a free square beside the word, as near its end as there is one, so as to hide no letter. */
  function badgeOf(scored: Scored): Point | undefined {
    const side = scored.main.direction === "across" ? "down" : "across";
    for (const square of squaresOf(scored).reverse()) {
      const beside = [step(square, side, -1), step(square, side, 1)];
      const free = beside.find((next) => next !== null && isFree(next));
      if (typeof free !== "number") continue;
      const [from, to] = [centreOf(square), centreOf(free)];
      const pull = side === "down" ? 0.8 : 1;
      return { x: from.x + (to.x - from.x) * pull, y: from.y + (to.y - from.y) * pull };
    }
  }

  const badge = $derived(play && badgeOf(play));
</script>

<div class="guides" aria-hidden="true">
  {#if target !== null}
    <div style:--x={columnOf(target)} style:--y={rowOf(target)}>
      <span class="across"></span>
      <span class="down"></span>
      <span class="target" data-target={target}></span>
    </div>
  {:else if play && badge}
    <span class={["score", { isPlayable }]} style:--x={badge.x} style:--y={badge.y}>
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
    padding: 0.15em 0.4em;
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
