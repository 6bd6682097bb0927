<script lang="ts">
  import Failed from "$parts/Failed.svelte";
  import { loadFinished } from "./game";
  import Overview from "./Overview.svelte";
  import Steps from "./Steps.svelte";

  /** A game's id, then the line to show on the board; without one, the overview. */
  let { params }: { params: string[] } = $props();

  const loading = $derived(loadFinished(Number(params[0])));
</script>

{#await loading then game}
  {#if params[1] === undefined}
    <Overview {game} />
  {:else}
    <Steps {game} start={Number(params[1]) || 0} />
  {/if}
{:catch error}
  <Failed {error} />
{/await}
