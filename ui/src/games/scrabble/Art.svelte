<script lang="ts">
  import Tile from "./board/Tile.svelte";
  import { texts } from "./cardTexts";
</script>

<span>
  {#each texts.art.split(" ") as tile (tile)}
    <Tile face={tile.charAt(0)} value={Number(tile.slice(1))} />
  {/each}
</span>

<style>
  span {
    --size: 46px;
    display: flex;
    gap: 4px;
  }
</style>
