<!-- Tiles side by side, off the board. -->
<script lang="ts">
  import Tile, { type Look } from "./Tile.svelte";

  interface Props {
    /** Blanks are `?`, or in lower case. */
    word: string;
    values?: Record<string, number>;
    size?: number;
    look?: Look;
  }

  let { word, values = {}, size = 28, look }: Props = $props();
</script>

<span style:--size="{size}px" role="img" aria-label={word.toUpperCase()}>
  {#each word.split("") as face, index (index)}<Tile {face} value={values[face]} {look} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: calc(var(--size) * 0.08);
  }
</style>
