<!-- One row of the board. A move changes few rows, and the others have nothing to work out. -->
<script lang="ts">
  import type { Kit, TileSet } from "$generated/scrabble";
  import Cell, { type Marks } from "./Cell.svelte";
  import { LINES, SIDE } from "./grid";

  interface Props {
    /** Starts the id of each cell. */
    id: string;
    row: number;
    /** A dot for an empty square. */
    letters?: string;
    /** By column, for the squares that have any. */
    marks?: Partial<Record<number, Marks>>;
    kit: Kit;
    set: TileSet;
  }

  let { id, row, letters, marks, kit, set }: Props = $props();
</script>

<div role="row" class={{ hasMarks: marks }}>
  {#each LINES as column (column)}
    {const square = $derived(row * SIDE + column)}
    {const letter = $derived(letters?.[column])}
    {const own = $derived(marks?.[column])}
    <Cell id="{id}-{square}" {square} {kit} {set} {letter} marks={own} />
  {/each}
</div>

<style>
  /* Contained, so that a move lays out and paints its own rows alone. */
  div {
    position: relative;
    display: grid;
    grid-template-columns: repeat(15, var(--unit));
    place-items: center;
    height: var(--unit);
    contain: size layout;
  }
  /* It would rise under the board's edge. */
  div:first-child :global(.isPicked) {
    translate: none;
  }
  .hasMarks {
    z-index: 1;
  }
</style>
