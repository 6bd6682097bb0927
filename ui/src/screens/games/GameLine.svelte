<script lang="ts">
  import type { GameRow } from "$generated/api";
  import { gameName, lineUp } from "$games/registry";
  import { date } from "$lib/language";
  import { common } from "$lib/texts";
  import GameBadge from "$parts/GameBadge.svelte";
  import Row from "$parts/Row.svelte";
  import { stateOf } from "./state";

  let { row, onclick }: { row: GameRow; onclick: () => void } = $props();

  const detail = $derived([lineUp(row), row.assisted && common.assisted, date(row.updated_at)]);
</script>

<Row
  label="{gameName(row.game)} · {stateOf(row)}"
  detail={detail.filter(Boolean).join(" · ")}
  {onclick}
>
  {#snippet lead()}<GameBadge game={row.game} />{/snippet}
</Row>
