<!-- One square: its premium, and whatever lies on it. -->
<script lang="ts" module>
  import type { Direction } from "$generated/scrabble";
  import type { Look } from "./Tile.svelte";

  /** What sets a square apart, beyond the tile that the board has there. */
  export interface Marks {
    /** A tile that is being laid, or suggested. */
    face?: string;
    look?: Look;
    isPicked?: boolean;
    isLifted?: boolean;
    isMarked?: boolean;
    /** Set on the square of the cursor. */
    arrow?: Direction;
  }
</script>

<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import Star from "@lucide/svelte/icons/star";
  import type { Kit, Square, TileSet } from "$generated/scrabble";
  import { CENTRE, squareName } from "./grid";
  import { texts, tileName } from "./texts";
  import Tile from "./Tile.svelte";

  interface Props {
    id: string;
    square: Square;
    kit: Kit;
    set: TileSet;
    /** A dot for an empty square. */
    letter?: string;
    marks?: Marks;
  }

  let { id, square, kit, set, letter = ".", marks = {} }: Props = $props();

  const { look = "plain", isPicked, isLifted, isMarked, arrow } = $derived(marks);
  const face = $derived(marks.face ?? (letter === "." ? null : letter));
  const premium = $derived(kit.premiums[square]);
  const isNew = $derived(face !== null && look !== "plain" && look !== "last");
  const label = $derived(
    [
      squareName(square, set),
      face && tileName(face, kit.values),
      isNew && texts.laid,
      premium && (isNew || !face) && texts.premiums[premium],
      isMarked && texts.hinted,
      arrow && texts[arrow],
    ]
      .filter(Boolean)
      .join(", "),
  );
</script>

<div
  {id}
  class={["cell", premium, { isNew, isMarked, hasCursor: arrow }]}
  role="gridcell"
  aria-label={label}
  aria-selected={isPicked || undefined}
  data-square={square}
  data-initials={face || arrow || !premium || square === CENTRE ? "" : texts.initials[premium]}
>
  {#if face}
    <span class={["holder", look, { isLifted }]}>
      <Tile {face} value={kit.values[face]} {look} {isPicked} />
    </span>
  {:else if arrow}
    {#if arrow === "across"}<ArrowRight strokeWidth={3} />{:else}<ArrowDown strokeWidth={3} />{/if}
  {:else if square === CENTRE}
    <Star fill="currentColor" />
  {/if}
</div>

<style>
  .cell {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: calc(var(--size) * 0.15);
    background: var(--square);
    color: var(--on-felt);
    contain: size layout;
  }
  .cell::before {
    content: attr(data-initials);
    position: absolute;
    font: 750 calc(var(--size) * 0.4) / 1 var(--text);
  }
  .cell > :global(svg) {
    width: 68%;
    height: 68%;
  }
  .word_triple {
    background: var(--word-triple);
  }
  .letter_triple {
    background: var(--letter-triple);
  }
  .word_double {
    background: var(--word-double);
    color: var(--tile-ink);
  }
  .letter_double {
    background: var(--letter-double);
    color: var(--tile-ink);
  }
  .hasCursor {
    z-index: 1;
    outline: max(2px, calc(var(--size) * 0.08)) solid var(--tile-mark);
  }
  .isMarked {
    z-index: 1;
    background: var(--tile-hint);
    color: var(--tile-ink);
    outline: max(2px, calc(var(--size) * 0.08)) dotted var(--on-felt);
  }
  .isNew {
    z-index: 2;
    animation: land var(--quick) ease-out;
  }
  .isLifted {
    opacity: 0.2;
  }
  .holder.last {
    animation: land var(--calm) ease-out;
  }
  @keyframes land {
    from {
      scale: 1.3;
    }
  }
</style>
