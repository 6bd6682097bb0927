<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import Flag from "@lucide/svelte/icons/flag";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Pause from "@lucide/svelte/icons/pause";
  import PencilLine from "@lucide/svelte/icons/pencil-line";
  import ScanEye from "@lucide/svelte/icons/scan-eye";
  import { onMount, untrack } from "svelte";
  import type { Cell, Query, Technique, Types } from "$generated/sudoku";
  import { duration } from "$lib/language";
  import { report } from "$lib/notices.svelte";
  import { router } from "$lib/router.svelte";
  import { tryAgain, type Session } from "$lib/session.svelte";
  import Button from "$parts/Button.svelte";
  import Confirm from "$parts/Confirm.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Switch from "$parts/Switch.svelte";
  import GameScreen from "$parts/table/GameScreen.svelte";
  import type { MenuItem } from "$parts/table/Menu.svelte";
  import { prepareGrids } from "./backend";
  import { levelName } from "./cardTexts";
  import { drawHint } from "./drawing";
  import { cellsOf, EMPTY_GRID, squaresOf, unitsOf } from "./geometry";
  import Grid from "./Grid.svelte";
  import Habits from "./Habits.svelte";
  import { Hand } from "./hand.svelte";
  import Hearts from "./Hearts.svelte";
  import { pressOnGrid } from "./keyboard";
  import LessonSheet from "./learn/LessonSheet.svelte";
  import PlayDesk from "./PlayDesk.svelte";
  import { showsTime } from "./preferences";
  import { summary, texts } from "./texts/texts";

  let { session }: { session: Session<Types> } = $props();

  const hand = new Hand(untrack(() => session));
  let grid = $state<Grid>();
  let lesson = $state<Technique>();
  let asksToGiveUp = $state(false);
  let showsSolution = $state(false);
  let isLeaving = $state(false);

  const view = $derived(session.view);
  const isPlaying = $derived(session.isMyTurn);
  const level = $derived(levelName(view.level ?? "custom"));
  const selected = $derived(isPlaying ? hand.selected : null);

  const squares = $derived.by(() => {
    if (session.phase.kind === "paused") return squaresOf(EMPTY_GRID);
    if (!showsSolution) return view.cells;
    return view.cells.map((cell, index) => {
      return { ...cell, digit: Number(view.solution?.[index]), conflict: false };
    });
  });

  const completed = $derived.by(() => {
    const isDone = (cell: Cell): boolean => !!view.cells[cell]?.digit && !view.cells[cell].conflict;
    const units = view.changed.length === 1 ? view.changed.flatMap(unitsOf) : [];
    return units
      .map(cellsOf)
      .filter((cells) => cells.every(isDone))
      .flat();
  });

  const menu: MenuItem[] = $derived([
    ...(isPlaying
      ? [
          {
            label: texts.fillNotes,
            Icon: PencilLine,
            run: () => hand.play({ kind: "fill_notes" }),
          },
          {
            label: texts.clearNotes,
            Icon: Eraser,
            disabled: view.cells.every((cell) => cell.notes.length === 0),
            run: () => hand.play({ kind: "clear_notes" }),
          },
        ]
      : []),
    ...(view.verdict
      ? []
      : [{ label: texts.giveUp, Icon: Flag, isDanger: true, run: () => (asksToGiveUp = true) }]),
    {
      label: texts.techniques,
      Icon: GraduationCap,
      run: () => router.go("game/sudoku/techniques"),
    },
  ]);

  onMount(prepareGrids);

  async function retry(query: Query): Promise<void> {
    isLeaving = true;
    await session.ask(query).then((options) => tryAgain(session.id, options), report);
    isLeaving = false;
  }

  /** The clock waits while a lesson is read. */
  function learn(technique: Technique | undefined): void {
    lesson = technique;
    void (technique ? session.pause() : session.resume());
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isPlaying) return;
    const undo = (): void => hand.play({ kind: "undo" });
    const redo = (): void => hand.play({ kind: "redo" });
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !router.topSheet)
      return event.shiftKey ? redo() : undo();
    pressOnGrid(event, {
      selected,
      select(cell) {
        hand.select(cell);
        grid?.focus();
      },
      digit: hand.write,
      others: {
        enter: hand.confirm,
        escape: hand.putAway,
        backspace: hand.erase,
        delete: hand.erase,
        n: hand.toggleNotes,
        f: () => hand.play({ kind: "fill_notes" }),
        h: hand.nextHint,
        p: session.pause,
        u: undo,
        y: redo,
      },
    });
  }
</script>

<svelte:window {onkeydown} />

{#snippet afterLoss()}
  <Button guarded aria-pressed={showsSolution} onclick={() => (showsSolution = !showsSolution)}>
    {showsSolution ? texts.myGrid : texts.solution}
  </Button>
  <Button guarded disabled={isLeaving} onclick={() => retry({ kind: "go_on" })}>
    {texts.goOn}
  </Button>
  <Button guarded disabled={isLeaving} onclick={() => retry({ kind: "again" })}>
    {texts.again}
  </Button>
{/snippet}

<GameScreen
  {session}
  {menu}
  ending={{
    reason: summary(view),
    more: view.verdict === "lost" ? afterLoss : undefined,
  }}
>
  {#snippet badge()}
    {#if view.hearts !== null}<Hearts left={view.hearts} />{/if}
    {#if !view.verdict}
      <IconButton Icon={Pause} label={texts.pause} disabled={!isPlaying} onclick={session.pause} />
    {/if}
  {/snippet}
  {#snippet top()}
    <p class="top soft">
      <span class="clipped">
        {[
          level,
          ...(view.verdict ? [] : [texts.toFill(view.cells.filter((cell) => !cell.digit).length)]),
          ...(view.assisted ? [texts.noRecord] : view.judging === "free" ? [texts.free] : []),
        ].join(" · ")}
      </span>
      {#if showsTime.value}<span role="timer">{duration(session.clock.millis / 1000)}</span>{/if}
    </p>
  {/snippet}
  {#snippet board()}
    <Grid
      bind:this={grid}
      {squares}
      {selected}
      lit={isPlaying ? (hand.held ?? squares[selected ?? -1]?.digit) : null}
      drawing={isPlaying && view.hint && hand.stage ? drawHint(view.hint, hand.stage) : undefined}
      pending={isPlaying ? hand.pending : null}
      missed={isPlaying ? hand.missed : view.verdict && !showsSolution ? view.missed : null}
      {completed}
      toggles={hand.writesNotes && !!hand.held}
      onpick={isPlaying ? hand.tapCell : undefined}
    />
  {/snippet}
  {#snippet controls()}
    <PlayDesk {view} {hand} onlearn={learn} />
  {/snippet}
  {#snippet settings()}
    {#if isPlaying}
      <Switch
        Icon={ScanEye}
        label={texts.help}
        detail={texts.helpDetail}
        bind:checked={() => view.help, (on) => hand.play({ kind: "help", on })}
      />
    {/if}
    <Habits />
  {/snippet}
</GameScreen>

{#if lesson}<LessonSheet technique={lesson} onclose={() => learn(undefined)} />{/if}

{#if asksToGiveUp}
  <Confirm
    title={texts.giveUp}
    text={texts.giveUpDetail}
    yes={texts.giveUp}
    isDanger
    onconfirm={() => session.act({ kind: "give_up" })}
    onclose={() => (asksToGiveUp = false)}
  />
{/if}

<style>
  .top {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    padding: 0 10px 4px;
    font-variant-numeric: tabular-nums;
  }
</style>
