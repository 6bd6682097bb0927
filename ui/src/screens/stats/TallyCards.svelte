<script lang="ts">
  import type { Tally } from "$generated/api";
  import { number } from "$lib/language";
  import LineChart from "$parts/LineChart.svelte";
  import Select from "$parts/Select.svelte";
  import { factsOf, scoresOf, seriesOf, spreadOf, successOf } from "./figures";
  import type { GameStatistics } from "./figures";
  import Figures from "./Figures.svelte";
  import Results from "./Results.svelte";
  import { texts } from "./texts";

  let { game, tally }: { game: GameStatistics; tally: Tally } = $props();

  const counts = $derived(
    (["played", "won", "drawn", "lost"] as const).map((key) => ({
      label: texts[key],
      value: number(tally[key]),
    })),
  );
  const lines = $derived([
    successOf(tally),
    ...scoresOf(game, tally),
    { label: texts.streak, value: number(tally.streak) },
    { label: texts.bestStreak, value: number(tally.best_streak) },
    ...factsOf(game, tally),
  ]);
  const spread = $derived(spreadOf(game, tally));
  const tallest = $derived(Math.max(1, ...spread.map(({ value }) => value)));
  const allSeries = $derived(seriesOf(game, tally));
  let chosen = $derived(allSeries[0]?.label);
  const series = $derived(allSeries.find(({ label }) => label === chosen));
</script>

<div class="card stack">
  <Figures figures={counts} columns={4} />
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

{#if spread.length > 0}
  <dl class="card spread">
    {#each spread as { label, value } (label)}
      <dt class="soft">{label}</dt>
      <dd><span style:width="{(85 * value) / tallest}%"></span>{number(value)}</dd>
    {/each}
  </dl>
{/if}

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
  .spread {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 4px 12px;
    align-items: center;
  }
  .spread dd {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .spread span {
    min-width: 2px;
    height: 14px;
    border-radius: 4px;
    background: var(--action);
  }
</style>
