<!-- The tries and the row being typed, as large as their size container allows. -->
<script lang="ts">
  import type { GridView } from "$generated/motus";
  import Cell from "./Cell.svelte";
  import { LETTER_MS } from "./reveal.svelte";
  import { spokenRow, texts } from "./texts";

  interface Props {
    grid: GridView;
    /** Without one, there is no cursor. */
    draft?: string;
    /** The last row is being revealed. */
    isRevealing?: boolean;
    /** Draws empty cells. */
    isVeiled?: boolean;
    /** How many rows to keep room for. */
    rows?: number;
  }

  let { grid, draft, isRevealing = false, isVeiled = false, rows }: Props = $props();

  const current = $derived(grid.answer === null && !isVeiled ? grid.rows.length : -1);
  const bonus = $derived(grid.rows.at(-1)?.bonus);
  const typed = $derived(draft || (grid.known[0] ?? ""));
</script>

<ol
  aria-label={texts.grid(grid.known.length)}
  style:--columns={grid.known.length}
  style:--rows={rows ?? grid.height}
>
  {#each { length: grid.height }, index (index)}
    {const row = $derived(isVeiled ? undefined : grid.rows[index])}
    {const reveals = $derived(isRevealing && index === grid.rows.length - 1)}
    <li aria-hidden={row || index === current ? undefined : true} aria-current={index === current}>
      {#if row}
        <span class="spoken">{spokenRow(row)}</span>
      {:else if index === current}
        <span class="spoken">
          {texts.pattern(grid.known.map((known, at) => typed[at] ?? known))}
        </span>
      {/if}
      {#each grid.known as known, column (column)}
        {#if row}
          <Cell
            letter={row.word[column] ?? ""}
            look={row.fault ? "faulty" : row.marks[column]}
            delayMs={reveals && !row.fault ? column * LETTER_MS : undefined}
          />
        {:else if index === current}
          <Cell
            letter={typed[column] ?? known ?? "·"}
            look={column < typed.length ? undefined : known && column === bonus ? "bonus" : "hint"}
            hasCursor={draft !== undefined && column === typed.length}
          />
        {:else}
          <Cell letter="" />
        {/if}
      {/each}
    </li>
  {/each}
</ol>

<style>
  ol {
    --space: clamp(2px, 5cqw / var(--columns), 4px);
    --tallest: calc((100cqh - 4px) / var(--rows) - var(--space));
    --cell: min((100cqw - 12px) / var(--columns) - var(--space), var(--tallest), 84px);
    /* Long words get cells a little taller than wide. */
    --cell-height: min(max(var(--cell), 40px), var(--tallest));
    display: grid;
    gap: var(--space);
    margin-top: 4px;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    gap: var(--space);
  }
</style>
