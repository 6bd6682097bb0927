<!-- Picks, from the alphabet, the letters that go in front of a word and those that go behind it. -->
<script lang="ts">
  import type { ExerciseQuestion, Types } from "$generated/scrabble";
  import Button from "$parts/Button.svelte";
  import Choice from "$parts/Choice.svelte";
  import type { Exercise } from "$parts/coach/exercise.svelte";
  import ExerciseFrame from "$parts/coach/ExerciseFrame.svelte";
  import { coachTexts } from "$parts/coach/texts";
  import Tile from "../board/Tile.svelte";
  import Stage from "./Stage.svelte";
  import { texts } from "./texts";
  import Tiles from "./Tiles.svelte";

  let {
    exercise,
    question,
  }: { exercise: Exercise<Types>; question: Extract<ExerciseQuestion, { kind: "hooks" }> } =
    $props();

  const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const chosen = $state({ front: "", back: "" });
  const sides = $derived((["front", "back"] as const).filter((one) => question[one] > 0));
  let side = $derived(sides[0] ?? "back");

  const isFull = (one: "front" | "back"): boolean => chosen[one].length === question[one];
  const blanks = (one: "front" | "back"): string =>
    [...chosen[one].padEnd(question[one], "·")].join(" ");

  function toggle(letter: string): void {
    exercise.retry();
    if (chosen[side].includes(letter))
      return void (chosen[side] = chosen[side].replace(letter, ""));
    // One letter too many takes the place of the first.
    chosen[side] = (chosen[side] + letter).slice(-question[side]);
    if (isFull(side)) side = sides.find((one) => !isFull(one)) ?? side;
  }
</script>

<ExerciseFrame {exercise} task={texts.hooks}>
  {#snippet board()}
    <Stage {exercise}>
      <Tiles
        label={question.word}
        places={[...question.word].map((letter) => ({ letter }))}
        values={exercise.prompt.kit.values}
      />
      <Choice
        label={texts.answer}
        hidesLabel
        options={sides.map((value) => ({ value, label: texts[value](blanks(value)) }))}
        bind:value={side}
      />
    </Stage>
  {/snippet}
  {#snippet controls()}
    {#if !exercise.isOver}
      <div class="alphabet" role="group" aria-label={texts.rack}>
        {#each ALPHABET as letter (letter)}
          {const isChosen = $derived(chosen[side].includes(letter))}
          <button aria-label={letter} aria-pressed={isChosen} onclick={() => toggle(letter)}>
            <Tile face={letter} look={isChosen ? "valid" : "plain"} />
          </button>
        {/each}
      </div>
    {/if}
  {/snippet}
  {#snippet actions()}
    <Button
      look="primary"
      disabled={!sides.every(isFull)}
      onclick={() => exercise.answer({ kind: "hooks", ...chosen })}
    >
      {coachTexts.submit}
    </Button>
  {/snippet}
</ExerciseFrame>

<style>
  .alphabet {
    --size: min(11vw, 6.5vh, 48px);
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    width: 100%;
    max-width: 460px;
    margin-inline: auto;
    padding-inline: 6px;
  }
  button {
    display: grid;
    place-items: center;
    height: calc(var(--size) + 6px);
  }
</style>
