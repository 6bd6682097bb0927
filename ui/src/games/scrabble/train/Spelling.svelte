<!-- An anagram or a benjamin: a tap moves a tile from the rack to the word, and back. -->
<script lang="ts">
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import type { ExerciseQuestion, Types } from "$generated/scrabble";
  import { feedback } from "$lib/feedback";
  import { isGameKey } from "$lib/keys";
  import Button from "$parts/Button.svelte";
  import type { Exercise } from "$parts/coach/exercise.svelte";
  import ExerciseFrame from "$parts/coach/ExerciseFrame.svelte";
  import { coachTexts } from "$parts/coach/texts";
  import IconButton from "$parts/IconButton.svelte";
  import Stage from "./Stage.svelte";
  import { texts } from "./texts";
  import Tiles from "./Tiles.svelte";

  interface Props {
    exercise: Exercise<Types>;
    question: Extract<ExerciseQuestion, { letters: string }>;
    played?: string;
  }

  let { exercise, question, played }: Props = $props();

  const { letters } = $derived(question);
  const { values } = $derived(exercise.prompt.kit);
  const base = $derived(question.kind === "benjamins" ? question.word : "");
  const length = $derived(base ? 3 : letters.length);
  const extra = $derived(
    question.kind === "anagram" && question.has_extra ? letters.length - 1 : undefined,
  );
  /** Both hold places in `letters`. */
  let order = $derived([...letters].map((_, tile) => tile));
  let laid = $state.raw<number[]>([]);

  function change(tiles: number[]): void {
    if (exercise.isOver || tiles.length > length) return;
    laid = tiles;
    exercise.retry();
    feedback("tap");
  }

  const tileOf = (tile: number, ontap: () => void) => ({
    letter: letters[tile],
    look: tile === extra ? ("last" as const) : undefined,
    ontap,
  });
  const word = $derived([
    ...laid.map((tile) => ({
      ...tileOf(tile, () => change(laid.filter((other) => other !== tile))),
      name: texts.takeBack(letters[tile] ?? ""),
    })),
    ...Array.from({ length: length - laid.length }, () => ({})),
    ...[...base].map((letter) => ({ letter })),
  ]);
  const rack = $derived(
    order.map((tile) => (laid.includes(tile) ? {} : tileOf(tile, () => change([...laid, tile])))),
  );

  const submit = (): Promise<boolean> =>
    exercise.answer({ kind: "word", word: laid.map((tile) => letters[tile]).join("") + base });

  function shuffle(): void {
    order = order
      .map((tile) => ({ tile, rank: Math.random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ tile }) => tile);
    change([]);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isGameKey(event)) return;
    const tile = order.find(
      (one) => letters[one] === event.key.toUpperCase() && !laid.includes(one),
    );
    if (tile !== undefined) change([...laid, tile]);
    else if (event.key === "Backspace") change(laid.slice(0, -1));
    else if (event.key === "Enter" && laid.length === length) void submit();
  }
</script>

<svelte:window {onkeydown} />

<ExerciseFrame {exercise} task={base ? texts.benjamins : texts.anagram(length)} {played}>
  {#snippet board()}
    <Stage
      {exercise}
      hint={[extra && texts.extra(letters[extra] ?? ""), texts.solutions(question.solutions)]
        .filter(Boolean)
        .join(" ")}
    >
      <Tiles label={texts.answer} places={word} {values} />
    </Stage>
  {/snippet}
  {#snippet controls()}
    {#if !exercise.isOver}<div class="stand">
        <Tiles label={texts.rack} places={rack} {values} isRack />
      </div>{/if}
  {/snippet}
  {#snippet actions()}
    <span class="tool"><IconButton Icon={Shuffle} label={texts.shuffle} onclick={shuffle} /></span>
    <Button look="primary" disabled={laid.length < length} onclick={submit}>
      {coachTexts.submit}
    </Button>
  {/snippet}
</ExerciseFrame>

<style>
  .stand {
    padding-inline: 4px;
  }
</style>
