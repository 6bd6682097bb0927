<!-- A finished grid: its word and meaning, each try beside the solver's, and its squares. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Share from "@lucide/svelte/icons/share-2";
  import type { GameId } from "$generated/api";
  import type { Answer, Query, TryReview, View } from "$generated/motus";
  import { call } from "$lib/backend";
  import { shareText } from "$lib/share";
  import Button from "$parts/Button.svelte";
  import DefinitionSheet from "$parts/words/DefinitionSheet.svelte";
  import { gameName } from "../registry";
  import Marked from "./Marked.svelte";
  import { spelled } from "./spelling.svelte";
  import { spokenRow, texts } from "./texts";

  interface Props {
    id: GameId;
    view: View;
    index: number;
    /** The game's stored review. Between the grids of a duel there is none yet. */
    stored?: Promise<TryReview[][]>;
  }

  let { id, view, index, stored }: Props = $props();

  let defined = $state<string | null>(null);

  const grid = $derived(view.earlier[index] ?? view.grid);
  const word = spelled(() => ({ word: grid.answer, lexicon: view.lexicon }));
  const query: Query = $derived({ kind: "review", grid: index });
  const review = $derived(
    stored?.then((grids) => ({ tries: grids[index] ?? [] })) ??
      (call("ask", { id, query }) as Promise<Answer>),
  );
  const score = $derived(`${grid.finder === null ? "X" : grid.rows.length}/${grid.height}`);

  /** "32 mots possibles, puis 4"; the last few are named. */
  const narrowing = ({ possible, left, examples }: TryReview, isAnswer: boolean): string =>
    texts.possible(possible) +
    (isAnswer ? "" : texts.left(left, left <= examples.length ? examples : []));
</script>

<section class="card stack">
  <button class="word" onclick={() => (defined = grid.answer)}>
    <span class="spelling">{word.text} <BookOpen size={18} /></span>
    {#if word.reading}
      <span class="soft">{word.reading.grammar}</span>
      <span class="sense">{word.reading.senses[0] ?? ""}</span>
    {/if}
  </button>

  {#if grid.rows.length > 0}
    <ol>
      {#each grid.rows as row, at (at)}
        <li>
          <button onclick={() => (defined = row.word)} disabled={row.fault !== null}>
            <span class="spoken">{spokenRow(row)}</span>
            <Marked
              word={row.word}
              marks={grid.known.map((_, column) => row.marks[column] ?? "faulty")}
              size={24}
            />
          </button>
          {#await review then { tries }}
            {const judged = $derived(tries[at])}
            {#if judged}
              <p>{narrowing(judged, row.fault === null && row.word === grid.answer)}</p>
              {#if judged.solver}
                <p class="soft">
                  {judged.solver === row.word ? texts.asSolver : texts.solver(judged.solver)}
                </p>
              {/if}
            {/if}
          {:catch}
            <p class="soft">{texts.noReview}</p>
          {/await}
        </li>
      {/each}
    </ol>
    <Button
      Icon={Share}
      onclick={() => shareText(`${gameName("motus")} ${score}\n${grid.squares}`)}
    >
      {texts.share}
    </Button>
  {/if}
</section>

{#if defined}
  <DefinitionSheet words={[defined]} lexicon={view.lexicon} onclose={() => (defined = null)} />
{/if}

<style>
  .word {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    min-height: var(--touch);
  }
  .spelling {
    display: flex;
    align-items: center;
    gap: 8px;
    font: 650 min(1.5rem, 8vw) var(--display);
  }
  .sense {
    font-size: 0.94rem;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: 4px 8px;
    border-top: 1px solid var(--line);
  }
  li button {
    position: relative;
    display: block;
    padding-block: 4px;
  }
  p {
    font-size: 0.875rem;
  }
</style>
