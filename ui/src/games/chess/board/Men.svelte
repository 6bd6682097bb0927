<!-- The pieces, over the squares. They slide from one position to the next. -->
<script lang="ts">
  import type { Move, Side, Square } from "$generated/chess";
  import { origin, promotion, spotOf, target, type Man, type Spot } from "./geometry";
  import Piece from "./Piece.svelte";

  interface Props {
    men: readonly Man[];
    bottom: Side;
    isFacing: boolean;
    proposed?: Move;
    held?: { from: Square; spot: Spot };
  }

  let { men, bottom, isFacing, proposed, held }: Props = $props();

  const from = $derived(proposed && origin(proposed));
  const to = $derived(proposed && target(proposed));

  function place(square: Square, spot?: Spot): string {
    const { x, y } = spot ? { x: spot.x - 0.5, y: spot.y - 0.5 } : spotOf(square, bottom);
    return `translate(${x * 100}%, ${y * 100}%)`;
  }
</script>

<div class="men" aria-hidden="true">
  {#each men as { id, side, role, square } (id)}
    {const moves = $derived(square === from ? proposed : undefined)}
    {const taken = $derived(square === to)}
    {const spot = $derived(held?.from === square ? held.spot : undefined)}
    {const upsideDown = $derived(isFacing && side !== bottom)}
    <span
      class={{ held: spot, taken, upsideDown }}
      style:transform={place(moves ? target(moves) : square, spot)}
    >
      <Piece {side} role={(moves && promotion(moves)) || role} />
    </span>
  {/each}
</div>

<style>
  .men {
    position: absolute;
    inset: 0;
    pointer-events: none;
    animation: appear var(--calm);
  }
  span {
    position: absolute;
    width: 12.5%;
    height: 12.5%;
    contain: size layout;
    transition: transform var(--quick) ease-out;
  }
  .held {
    z-index: 3;
    transition: none;
  }
  /* Larger and higher, so that the finger does not hide it. */
  .held :global(svg) {
    translate: 0 -45%;
    scale: 1.6;
  }
  .taken {
    opacity: 0;
  }
  .upsideDown :global(svg) {
    rotate: 180deg;
  }
  .held.upsideDown :global(svg) {
    translate: 0 45%;
  }
</style>
