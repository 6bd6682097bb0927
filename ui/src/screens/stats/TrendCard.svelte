<!-- A player's rating, or the main figure of a game without one, and how it has moved. -->
<script lang="ts">
  import type { Trend } from "$generated/api";
  import { botName } from "$games/registry";
  import { number, percent } from "$lib/language";
  import Change from "$parts/rating/Change.svelte";
  import { ratingTexts } from "$parts/rating/texts";
  import { variantName, type GameStatistics } from "./figures";
  import { texts } from "./texts";
  import TrendChart from "./TrendChart.svelte";

  let { game, trend, name }: { game: GameStatistics; trend: Trend; name: string } = $props();

  const isRating = $derived(trend.measure.kind === "rating");
  const { label, format = number } = $derived.by(() => {
    const { measure } = trend;
    if (measure.kind === "rating") return { label: ratingTexts.ratingOf(name), format: number };
    if (measure.kind === "wins") return { label: texts.rate, format: percent };
    if (measure.kind === "score")
      return { label: texts.averageScore, format: (score: number) => number(Math.round(score)) };
    return game.facts[measure.name] ?? { label: measure.name };
  });
  const title = $derived(
    trend.variant === null ? label : `${label} · ${variantName(game.id, trend.variant)}`,
  );
  const landmarks = $derived(
    trend.bots.map((value, rank) => ({
      value,
      label: `${botName(game.id, rank + 1)} ${number(value)}`,
    })),
  );
</script>

<section class="card stack" aria-label={title}>
  <div class="head">
    <div>
      <p class="soft">{title}</p>
      <p class="value">{trend.value === null ? "–" : format(trend.value)}</p>
    </div>
    {#if trend.change}
      {const { by, games, is_better } = $derived(trend.change)}
      <Change
        {by}
        isBetter={is_better}
        {format}
        suffix={by === 0 ? undefined : texts.inGames(games)}
      />
    {:else if isRating && trend.games > 0 && trend.games_missing > 0}
      <span class="provisional">{ratingTexts.provisional}</span>
    {/if}
  </div>
  {#if trend.points.length > 0}
    <TrendChart {title} points={trend.points} {landmarks} {format} />
  {/if}
  <p class="soft">
    {#if isRating}
      {#if trend.games === 0}{ratingTexts.none}
      {:else if trend.games_missing > 0}{ratingTexts.settlesIn(trend.games_missing)}{/if}
      {ratingTexts.ownScale}
    {:else}
      {#if trend.games > 0}{texts.meanOver(trend.games)}{/if}
      {#if trend.games_missing > 0}{texts.tooFew(trend.games_missing)}{/if}
    {/if}
  </p>
</section>

<style>
  section {
    gap: 8px;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
    justify-content: space-between;
  }
  .head div {
    min-width: 0;
  }
  .value {
    font: 650 2rem / 1.15 var(--display);
  }
  .provisional {
    padding: 3px 10px;
    border-radius: 99px;
    background: var(--well);
    font-size: 0.82rem;
    font-weight: 700;
  }
</style>
