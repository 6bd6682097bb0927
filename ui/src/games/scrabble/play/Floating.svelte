<!-- The tile being dragged. Over the board it shrinks to a square, so that its target shows. -->
<script lang="ts">
  import Tile from "../board/Tile.svelte";
  import { faceOf } from "./draft";
  import type { Drag } from "./drag.svelte";

  let { drag, values }: { drag: Drag; values: Record<string, number> } = $props();

  const SIZE = 54;
</script>

{#if drag.slot}
  <div
    class="floating"
    style:--size="{SIZE}px"
    style:transform="translate({drag.aim.x}px, {drag.aim.y}px)"
  >
    <div style:scale={drag.square === null ? 1 : (1.05 * drag.squareSize) / SIZE}>
      <Tile face={faceOf(drag.slot)} value={values[faceOf(drag.slot)]} />
    </div>
  </div>
{/if}

<style>
  .floating {
    position: fixed;
    top: calc(var(--size) / -2);
    left: calc(var(--size) / -2);
    z-index: 5;
    pointer-events: none;
    will-change: transform;
  }
  .floating div {
    border-radius: 8px;
    box-shadow: 0 6px 14px var(--scrim);
    transition: scale var(--quick);
  }
</style>
