<!-- How the players compare: at the game on show, then over all games. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import type { Career, Player } from "$generated/api";
  import { gameName } from "$games/registry";
  import { number } from "$lib/language";
  import { router } from "$lib/router.svelte";
  import GameBadge from "$parts/GameBadge.svelte";
  import PlayerRow from "$parts/PlayerRow.svelte";
  import { ratingTexts } from "$parts/rating/texts";
  import { factsOf, mainTally, scoresOf, successOf } from "./figures";
  import type { GameStatistics, Shown } from "./figures";
  import Figures from "./Figures.svelte";
  import { texts } from "./texts";

  let { games, game }: { games: GameStatistics[]; game: GameStatistics } = $props();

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

  function headline(career: Career): Shown[] {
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

  function ratingOf({ id }: Player): string | undefined {
    const trend = game.trends.find((one) => one.player === id && one.measure.kind === "rating");
    if (!trend?.value) return undefined;
    return ratingTexts.rating(number(trend.value), trend.games_missing > 0);
  }
</script>

{#if game.careers.length > 1}
  <section class="stack" aria-label={gameName(game.id)}>
    <h2><GameBadge game={game.id} />{texts.everyone}</h2>
    <div class="rows">
      {#each game.careers as career (career.player.id)}
        {const { player } = $derived(career)}
        <div class="career">
          <PlayerRow
            {player}
            detail={ratingOf(player)}
            onclick={() => router.go(`stats/${player.id}/${game.id}`)}
          />
          <Figures figures={headline(career)} />
        </div>
      {/each}
    </div>
  </section>
{/if}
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
