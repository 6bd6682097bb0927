<!-- A few squares of a board, as a picture. In its rows `.` is empty and `>` the cursor. -->
<script lang="ts">
  import type { Premium } from "$generated/scrabble";
  import Cell from "../board/Cell.svelte";
  import { VALUES } from "./texts";

  interface Props {
    rows: string[];
    /** The column of the tiles being laid. */
    newColumn?: number;
    premium?: Premium;
  }

  let { rows, newColumn, premium }: Props = $props();

  const id = $props.id();
  const kit = $derived({ premiums: [premium ?? null], values: VALUES });
</script>

<div style:grid-template-columns="repeat({rows[0]?.length}, auto)">
  {#each rows as row, y (y)}
    {#each row.split("") as mark, x (x)}
      <Cell
        id="{id}-{y}-{x}"
        square={0}
        {kit}
        set="fr"
        letter={/\w/.test(mark) ? mark : "."}
        marks={{
          look: x === newColumn ? "valid" : "plain",
          arrow: mark === ">" ? "across" : undefined,
        }}
      />
    {/each}
  {/each}
</div>

<style>
  div {
    --size: 32px;
    display: grid;
    gap: 2px;
    padding: 3px;
    border-radius: 8px;
    background: var(--felt);
  }
</style>
