<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import Users from "@lucide/svelte/icons/users";
  import type { Player } from "$generated/api";
  import { call } from "$lib/backend";
  import { language } from "$lib/language";
  import { Live } from "$lib/live.svelte";
  import Button from "$parts/Button.svelte";
  import Empty from "$parts/Empty.svelte";
  import Failed from "$parts/Failed.svelte";
  import Page from "$parts/Page.svelte";
  import PlayerRow from "$parts/PlayerRow.svelte";
  import PlayerSheet from "./PlayerSheet.svelte";
  import { texts } from "./texts";

  const saved = new Live(() => call("players", {}));
  const players = $derived(
    [...(saved.answer ?? [])].sort((a, b) => a.name.localeCompare(b.name, language())),
  );
  let editing = $state.raw<{ player?: Player }>();

  function close(): void {
    editing = undefined;
    saved.refresh();
  }
</script>

{#if saved.error}
  <Failed error={saved.error} />
{:else}
  <Page title={texts.title}>
    {#if players.length > 0}
      <div class="rows">
        {#each players as player (player.id)}
          <PlayerRow {player} onclick={() => (editing = { player })} />
        {/each}
      </div>
    {:else if saved.answer}
      <Empty Icon={Users} text={texts.none} />
    {/if}
    {#snippet footer()}
      <Button look="primary" Icon={UserPlus} onclick={() => (editing = {})}>{texts.add}</Button>
    {/snippet}
  </Page>
{/if}

{#if editing}<PlayerSheet player={editing.player} {players} onclose={close} />{/if}
