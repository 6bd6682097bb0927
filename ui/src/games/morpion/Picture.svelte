<!-- A small grid for the help pages and the review. -->
<script lang="ts">
  import type { Cell, Mark } from "$generated/morpion";
  import Board from "./Board.svelte";

  interface Props {
    size?: number;
    /** X plays the first. */
    moves: Cell[];
    line?: Cell[];
    hint?: Cell;
  }

  let { size = 3, moves, line = [], hint }: Props = $props();

  const cells = $derived(
    Array.from({ length: size * size }, (_, cell): Mark | null => {
      const turn = moves.indexOf(cell);
      return turn < 0 ? null : turn % 2 === 0 ? "x" : "o";
    }),
  );
</script>

<div style:--side="{Math.min(48 + 14 * size, 170)}px">
  <Board view={{ size, cells, moves, line }} {hint} />
</div>

<style>
  div {
    display: flex;
    flex: none;
    justify-content: center;
    width: var(--side);
    height: var(--side);
    container-type: size;
  }
</style>
