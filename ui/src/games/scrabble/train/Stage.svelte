<!-- The middle of an exercise on words: the question, then each solution with its meaning and hooks. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Types } from "$generated/scrabble";
  import type { Exercise } from "$parts/coach/exercise.svelte";
  import { coachTexts } from "$parts/coach/texts";
  import WordCard from "$parts/words/WordCard.svelte";
  import { texts } from "./texts";

  interface Props {
    exercise: Exercise<Types>;
    /** The words to show once it is over, if not the solutions. */
    words?: string[];
    hint?: string;
    children: Snippet;
  }

  let { exercise, words, hint, children }: Props = $props();

  const shown = $derived(words ?? exercise.explanation?.words ?? []);
  let chosen = $derived(shown[0]);
  const verdict = $derived(
    {
      open: hint,
      wrong: texts.notThat,
      solved: coachTexts.right,
      shown: exercise.wasWrong ? coachTexts.wrong : "",
    }[exercise.state],
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={["stage", "stack", { isOver: exercise.isOver }]}
  tabindex="0"
  role="group"
  aria-label={texts.answer}
>
  {#if !exercise.isOver}{@render children()}{/if}
  <p class={exercise.state} role="status">{verdict}</p>
  {#if exercise.isOver && chosen}
    {#if shown.length > 1}
      <div class="words">
        {#each shown as word (word)}
          <button class="chip" aria-current={word === chosen} onclick={() => (chosen = word)}>
            <span>{word}</span>
          </button>
        {/each}
      </div>
    {/if}
    <WordCard
      word={chosen}
      lexicon={exercise.prompt.lexicon}
      canRule={false}
      hasHooks={exercise.explanation?.words.includes(chosen)}
    />
  {/if}
</div>

<style>
  .stage {
    align-content: safe center;
    gap: 8px;
    width: 100%;
    max-width: 460px;
    height: 100%;
    padding: 4px 10px;
    overflow-y: auto;
  }
  .isOver {
    align-content: start;
  }
  p {
    min-height: 1.35em;
    color: var(--ink-soft);
    text-align: center;
  }
  .solved {
    color: var(--action);
    font-weight: 700;
  }
  .wrong,
  .shown {
    color: var(--danger);
    font-weight: 650;
  }
  .words {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 6px;
  }
</style>
