<!-- Turns, each beside a better move; a tap shows it on the board. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import Check from "@lucide/svelte/icons/check";
  import type { Deed, Review, TurnAdvice } from "$generated/scrabble";
  import { deedLabel } from "../sheet";
  import { language } from "$lib/language";
  import { gradeOf, type Reviewed } from "./reading";
  import { texts } from "./texts";

  interface Props {
    title: string;
    turns: Reviewed[];
    /** Shows the missed scrabble, even where another move was best. */
    showsScrabble?: boolean;
    showsReason?: boolean;
    onopen: (index: number) => void;
  }

  let { title, turns, showsScrabble = false, showsReason = false, onopen }: Props = $props();

  function betterThan(
    review: Review,
    advice: TurnAdvice | null,
  ): { deed: Deed; score: number } | undefined {
    const [play] = review.missed_scrabbles;
    if (showsScrabble && play) return { deed: { kind: "played", play }, score: play.score };
    if (advice) return advice.best ?? undefined;
    return review.loss > 0 ? review.best[0] : undefined;
  }
</script>

{#snippet move(deed: Deed, score: number)}
  {deedLabel({ deed })}
  {#if deed.kind === "played"}<span class="score">· {score}</span>{/if}
{/snippet}

{#if turns.length > 0}
  <section class="rows" aria-label={title}>
    <h2>{title}</h2>
    {#each turns as { index, moment, review, advice } (index)}
      {const better = $derived(betterThan(review, advice))}
      {const grade = $derived(gradeOf({ review, advice }))}
      <button onclick={() => onopen(index)}>
        <span class="soft number">{texts.move(moment.number)}</span>
        <span>{@render move(moment.turn.deed, review.scored)}</span>
        <span class="verdict">
          {#if better}
            <ArrowRight size={16} /><span class="spoken">{texts.better}</span>
            <b>{@render move(better.deed, better.score)}</b>
          {:else if grade}
            <Check size={16} /><span class="soft">{texts.grades[grade]}</span>
          {:else}
            <span class="soft">{texts.partial}</span>
          {/if}
        </span>
        {#if showsReason && advice}<span class="soft reason">{advice.reason[language()]}</span>{/if}
      </button>
    {/each}
  </section>
{/if}

<style>
  h2 {
    padding: 14px 0 10px;
    font: 700 1rem var(--text);
  }
  button {
    position: relative;
    display: grid;
    grid-template-columns: 2.9rem minmax(0, 1fr) minmax(0, 1.25fr);
    align-items: center;
    gap: 6px;
    min-height: var(--touch);
    padding: 6px 0;
    font-size: 0.875rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .number {
    font-size: 0.75rem;
  }
  .score {
    display: inline-block;
  }
  .verdict {
    display: grid;
    grid-auto-flow: column;
    align-items: center;
    justify-content: start;
    gap: 4px;
  }
  .reason {
    flex-basis: 100%;
    grid-column: 1 / -1;
  }
  @media (max-width: 17em) {
    button {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
