<script lang="ts">
  import type { Types, View } from "$generated/motus";
  import { openTable } from "$lib/session.svelte";
  import { storedReview } from "$parts/coach/storedReview";
  import Failed from "$parts/Failed.svelte";
  import ReviewScreen from "$parts/table/ReviewScreen.svelte";
  import { seatName } from "../registry";
  import Summary from "./Summary.svelte";
  import { texts } from "./texts";

  let { params }: { params: string[] } = $props();

  const stored = $derived(storedReview<Types["detail"]>(Number(params[0])));
  const loading = $derived(openTable(Number(params[0])));
</script>

{#await loading then table}
  {const view = $derived(table.view as View)}
  <ReviewScreen {table}>
    {#each [...view.earlier, view.grid] as grid, index (index)}
      {const finder = $derived(table.seats[grid.finder ?? -1])}
      {#if view.grid_count > 1}
        <h2>
          {texts.gridOf(index + 1, view.grid_count)} ·
          {finder ? seatName(table.game, finder) : texts.nobody}
        </h2>
      {/if}
      <Summary {stored} id={table.id} {view} {index} />
    {/each}
  </ReviewScreen>
{:catch error}
  <Failed {error} />
{/await}
