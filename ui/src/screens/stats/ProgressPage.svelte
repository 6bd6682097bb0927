<!-- One player at one game, then how the players compare. -->
<script lang="ts" module>
  /** What the tab showed when it was left for an exercise or another page, until a game ends. */
  let left: { player?: number; game?: string; lastEnd: number } | undefined;
</script>

<script lang="ts">
  import FileDown from "@lucide/svelte/icons/file-down";
  import TrendingUp from "@lucide/svelte/icons/trending-up";
  import Users from "@lucide/svelte/icons/users";
  import { untrack } from "svelte";
  import { gameName } from "$games/registry";

  import { exportFile } from "$lib/exchange";
  import { language } from "$lib/language";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import Choice from "$parts/Choice.svelte";
  import Empty from "$parts/Empty.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Page from "$parts/Page.svelte";
  import Select from "$parts/Select.svelte";
  import CareerCards from "./CareerCards.svelte";
  import { lastEndOf } from "$lib/careers";
  import { csvLabels, type GameStatistics } from "./figures";
  import Household from "./Household.svelte";
  import { texts } from "./texts";

  let props: { games: GameStatistics[]; player?: number; game?: string } = $props();

  const { games, ...linked } = untrack(() => ({ ...props }));
  const isTab = linked.player === undefined;
  const latestFirst = games
    .flatMap(({ careers }) => careers)
    .sort((a, b) => lastEndOf(b) - lastEndOf(a));
  const lastEnd = latestFirst[0] ? lastEndOf(latestFirst[0]) : 0;
  const players = latestFirst
    .map(({ player }) => ({ value: player.id, label: player.name }))
    .filter(({ value }, index, all) => all.findIndex((one) => one.value === value) === index)
    .sort((a, b) => a.label.localeCompare(b.label));

  const first = isTab && left?.lastEnd === lastEnd ? left : linked;
  let wanted = $state({ player: first.player, game: first.game });
  $effect(() => {
    if (isTab) left = { ...wanted, lastEnd };
  });

  const player = $derived(
    players.find(({ value }) => value === wanted.player)?.value ?? latestFirst[0]?.player.id,
  );
  const careers = $derived(latestFirst.filter((career) => career.player.id === player));
  const career = $derived(careers.find(({ game }) => game === wanted.game) ?? careers[0]);
  const played = $derived(games.filter(({ id }) => careers.some(({ game }) => game === id)));
  const game = $derived(games.find(({ id }) => id === career?.game));

  const exportCsv = () =>
    exportFile({ kind: "statistics", language: language(), labels: csvLabels(games) });
</script>

<Page title={isTab ? common.tabs.stats : (career?.player.name ?? common.tabs.stats)} {isTab}>
  {#snippet tools()}
    {#if isTab}
      {#if games.length > 0}
        <IconButton Icon={FileDown} label={texts.export} onclick={exportCsv} />
      {/if}
      <IconButton Icon={Users} label={texts.players} onclick={() => router.go("players")} />
    {/if}
  {/snippet}
  {#if career && game}
    {#if isTab && players.length > 1}
      <Select
        label={texts.player}
        options={players}
        bind:value={() => career.player.id, (player) => (wanted = { player, game: game.id })}
      />
    {/if}
    {#if played.length === 1}<h2>{gameName(game.id)}</h2>{:else}<div class="games">
        <Choice
          label={texts.game}
          hidesLabel
          options={played.map(({ id }) => ({ value: id, label: gameName(id) }))}
          bind:value={() => game.id, (id) => (wanted.game = id)}
        />
      </div>{/if}
    {#key career}<CareerCards {game} {career} />{/key}
    {#if isTab && players.length > 1}<Household {games} {game} />{/if}
  {:else}
    <Empty Icon={TrendingUp} text={texts.none} />
  {/if}
</Page>

<style>
  /* The five names fit on one line of the narrowest phone. */
  .games :global(label span) {
    padding-inline: 3px;
    font-size: min(0.94rem, 4.2vw + 0.03rem);
  }
</style>
