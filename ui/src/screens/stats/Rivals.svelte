<script lang="ts">
  import type { Career } from "$generated/api";
  import { botName, seatName } from "$games/registry";
  import Results from "./Results.svelte";
  import { texts } from "./texts";

  let { career }: { career: Career } = $props();
</script>

{#if career.rivals.length > 0}
  <h2>{texts.rivals}</h2>
  <ul class="rows">
    {#each career.rivals as rival (rival)}
      <li>
        <strong>{seatName(career.game, rival)}</strong>
        <span class="soft">{texts.record(rival.won, rival.drawn, rival.lost)}</span>
        <Results {...rival} />
      </li>
    {/each}
    {#if career.best_bot !== null}
      <li>
        <span class="soft">{texts.bestBot}</span>
        <strong>{botName(career.game, career.best_bot)}</strong>
      </li>
    {/if}
  </ul>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 12px 0;
  }
</style>
