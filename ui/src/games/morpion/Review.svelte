<script lang="ts">
  import type { Types, View } from "$generated/morpion";
  import { openTable } from "$lib/session.svelte";
  import { storedReview } from "$parts/coach/storedReview";
  import Failed from "$parts/Failed.svelte";
  import ReviewScreen from "$parts/table/ReviewScreen.svelte";
  import { seatName } from "../registry";
  import Picture from "./Picture.svelte";
  import { texts } from "./texts";

  let { params }: { params: string[] } = $props();

  async function load() {
    const table = await openTable(Number(params[0]));
    const [mistakes = []] = await storedReview<Types["detail"]>(table.id);
    return { table, view: table.view as View, mistakes };
  }

  const loading = load();
</script>

{#await loading then { table, view, mistakes }}
  <ReviewScreen {table} reason={view.winner === null ? texts.full : texts.aligned(view.align)}>
    {#each mistakes as { after, better, fault } (after)}
      {const seat = $derived(table.seats[after % 2])}
      <section class="card">
        <Picture size={view.size} moves={view.moves.slice(0, after + 1)} hint={better} />
        <div>
          <h2>{texts.move(after + 1)} · {seat && seatName(table.game, seat)}</h2>
          <p>{texts.faults[fault]}</p>
          <p class="soft">{texts.better(texts.place(view.size, better))}</p>
        </div>
      </section>
    {:else}
      <p class="card">{view.size <= 4 ? texts.perfect : texts.noBlunder}</p>
    {/each}
  </ReviewScreen>
{:catch error}
  <Failed {error} />
{/await}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
  }
  div {
    display: grid;
    flex: 1 1 9rem;
    gap: 4px;
  }
  h2 {
    font-size: 1rem;
  }
</style>
