<!-- `stats` is the tab, on whoever played last; `stats/<player>/<game>` opens it on another. -->
<script lang="ts">
  import Failed from "$parts/Failed.svelte";
  import { loadStatistics } from "./figures";
  import ProgressPage from "./ProgressPage.svelte";

  let { params }: { params: string[] } = $props();

  const loading = loadStatistics();
</script>

{#await loading}
  <div></div>
{:then games}
  <ProgressPage {games} player={params[0] ? Number(params[0]) : undefined} game={params[1]} />
{:catch error}
  <Failed {error} />
{/await}

<style>
  div {
    flex: 1;
  }
</style>
