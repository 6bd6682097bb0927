<!-- Where a player stands at a game, what to work on, then all that their games counted. -->
<script lang="ts">
  import type { Career } from "$generated/api";
  import Select from "$parts/Select.svelte";
  import { variantName, type GameStatistics } from "./figures";
  import QualityCards from "./QualityCards.svelte";
  import Rivals from "./Rivals.svelte";
  import TallyCards from "./TallyCards.svelte";
  import { texts } from "./texts";
  import TrendCard from "./TrendCard.svelte";

  let { game, career }: { game: GameStatistics; career: Career } = $props();

  const tallies = $derived.by(() => {
    const { tally, variants } = career;
    const named = variants.map((one) => ({ ...one, label: variantName(game.id, one.variant) }));
    if (tally.played === 0 || variants.length === 1) return named;
    return [{ label: texts.allVariants, tally, variant: undefined }, ...named];
  });
  let chosen = $derived(tallies[0]?.label);
  const shown = $derived(tallies.find(({ label }) => label === chosen));

  const trends = $derived(game.trends.filter(({ player }) => player === career.player.id));
  const trend = $derived(trends.find(({ variant }) => variant === shown?.variant) ?? trends[0]);
</script>

{#if tallies.length > 1}
  <Select
    label={texts.variant}
    options={tallies.map(({ label }) => ({ value: label, label }))}
    bind:value={chosen}
  />
{/if}
{#if trend}<TrendCard {game} {trend} name={career.player.name} />{/if}
<QualityCards game={game.id} unit={game.qualityUnit} player={career.player.id} />
{#if shown}
  <h2>{[texts.statistics, shown.variant && shown.label].filter(Boolean).join(" · ")}</h2>
  <TallyCards {game} {career} tally={shown.tally} />
{/if}
<Rivals {career} />
