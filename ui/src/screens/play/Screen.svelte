<script lang="ts">
  import { loadGame } from "$games/registry";
  import { takeTable } from "$lib/session.svelte";
  import Failed from "$parts/Failed.svelte";
  import Table from "./Table.svelte";

  let { params }: { params: string[] } = $props();

  async function load() {
    const table = await takeTable(Number(params[0]));
    return { table, game: await loadGame(table.game) };
  }

  const loading = load();
</script>

{#await loading then { table, game }}
  <Table {table} {game} />
{:catch error}
  <Failed {error} />
{/await}
