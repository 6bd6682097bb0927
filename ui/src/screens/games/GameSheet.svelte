<!-- What can be done with one saved game. -->
<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import FileDown from "@lucide/svelte/icons/file-down";
  import Save from "@lucide/svelte/icons/save";
  import StepForward from "@lucide/svelte/icons/step-forward";
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { GameRow } from "$generated/api";
  import { gameName, lineUp, loadGame } from "$games/registry";
  import { call } from "$lib/backend";
  import { exportFile } from "$lib/exchange";
  import { date } from "$lib/language";
  import { Live } from "$lib/live.svelte";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Row from "$parts/Row.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import { stateOf } from "./state";
  import { texts } from "./texts";

  interface Props {
    row: GameRow;
    ondelete: (row: GameRow) => void;
    onclose: () => void;
  }

  let { row, ondelete, onclose }: Props = $props();

  // Both at once, so that the rows do not move under the finger twice.
  const offers = new Live(() =>
    Promise.all([loadGame(row.game), call("export_formats", { game: row.game })]),
  );
  const [game, [, ...sharedFormats] = []] = $derived(offers.answer ?? []);

  const save = (format?: string) => exportFile({ kind: "game", id: row.id, format });
</script>

{#if offers.answer || offers.error}
  <Sheet title="{gameName(row.game)} · {stateOf(row)}" {onclose}>
    <p class="soft">{lineUp(row)} · {common.turns(row.turns)} · {date(row.updated_at)}</p>
    <div class="rows">
      <Row label={texts.replay} Icon={StepForward} onclick={() => router.go(`games/${row.id}`)} />
      {#if row.finished && game?.pages?.review}
        <Row
          label={common.review}
          Icon={ChartLine}
          onclick={() => router.go(`game/${row.game}/review/${row.id}`)}
        />
      {/if}
      <Row label={texts.export} detail={texts.exportDetail} Icon={Save} onclick={() => save()} />
      {#each sharedFormats as format (format)}
        <Row
          label={texts.exportAs(format.toUpperCase())}
          detail={texts.exportAsDetail}
          Icon={FileDown}
          onclick={() => save(format)}
        />
      {/each}
      <Row label={texts.delete} Icon={Trash} isDanger onclick={() => ondelete(row)} />
    </div>
    {#snippet footer()}
      <Button look="primary" onclick={() => router.go(`play/${row.id}`)}>
        {row.finished ? texts.open : common.resume}
      </Button>
    {/snippet}
  </Sheet>
{/if}
