<!-- The result of a finished game, at the head of its sheet or its review. -->
<script lang="ts">
  import type { TableView } from "$generated/api";
  import { common } from "$lib/texts";
  import Hero from "../Hero.svelte";
  import { finalScores, isIncomplete, outcomeTitle } from "./result";

  let { table, title, reason }: { table: TableView; title?: string; reason?: string } = $props();

  const ended = $derived(
    table.standing.assisted ? `${common.finished} · ${common.assisted}` : common.finished,
  );
</script>

<Hero
  over={isIncomplete(table) ? undefined : ended}
  title={title ?? outcomeTitle(table)}
  under={reason ?? finalScores(table)}
/>
