<!-- The words of a play, whether each is valid, and how its score adds up. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";
  import type { Scored } from "$generated/scrabble";
  import { arithmetic, wordsOf } from "../sheet";
  import { texts } from "../texts";

  interface Props {
    play: Scored;
    /** `null` where the words have not been judged. */
    badWords: string[] | null;
    onword: (word: string) => void;
  }

  let { play, badWords, onword }: Props = $props();

  const words = $derived(wordsOf(play));
  const terms = $derived(words.map((word) => arithmetic(word, words.length === 1)));
  const sum = $derived([...terms, ...(play.bonus > 0 ? [play.bonus] : [])].join(" + "));
</script>

<div class="words">
  {#each words as { word, score }, index (index)}
    {const folded = $derived(word.toUpperCase())}
    {const isBad = $derived(badWords?.includes(folded))}
    <button disabled={!badWords} onclick={() => onword(folded)}>
      <span class={["chip", { isBad, isGood: badWords && !isBad }]}>
        {#if isBad}<X size={15} strokeWidth={3} />
        {:else if badWords}<Check size={15} strokeWidth={3} />{/if}
        <b>{folded}</b>
        {score}
        {#if badWords}<span class="spoken">{isBad ? texts.invalid : texts.valid}</span>{/if}
      </span>
    </button>
  {/each}
  {#if play.bonus > 0}<span class="chip bonus"><b>{texts.scrabble}</b> +{play.bonus}</span>{/if}
</div>
{#if badWords?.length}
  <p class="isBad">{texts.notInDictionary(badWords)}</p>
{:else}
  <p>{sum} = <b>{play.score}</b></p>
{/if}

<style>
  .words {
    display: flex;
    align-items: center;
    justify-content: safe center;
    gap: 4px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  button {
    flex: none;
    padding-block: var(--chip-room);
    outline-offset: -3px;
  }
  .chip {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    padding: 3px 9px;
    border-radius: 99px;
    background: var(--well);
    font-size: min(0.9rem, 18px);
    white-space: nowrap;
  }
  .isGood {
    background: var(--action-soft);
    color: var(--action);
  }
  .isBad {
    color: var(--danger);
  }
  .chip.isBad {
    background: var(--danger-soft);
  }
  .bonus {
    background: var(--tile-last);
    color: var(--tile-ink);
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    color: var(--ink-soft);
    font-size: min(0.8rem, 16px);
    line-height: 1.2;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--sum-lines);
    line-clamp: var(--sum-lines);
  }
</style>
