<script lang="ts">
  import type { Types } from "$generated/scrabble";
  import Button from "$parts/Button.svelte";
  import type { Exercise } from "$parts/coach/exercise.svelte";
  import ExerciseFrame from "$parts/coach/ExerciseFrame.svelte";
  import Stage from "./Stage.svelte";
  import { texts } from "./texts";
  import Tiles from "./Tiles.svelte";

  let { exercise, word }: { exercise: Exercise<Types>; word: string } = $props();

  /** With two choices, a second try would teach nothing. */
  const judge = (is_valid: boolean): Promise<boolean> =>
    exercise.answer({ kind: "validity", is_valid }, { isFinal: true });
</script>

<ExerciseFrame {exercise} task={texts.validity} hidesSolution>
  {#snippet board()}
    <Stage {exercise} words={[word]}>
      <Tiles
        label={word}
        places={[...word].map((letter) => ({ letter }))}
        values={exercise.prompt.kit.values}
      />
    </Stage>
  {/snippet}
  {#snippet actions()}
    <Button guarded onclick={() => judge(false)}>{texts.no}</Button>
    <Button guarded onclick={() => judge(true)}>{texts.yes}</Button>
  {/snippet}
</ExerciseFrame>
