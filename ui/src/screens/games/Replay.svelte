<!-- Any game, one event at a time, on its own read-only board. -->
<script lang="ts">
  import { gameName, lineUp, loadGame } from "$games/registry";
  import { call } from "$lib/backend";
  import { Live } from "$lib/live.svelte";
  import Failed from "$parts/Failed.svelte";
  import Header from "$parts/Header.svelte";
  import BoardLayout from "$parts/table/BoardLayout.svelte";
  import Stepper from "$parts/table/Stepper.svelte";
  import WithGame from "$parts/table/WithGame.svelte";
  import { texts } from "./texts";

  let { id }: { id: number } = $props();

  let revision = $state(0);

  // Pausing drops the curtain, so that a game in progress shows nobody's secrets.
  const saved = new Live(async () => {
    const table = await call("pause", { id });
    return { table, game: await loadGame(table.game) };
  });
  const view = new Live(() => saved.answer && call("view_at", { id, revision }));
  const error = $derived(saved.error ?? view.error);
</script>

{#if error}
  <Failed {error} />
{:else if saved.answer}
  {const { table, game } = $derived(saved.answer)}
  <WithGame {game}>
    <BoardLayout>
      {#snippet header()}<Header title={gameName(table.game)} />{/snippet}
      {#snippet top()}
        <p class="soft">{lineUp({ ...table, variant: table.standing.variant })}</p>
      {/snippet}
      {#snippet board()}
        {#if view.answer}<game.Board view={view.answer} />{/if}
      {/snippet}
      {#snippet controls()}
        <input
          type="range"
          max={table.revision}
          aria-label={texts.replay}
          aria-valuetext={texts.step(revision, table.revision)}
          bind:value={revision}
        />
        <Stepper
          bind:index={revision}
          last={table.revision}
          label={texts.step(revision, table.revision)}
        />
      {/snippet}
    </BoardLayout>
  </WithGame>
{/if}

<style>
  p {
    text-align: center;
  }
  input {
    display: block;
    width: calc(100% - 32px);
    margin-inline: 16px;
    height: var(--touch);
    accent-color: var(--action);
  }
</style>
