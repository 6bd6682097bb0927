<!-- One page of the words that a search finds. A tap gives a word's definition. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Star from "@lucide/svelte/icons/star";
  import type { FoundWord, WordSearch } from "$generated/api";
  import { call } from "$lib/backend";
  import IconButton from "$parts/IconButton.svelte";
  import DefinitionSheet from "$parts/words/DefinitionSheet.svelte";
  import { explainWords } from "$parts/words/faultTexts";
  import { Live } from "$lib/live.svelte";
  import { wordTexts } from "$parts/words/texts";
  import { texts } from "./texts";

  let { search, lexicon }: { search: WordSearch; lexicon: string } = $props();

  /** Back to the first page whenever the question changes. */
  let asked = $derived({ search, lexicon, page: 0 });
  let defined = $state<string>();
  let summary = $state<HTMLElement>();

  const found = new Live(() => call("find_words", asked));
  const words = $derived(found.answer?.words ?? []);
  const longest = $derived(Math.max(...words.map(({ word }) => word.length)));

  const hasBit = (bits: number, place: number): boolean => ((bits >> place) & 1) === 1;

  function spoken({ word, value, best, blanks, borrowed }: FoundWord): string {
    const named = (bits: number, what: string): string[] =>
      [...word].filter((_, place) => hasBit(bits, place)).map((letter) => `${letter} ${what}`);
    const sources = [...named(blanks, texts.blank), ...named(borrowed, texts.borrowed)];
    return [word, texts.points(value), ...(best ? [texts.best] : []), ...sources].join(", ");
  }

  function turn(pages: number): void {
    asked = { ...asked, page: asked.page + pages };
    summary?.scrollIntoView({ block: "nearest" });
  }
</script>

<div class="summary soft" bind:this={summary}>
  <p role="status">
    {#if found.answer}
      {found.answer.total > 0 ? wordTexts.words(found.answer.total) : texts.noWord}
    {:else if found.error}
      {explainWords(found.error)}
    {/if}
  </p>
  {#if words.some(({ best }) => best)}<span>
      <Star size={13} fill="currentColor" />
      {texts.best}
    </span>{/if}
  {#if words.some(({ blanks }) => blanks)}<span class="blank">{texts.blank}</span>{/if}
  {#if words.some(({ borrowed }) => borrowed)}<span class="borrowed">{texts.borrowed}</span>{/if}
</div>

{#if words.length > 0}
  <ul style:--letters={longest} style:--marks={search.kind === "rack" ? 1 : 0}>
    {#each words as word (word.word)}
      <li>
        <button
          class={{ best: word.best }}
          aria-label={spoken(word)}
          onclick={() => (defined = word.word)}
        >
          <span class="word">
            {#if word.blanks || word.borrowed}
              {#each word.word as letter, place (place)}<span
                  class={{
                    blank: hasBit(word.blanks, place),
                    borrowed: hasBit(word.borrowed, place),
                  }}
                >
                  {letter}
                </span>{/each}
            {:else}{word.word}{/if}
          </span>
          {#if word.best}<Star size={14} fill="currentColor" />{/if}
          <small>{word.value}</small>
        </button>
      </li>
    {/each}
  </ul>
{/if}

{#if found.answer && found.answer.pages > 1}
  <div class="pages">
    <IconButton
      Icon={ChevronLeft}
      label={texts.previousPage}
      disabled={asked.page === 0}
      onclick={() => turn(-1)}
    />
    <span aria-live="polite">{texts.page(asked.page + 1, found.answer.pages)}</span>
    <IconButton
      Icon={ChevronRight}
      label={texts.nextPage}
      disabled={asked.page + 1 >= found.answer.pages}
      onclick={() => turn(1)}
    />
  </div>
{/if}

{#if defined}
  <DefinitionSheet
    hasHooks
    words={[defined]}
    {lexicon}
    onruled={() => found.refresh()}
    onclose={() => (defined = undefined)}
  />
{/if}

<style>
  .summary {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
  }
  .summary p {
    flex: 1 1 auto;
    font-weight: 650;
  }
  ul {
    --width: calc(var(--letters) * 0.68rem + 2.3rem + var(--marks) * 1rem);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--width)), 1fr));
    gap: 6px;
    padding: 0;
    list-style: none;
  }
  li button {
    display: flex;
    align-items: center;
    gap: 3px;
    width: 100%;
    min-height: var(--touch);
    padding: 4px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--card);
  }
  li .best {
    border-color: var(--tile-edge);
    background: var(--tile);
    color: var(--tile-ink);
  }
  .word {
    flex: 1;
    min-width: 0;
    font-size: 0.94rem;
    font-weight: 700;
    text-align: start;
  }
  small {
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }
  .blank {
    padding: 0 2px;
    border: 1.5px dashed currentColor;
    border-radius: 5px;
    font-weight: 400;
  }
  .borrowed {
    text-decoration: underline 2px;
    text-underline-offset: 3px;
  }
  .pages {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-weight: 650;
  }
</style>
