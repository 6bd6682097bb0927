<!-- A position in which to find one technique, by naming a candidate that it settles. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Search from "@lucide/svelte/icons/search";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Cell, Digit, Types } from "$generated/sudoku";
  import { duration } from "$lib/language";
  import { announce } from "$lib/notices.svelte";
  import Button from "$parts/Button.svelte";
  import type { Exercise } from "$parts/coach/exercise.svelte";
  import ExerciseFrame from "$parts/coach/ExerciseFrame.svelte";
  import Desk, { type Message } from "../Desk.svelte";
  import { drawHint } from "../drawing";
  import { squaresOf } from "../geometry";
  import Grid from "../Grid.svelte";
  import { pressOnGrid } from "../keyboard";
  import Pad from "../Pad.svelte";
  import { wordHint } from "../texts/hints";
  import { learnTexts } from "../texts/learn";
  import { techniques } from "../texts/techniques";
  import { texts } from "../texts/texts";

  let { exercise }: { exercise: Exercise<Types> } = $props();

  let grid = $state<Grid>();
  let selected = $state<Cell | null>(null);
  /** The last verdict is shown until another cell is picked. */
  let remark = $state<"verdict" | "pickFirst" | "area">();

  const { prompt, explanation } = $derived(exercise);
  const { cause, candidates } = $derived(prompt);
  const hint = $derived(explanation?.kind === "step" ? explanation : undefined);
  const squares = $derived(
    squaresOf(prompt.grid).map((square, cell) => ({ ...square, notes: candidates?.[cell] ?? [] })),
  );
  const played = $derived(
    cause?.kind === "search"
      ? learnTexts.searched(duration(cause.seconds))
      : cause
        ? learnTexts.causes[cause.kind]
        : undefined,
  );

  const fault = $derived.by(() => {
    if (remark === "pickFirst") return texts.pickCellFirst;
    if (remark !== "verdict" || !explanation || explanation.kind === "step") return undefined;
    if (explanation.kind === "other_way") return learnTexts.otherWay;
    const { digit } = explanation.candidate;
    if (explanation.kind === "ruled_out") return learnTexts.impossible(digit);
    return candidates ? learnTexts.mustStay(digit) : texts.missed(digit);
  });

  const message: Message = $derived.by(() => {
    if (hint) {
      const words = wordHint(hint, "reason");
      return exercise.state === "solved"
        ? { ...words, Icon: CircleCheck, title: learnTexts.found }
        : { ...words, Icon: Lightbulb };
    }
    if (fault) return { Icon: TriangleAlert, title: learnTexts.notYet, text: fault, isFault: true };
    return {
      Icon: Search,
      title: learnTexts.yourTurn,
      text: candidates ? learnTexts.findNote : learnTexts.findDigit,
    };
  });

  $effect(() => announce(`${message.title} ${message.text}`));

  function select(cell: Cell): void {
    selected = cell;
    if (remark !== "area") remark = undefined;
  }

  async function attempt(digit: Digit): Promise<void> {
    if (selected === null) remark = "pickFirst";
    else if (await exercise.answer({ cell: selected, digit })) remark = "verdict";
  }

  const help = (): void => void (remark = "area");

  function onkeydown(event: KeyboardEvent): void {
    pressOnGrid(event, {
      selected,
      select(cell) {
        select(cell);
        grid?.focus();
      },
      digit: attempt,
      others: { h: help },
    });
  }
</script>

<svelte:window {onkeydown} />

<ExerciseFrame {exercise} task={techniques[prompt.technique].name} {played}>
  {#snippet board()}
    <Grid
      bind:this={grid}
      {squares}
      selected={exercise.isOver ? null : selected}
      lit={squares[selected ?? -1]?.digit}
      drawing={hint
        ? drawHint(hint, "reason")
        : remark === "area"
          ? { area: prompt.area }
          : undefined}
      onpick={select}
    />
  {/snippet}
  {#snippet controls()}<Desk {message}><Pad onpress={attempt} /></Desk>{/snippet}
  {#snippet actions()}<Button disabled={remark === "area"} onclick={help}>
      {texts.hint}
    </Button>{/snippet}
</ExerciseFrame>
