<!-- A saved game, as a row that opens it. -->
<script lang="ts">
  import type { GameRow } from "$generated/api";
  import { gameName, lineUp } from "$games/registry";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import Row from "./Row.svelte";

  let { row }: { row: GameRow } = $props();
</script>

<Row
  label="{gameName(row.game)} · {row.day ? common.challengeOf(row.day) : common.turns(row.turns)}"
  detail={lineUp(row)}
  leadsOn
  onclick={() => router.reset(`play/${row.id}`)}
/>
