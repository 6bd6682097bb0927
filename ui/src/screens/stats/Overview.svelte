<script lang="ts">
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import Crown from "@lucide/svelte/icons/crown";
  import FileDown from "@lucide/svelte/icons/file-down";
  import Users from "@lucide/svelte/icons/users";
  import type { Career, Player } from "$generated/api";
  import { gameName } from "$games/registry";
  import { call } from "$lib/backend";
  import { exportFile } from "$lib/exchange";
  import { language, number } from "$lib/language";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import Empty from "$parts/Empty.svelte";
  import GameBadge from "$parts/GameBadge.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Page from "$parts/Page.svelte";
  import PlayerRow from "$parts/PlayerRow.svelte";
  import { csvLabels, factsOf, mainTally, scoresOf, successOf } from "./figures";
  import type { GameStatistics, Shown } from "./figures";
  import Figures from "./Figures.svelte";
  import { texts } from "./texts";

  let { games }: { games: GameStatistics[] } = $props();

  const ranking = $derived.by(() => {
    const totals: Record<number, { player: Player; won: number; played: number }> = {};
    for (const { player, variants } of games.flatMap(({ careers }) => careers)) {
      const total = (totals[player.id] ??= { player, won: 0, played: 0 });
      for (const { tally } of variants) {
        total.won += tally.won;
        total.played += tally.played;
      }
    }
    return Object.values(totals).sort((a, b) => b.won - a.won || a.played - b.played);
  });

  function headline(game: GameStatistics, career: Career): Shown[] {
    const tally = mainTally(career);
    const scores = scoresOf(career, tally);
    const streak = { label: texts.streak, value: number(tally.streak) };
    return [
      { label: texts.played, value: number(tally.played) },
      { label: texts.won, value: number(tally.won) },
      ...(scores.length > 0
        ? [...scores, ...factsOf(game, tally, "sum").slice(0, 1)]
        : [successOf(tally), factsOf(game, tally, "lowest")[0] ?? streak]),
    ];
  }

  const exportCsv = () =>
    exportFile({ kind: "statistics", language: language(), labels: csvLabels(games) });
</script>

<Page title={common.tabs.stats} isTab>
  {#snippet tools()}
    {#if games.length > 0}
      <IconButton Icon={FileDown} label={texts.export} onclick={exportCsv} />
    {/if}
    <IconButton Icon={Users} label={texts.players} onclick={() => router.go("players")} />
  {/snippet}
  {#if games.length === 0}<Empty Icon={ChartColumn} text={texts.none} />{/if}
  {#if ranking.length > 1}
    <h2>{texts.mostWins}</h2>
    <div class="rows">
      {#each ranking as { player, won, played } (player.id)}
        <PlayerRow
          {player}
          detail={texts.winsIn(won, played)}
          onclick={() => router.go(`stats/${player.id}`)}
        >
          {#if won > 0 && won === ranking[0]?.won}<Crown size={22} color="var(--action)" />{/if}
        </PlayerRow>
      {/each}
    </div>
  {/if}
  {#each games as game (game.id)}
    <section class="stack" aria-label={gameName(game.id)}>
      <h2><GameBadge game={game.id} />{gameName(game.id)}</h2>
      <div class="rows">
        {#each game.careers as career (career.player.id)}
          {const { player } = $derived(career)}
          {const figures = $derived(headline(game, career))}
          <div class="career">
            <PlayerRow {player} onclick={() => router.go(`stats/${player.id}/${game.id}`)} />
            <Figures {figures} />
          </div>
        {/each}
      </div>
    </section>
  {/each}
</Page>

<style>
  section h2 {
    display: flex;
    gap: 10px;
    align-items: center;
    margin-top: 6px;
  }
  .career {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding-bottom: 12px;
  }
</style>
