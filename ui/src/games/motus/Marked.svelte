<!-- A small row of cells, for pictures and summaries. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Cell from "./Cell.svelte";

  interface Props {
    word: string;
    marks: ComponentProps<typeof Cell>["look"][];
    size?: number;
  }

  let { word, marks, size = 30 }: Props = $props();
</script>

<span style:--cell="{size}px">
  {#each marks as look, column (column)}<Cell letter={word[column] ?? ""} {look} />{/each}
</span>

<style>
  span {
    display: flex;
    gap: 2px;
  }
</style>
