<script lang="ts">
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import { gameName } from "$games/registry";
  import { common } from "$lib/texts";
  import Empty from "$parts/Empty.svelte";
  import Page from "$parts/Page.svelte";
  import Select from "$parts/Select.svelte";
  import { variantName, type GameStatistics } from "./figures";
  import Rivals from "./Rivals.svelte";
  import TallyCards from "./TallyCards.svelte";
  import { texts } from "./texts";

  let { games, player, first }: { games: GameStatistics[]; player: number; first?: string } =
    $props();

  const played = $derived(
    games.flatMap((game) =>
      game.careers.filter((one) => one.player.id === player).map((career) => ({ game, career })),
    ),
  );
  let chosenGame = $derived(first ?? played[0]?.game.id);
  const shown = $derived(played.find(({ game }) => game.id === chosenGame));

  const tallies = $derived.by(() => {
    if (!shown) return [];
    const { game, tally, variants } = shown.career;
    const named = variants.map((one) => ({ ...one, label: variantName(game, one.variant) }));
    if (tally.played === 0 || variants.length === 1) return named;
    return [{ label: texts.allVariants, tally }, ...named];
  });
  let chosenTally = $derived(tallies[0]?.label);
  const tally = $derived(tallies.find(({ label }) => label === chosenTally)?.tally);
</script>

<Page title={played[0]?.career.player.name ?? common.tabs.stats}>
  {#if shown && tally}
    <div class="actions">
      <Select
        label={texts.game}
        options={played.map(({ game }) => ({ value: game.id, label: gameName(game.id) }))}
        bind:value={chosenGame}
      />
      {#if tallies.length > 1 || tallies[0]?.label !== texts.usual}
        <Select
          label={texts.variant}
          options={tallies.map(({ label }) => ({ value: label, label }))}
          bind:value={chosenTally}
        />
      {/if}
    </div>
    <TallyCards {...shown} {tally} />
    <Rivals career={shown.career} />
  {:else}
    <Empty Icon={ChartColumn} text={texts.none} />
  {/if}
</Page>
