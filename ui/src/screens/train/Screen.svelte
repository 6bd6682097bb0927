<!-- Plays a series of exercises, of any game, then sums it up. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { reviews } from "$lib/reviews.svelte";
  import { router } from "$lib/router.svelte";
  import { provideSeries } from "$parts/coach/series";
  import Failed from "$parts/Failed.svelte";
  import WithGame from "$parts/table/WithGame.svelte";
  import { Series } from "./series.svelte";
  import Summary from "./Summary.svelte";

  let { params }: { params: string[] } = $props();

  /** In a run, an answer is shown this long before the next exercise. */
  const RUN_PAUSE_MS = { solved: 450, wrong: 1200 };

  const series = new Series(untrack(() => params));
  provideSeries(series);
  const starting = series.start();

  onMount(() => reviews.hold());

  $effect(() => {
    if (!series.run || !series.current) return;
    const { state } = series.current.exercise;
    const clock = setInterval(() => void series.tick(), 250);
    const pause =
      state === "solved" || state === "wrong"
        ? setTimeout(series.next, RUN_PAUSE_MS[state])
        : undefined;
    return () => {
      clearInterval(clock);
      clearTimeout(pause);
    };
  });

  // One exercise needs no summing up.
  $effect(() => {
    if (series.current === null && series.length === 1 && series.kind !== "sitting") router.back();
  });
</script>

{#await starting then}
  {#if series.current}
    {const { exercise, game, View } = $derived(series.current)}
    {#key exercise}<WithGame {game}><View {exercise} /></WithGame>{/key}
  {:else}
    <Summary {series} />
  {/if}
{:catch error}
  <Failed {error} />
{/await}
