<script lang="ts">
  import type { Component } from "svelte";
  import { front } from "$front/parts";
  import { cards } from "$games/registry";
  import { call } from "$lib/backend";
  import { Live } from "$lib/live.svelte";
  import { common } from "$lib/texts";
  import Failed from "$parts/Failed.svelte";
  import GameLink from "$parts/GameLink.svelte";
  import Page from "$parts/Page.svelte";
  import GameTile from "./GameTile.svelte";
  import ResumeCard from "./ResumeCard.svelte";

  /** What other screens put on home. */
  const extras = Object.values(
    import.meta.glob<Component>("../*/HomeCard.svelte", { eager: true, import: "default" }),
  );

  // On a shared device, an attempt at a challenge opens from the calendar, which asks whose it is.
  const unfinished = Promise.all([
    call("games", { finished: false, daily: false, limit: 6 }),
    call("games", { finished: false, daily: true, limit: 3 }),
    call("players", {}),
  ]).then(([games, attempts, players]) => (players.length < 2 ? [...games, ...attempts] : games));

  // Home is shown without waiting for the figures.
  const report = new Live(() => unfinished.then(() => call("progress", {})));
</script>

{#await unfinished then [latest, ...others]}
  <Page title="Mallette" isTab>
    {#snippet tools()}<front.HomeTool />{/snippet}
    {#if latest}<ResumeCard row={latest} />{/if}
    {#each extras as Extra, index (index)}<Extra />{/each}
    <div class="games">
      {#each cards as card, index (card.id)}
        <GameTile {card} report={report.answer} isWide={index === 0 && cards.length % 2 === 1} />
      {/each}
    </div>
    {#if others.length > 0}
      <h2>{common.inProgress}</h2>
      <div class="rows">
        {#each others as row (row.id)}<GameLink {row} />{/each}
      </div>
    {/if}
    <front.HomeCard />
  </Page>
{:catch error}
  <Failed {error} />
{/await}

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
    gap: 10px;
  }
</style>
