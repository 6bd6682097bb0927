<!-- The rows before a wasted try: any word that fits their clues solves it. -->
<script lang="ts">
  import type { Types } from "$generated/motus";
  import { isGameKey } from "$lib/keys";
  import type { Exercise } from "$parts/coach/exercise.svelte";
  import ExerciseFrame from "$parts/coach/ExerciseFrame.svelte";
  import { coachTexts } from "$parts/coach/texts";
  import { afterKey, completed, isEditingKey } from "./draft";
  import { texts } from "./exerciseTexts";
  import Grid from "./Grid.svelte";
  import Keyboard from "./Keyboard.svelte";

  let { exercise }: { exercise: Exercise<Types> } = $props();

  let draft = $state("");

  const { prompt, explanation } = $derived(exercise);
  const verdict = $derived.by(() => {
    if (!explanation) return "";
    const { answer, clue, word } = explanation;
    const tried = answer ? prompt.played : word;
    const overlooked =
      clue && texts[clue.kind](clue.letter, "column" in clue ? clue.column + 1 : clue.times);
    const start = exercise.state === "solved" && coachTexts.right;
    return [
      start,
      answer && texts.answer(answer),
      tried && overlooked && texts.overlooks(tried, overlooked),
    ]
      .filter(Boolean)
      .join(" ");
  });

  async function press(key: string): Promise<void> {
    if (exercise.isOver) return;
    if (key !== "Enter") draft = afterKey(draft, key, prompt.grid.known);
    else if (
      draft &&
      (await exercise.answer(completed(draft, prompt.grid.known))) &&
      !exercise.isOver
    )
      draft = "";
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isGameKey(event) || (event.key !== "Enter" && !isEditingKey(event.key)) || exercise.isOver)
      return;
    event.preventDefault();
    void press(event.key);
  }
</script>

<svelte:window {onkeydown} />

<ExerciseFrame
  {exercise}
  task={texts.task}
  played={prompt.played ? texts.played(prompt.played) : texts.timeUp}
>
  {#snippet board()}
    <Grid
      grid={prompt.grid}
      draft={exercise.isOver ? (explanation?.word ?? explanation?.answer ?? "") : draft}
    />
  {/snippet}
  {#snippet controls()}
    <p role="status">{verdict}</p>
    <Keyboard
      language={prompt.language}
      letters={prompt.grid.letters}
      disabled={exercise.isOver}
      onkey={press}
    />
  {/snippet}
</ExerciseFrame>

<style>
  p {
    display: grid;
    align-content: center;
    min-height: 2.6em;
    padding: 2px 14px;
    font-size: calc(0.9 * var(--text-size));
    line-height: 1.2;
    text-align: center;
  }
</style>
