<script lang="ts">
  import type { TableView } from "$generated/api";
  import { rematch } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import Button from "../Button.svelte";
  import { useGame } from "../table/context";

  let { table, isSecondChance = false }: { table: TableView; isSecondChance?: boolean } = $props();

  const { playAgain } = useGame();
</script>

{#if !table.standing.review_only || isSecondChance}
  <Button look="primary" guarded onclick={() => rematch(table.id)}>
    {table.seats.length > 1 ? common.rematch : (playAgain?.() ?? common.playAgain)}
  </Button>
{/if}
