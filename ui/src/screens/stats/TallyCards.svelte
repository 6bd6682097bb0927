<script lang="ts">
  import type { Career, Tally } from "$generated/api";
  import { number } from "$lib/language";
  import LineChart from "$parts/LineChart.svelte";
  import Select from "$parts/Select.svelte";
  import { factsOf, scoresOf, seriesOf, successOf } from "./figures";
  import type { GameStatistics } from "./figures";
  import Figures from "./Figures.svelte";
  import Results from "./Results.svelte";
  import { texts } from "./texts";

  let { game, career, tally }: { game: GameStatistics; career: Career; tally: Tally } = $props();

  const counts = $derived(
    (["played", "won", "drawn", "lost"] as const).map((key) => ({
      label: texts[key],
      value: number(tally[key]),
    })),
  );
  const lines = $derived([
    successOf(tally),
    ...scoresOf(career, tally),
    { label: texts.streak, value: number(tally.streak) },
    { label: texts.bestStreak, value: number(tally.best_streak) },
    ...factsOf(game, tally),
  ]);
  const allSeries = $derived(seriesOf(game, career, tally));
  let chosen = $derived(allSeries[0]?.label);
  const series = $derived(allSeries.find(({ label }) => label === chosen));
</script>

<div class="card stack">
  <Figures figures={counts} />
  <Results {...tally} />
  {#if tally.assisted > 0}<p class="soft">{texts.assisted(tally.assisted)}</p>{/if}
</div>

{#if series}
  {const { label, values, format, range } = $derived(series)}
  {const span = $derived(texts.fromTo(format(Math.min(...values)), format(Math.max(...values))))}
  <div class="card stack">
    <div class="line">
      <h2>{texts.progress}</h2>
      {#if allSeries.length > 1}
        <Select
          label={texts.progress}
          options={allSeries.map((one) => ({ value: one.label, label: one.label }))}
          bind:value={chosen}
        />
      {:else}
        <span class="soft">{label}</span>
      {/if}
    </div>
    <LineChart label="{label} : {values.map(format).join(' ; ')}" {values} {range} />
    <p class="soft">{texts.lastGames(values.length)}, {span}</p>
  </div>
{/if}

<dl class="rows">
  {#each lines as { label, value }, index (index)}
    <div class="line">
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

{#if game.Record}<game.Record {career} />{/if}

<style>
  .line {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    min-height: 42px;
  }
  .line h2 {
    flex: none;
  }
  dd {
    font-weight: 650;
    text-align: end;
  }
</style>
