<!-- A word spelt in tiles, which shrink to stay on one line. -->
<script lang="ts">
  let { word, values }: { word: string; values: number[] } = $props();
</script>

<div class="word" role="img" aria-label={word} style:--letters={word.length}>
  {#each word as letter, place (place)}
    <span>
      {letter}{#if word.length <= 10}<small>{values[place]}</small>{/if}
    </span>
  {/each}
</div>

<style>
  .word {
    display: flex;
    gap: 2px;
    container-type: inline-size;
  }
  span {
    --side: min(40px, 100cqw / var(--letters) - 2px);
    position: relative;
    width: var(--side);
    border-radius: 16%;
    background: var(--tile);
    box-shadow: 0 2px 0 var(--tile-edge);
    color: var(--tile-ink);
    font: 700 calc(var(--side) * 0.58) / calc(var(--side) * 1.06) var(--display);
    text-align: center;
  }
  small {
    position: absolute;
    right: 6%;
    bottom: 4%;
    font: 700 0.44em / 1 var(--text);
  }
</style>
