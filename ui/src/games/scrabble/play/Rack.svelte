<script lang="ts">
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import { ownsTouches } from "$lib/touch";
  import { steady } from "$lib/unchanged";
  import { tileName } from "../board/texts";
  import Tile from "../board/Tile.svelte";
  import { texts } from "../texts";
  import { BLANK } from "./draft";
  import { RACK_SIZE, type Drag } from "./drag.svelte";
  import type { Hand } from "./hand.svelte";

  let { hand, drag }: { hand: Hand; drag: Drag } = $props();

  const values = $derived(hand.view.kit.values);
  // Svelte measures every place whenever the list is new, so only a new order may make it so.
  const keys = $derived.by(steady(() => drag.order.map(({ key }) => key)));
</script>

<div class="stand" {@attach ownsTouches}>
  <div
    class="rack"
    role="group"
    aria-label={texts.rack}
    {@attach (rack) => void (drag.rack = rack)}
  >
    {#each keys as key (key)}
      {const slot = $derived(hand.slots.find((slot) => slot.key === key))}
      {const tile = $derived(slot?.tile ?? BLANK)}
      {const isSeated = $derived(slot?.square === null)}
      {const isPicked = $derived(hand.picked === key)}
      {const name = $derived(tileName(tile, values))}
      <button
        class="place"
        data-slot={key}
        aria-label={isSeated ? name : texts.callBack(name)}
        aria-pressed={isSeated ? isPicked : undefined}
        animate:flip={{ duration: prefersReducedMotion.current ? 0 : 160 }}
      >
        {#if isSeated}
          <span class={["seated", { isAway: slot === drag.slot }]}>
            <Tile face={tile} value={values[tile]} {isPicked} />
          </span>
        {/if}
      </button>
    {/each}
    {#each { length: RACK_SIZE - hand.slots.length }}<span class="place"></span>{/each}
  </div>
</div>

<style>
  .stand {
    width: 100%;
    max-width: 460px;
    margin-inline: auto;
    padding: 0 4px;
    container-type: inline-size;
  }
  .rack {
    --size: calc((100cqw - 6px) / 7 - 3px);
    display: grid;
    /* Never two rows, even while old tiles leave: the board would be laid out again. */
    grid-auto-columns: calc(100% / 7);
    grid-auto-flow: column;
    padding: 0 3px;
    border-radius: 12px;
    background: var(--wood);
    box-shadow: inset 0 -2px 0 var(--wood-deep);
    touch-action: none;
  }
  .place {
    display: grid;
    place-items: center;
    height: calc(var(--size) + 11px);
    padding-bottom: 2px;
    border-radius: 10px;
    outline-offset: 0;
  }
  .place::before,
  .seated {
    grid-area: 1 / 1;
  }
  .place::before {
    content: "";
    width: var(--size);
    height: var(--size);
    border-radius: calc(var(--size) * 0.15);
    background: var(--wood-deep);
  }
  .seated {
    cursor: grab;
    animation: rise var(--quick) ease-out;
  }
  /* Hidden rather than removed: a touch ends with the element on which it began. */
  .isAway {
    opacity: 0;
  }
</style>
