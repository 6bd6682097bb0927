<!-- `stats` compares the players; `stats/<player>/<game>` is one player's page. -->
<script lang="ts">
  import Failed from "$parts/Failed.svelte";
  import { loadStatistics } from "./figures";
  import Overview from "./Overview.svelte";
  import PlayerPage from "./PlayerPage.svelte";

  let { params }: { params: string[] } = $props();

  const loading = loadStatistics();
</script>

{#await loading}
  <div></div>
{:then games}
  {#if params[0]}
    <PlayerPage {games} player={Number(params[0])} first={params[1]} />
  {:else}
    <Overview {games} />
  {/if}
{:catch error}
  <Failed {error} />
{/await}

<style>
  div {
    flex: 1;
  }
</style>
