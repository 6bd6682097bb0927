<!-- A game's picture, small enough to lead a row. -->
<script lang="ts">
  import { cardOf } from "$games/registry";

  const SIDE = 44;

  let { game }: { game: string } = $props();

  let width = $state(0);
  let height = $state(0);
  const Art = $derived(cardOf(game)?.Art);
</script>

<span
  class="badge"
  aria-hidden="true"
  style:--side="{SIDE}px"
  style:background="var(--{game}-card, var(--well))"
>
  <span
    class="art"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    style:scale={(SIDE - 8) / Math.max(width, height, SIDE)}
  >
    {#if Art}<Art />{/if}
  </span>
</span>

<style>
  .badge {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--side);
    height: var(--side);
    overflow: hidden;
    border-radius: var(--radius-small);
  }
  .art {
    display: flex;
    flex: none;
  }
</style>
