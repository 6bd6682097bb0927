<!-- A position in which to find one technique, by naming a candidate that it settles. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Search from "@lucide/svelte/icons/search";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { onMount } from "svelte";
  import type { Cell, Digit, Explained, Practice, Technique } from "$generated/sudoku";
  import { feedback } from "$lib/feedback";
  import { announce } from "$lib/notices.svelte";
  import Button from "$parts/Button.svelte";
  import Header from "$parts/Header.svelte";
  import BoardLayout from "$parts/table/BoardLayout.svelte";
  import { callSudoku } from "../backend";
  import Desk, { type Message } from "../Desk.svelte";
  import { drawHint } from "../drawing";
  import { EMPTY_GRID, squaresOf } from "../geometry";
  import Grid from "../Grid.svelte";
  import { pressOnGrid } from "../keyboard";
  import Pad from "../Pad.svelte";
  import { hintTexts, wordHint } from "../texts/hints";
  import { learnTexts } from "../texts/learn";
  import { techniques } from "../texts/techniques";
  import { texts } from "../texts/texts";

  let { params }: { params: string[] } = $props();

  const technique = $derived(params[0] as Technique);
  let grid = $state<Grid>();
  let practice = $state.raw<Practice>();
  let selected = $state<Cell | null>(null);
  let fault = $state<string>();
  let shown = $state.raw<{ explained: Explained; stage: "look" | "reason"; isFound?: boolean }>();

  const first = $derived(practice?.answers[0]);
  const places = $derived(!!first?.step.placed);
  const isOver = $derived(shown?.stage === "reason");
  const hint = $derived(shown && ({ kind: "step", explained: shown.explained } as const));

  const squares = $derived(
    squaresOf(practice?.grid ?? EMPTY_GRID).map((square, cell) => {
      return { ...square, notes: places ? [] : (practice?.candidates[cell] ?? []) };
    }),
  );

  const message: Message = $derived.by(() => {
    if (fault) return { Icon: TriangleAlert, title: learnTexts.notYet, text: fault, isFault: true };
    if (!hint || !shown) {
      const text = places ? learnTexts.findDigit : learnTexts.findNote;
      return { Icon: Search, title: learnTexts.yourTurn, text };
    }
    const words = wordHint(hint, shown.stage);
    return shown.isFound
      ? { ...words, Icon: CircleCheck, title: learnTexts.found }
      : { ...words, Icon: Lightbulb };
  });

  $effect(() => announce(`${message.title} ${message.text}`));

  async function deal(): Promise<void> {
    const seed = Math.floor(Math.random() * 2 ** 32);
    practice = await callSudoku("sudoku_practice", { technique, seed });
    shown = fault = undefined;
    selected = null;
  }

  onMount(deal);

  function select(cell: Cell): void {
    selected = cell;
    fault = undefined;
  }

  function attempt(digit: Digit): void {
    const cell = selected;
    if (!practice || isOver) return;
    if (cell === null) return void (fault = texts.pickCellFirst);
    const explained = practice.answers.find(({ step }) =>
      [step.placed, ...step.removed].some((one) => one?.cell === cell && one.digit === digit),
    );
    feedback(explained ? "success" : "refusal");
    if (explained) shown = { explained, stage: "reason", isFound: true };
    const isRight = places === (practice.solution[cell] === String(digit));
    if (explained) fault = undefined;
    else if (!practice.candidates[cell]?.includes(digit)) fault = learnTexts.impossible(digit);
    else if (isRight) fault = learnTexts.otherWay;
    else fault = places ? texts.missed(digit) : learnTexts.mustStay(digit);
  }

  function help(): void {
    if (first && !isOver) shown = { explained: first, stage: shown ? "reason" : "look" };
    fault = undefined;
  }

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

<BoardLayout>
  {#snippet header()}<Header title={techniques[technique].name} />{/snippet}
  {#snippet board()}
    <Grid
      bind:this={grid}
      {squares}
      selected={isOver ? null : selected}
      lit={squares[selected ?? -1]?.digit}
      drawing={hint && shown && drawHint(hint, shown.stage)}
      onpick={select}
    />
  {/snippet}
  {#snippet controls()}
    <Desk {message}>
      {#snippet tools()}
        <Button disabled={isOver} onclick={help}>{shown ? hintTexts.next.name : texts.hint}</Button>
        <Button look={isOver ? "primary" : "secondary"} onclick={deal}>{learnTexts.another}</Button>
      {/snippet}
      <Pad onpress={attempt} />
    </Desk>
  {/snippet}
</BoardLayout>
