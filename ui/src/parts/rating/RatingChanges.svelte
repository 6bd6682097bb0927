<!-- What a finished game did to its players' ratings, or why it did nothing. -->
<script lang="ts">
  import type { TableView } from "$generated/api";
  import { call } from "$lib/backend";
  import { number } from "$lib/language";
  import Change from "./Change.svelte";
  import { ratingTexts } from "./texts";

  let { table, isBrief = false }: { table: TableView; isBrief?: boolean } = $props();

  const id = $derived(table.id);
  const loading = $derived(call("rating_changes", { id }));
</script>

<!-- The result stands without it, so a failure shows nothing. -->
{#await loading.catch(() => undefined) then answer}
  {#if answer?.unrated && !isBrief}
    <p class="soft">{ratingTexts.unrated[answer.unrated]}</p>
  {:else if answer && answer.changes.length > 0}
    <ul>
      {#each answer.changes as { seat, before, after, provisional } (seat)}
        <li>
          {#if answer.changes.length > 1}
            <span class="clipped">{table.seats[seat]?.name}</span>
            <b>{number(after)}{provisional ? "*" : ""}</b>
          {:else}
            <b>{ratingTexts.rating(number(after), provisional)}</b>
          {/if}
          <Change by={after - before} />
        </li>
      {/each}
      {#if answer.changes.length > 1 && answer.changes.some(({ provisional }) => provisional)}
        <li class="soft">* {ratingTexts.provisional}</li>
      {/if}
    </ul>
  {/if}
{/await}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    justify-content: center;
    padding: 0;
    font-size: calc(0.875 * var(--text-size));
    animation: appear var(--calm);
  }
  li {
    display: flex;
    gap: 5px;
    align-items: center;
    max-width: 100%;
  }
  b {
    font-weight: 650;
  }
</style>
