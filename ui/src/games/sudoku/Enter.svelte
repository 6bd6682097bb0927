<!-- Copies a grid from a newspaper, cell by cell, or takes a pasted one. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Newspaper from "@lucide/svelte/icons/newspaper";
  import SquareDashed from "@lucide/svelte/icons/square-dashed";
  import Trash from "@lucide/svelte/icons/trash-2";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { onMount } from "svelte";
  import type { Cell, Checked, Digit } from "$generated/sudoku";
  import { pickFile } from "$front/files";
  import { tellFileFault } from "$lib/exchange";
  import { announce, notify } from "$lib/notices.svelte";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Header from "$parts/Header.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import BoardLayout from "$parts/table/BoardLayout.svelte";
  import { callSudoku } from "./backend";
  import Desk, { type Message } from "./Desk.svelte";
  import { enteredGrid, entry } from "./entry";
  import { EMPTY_GRID, squaresOf } from "./geometry";
  import Grid from "./Grid.svelte";
  import GridPicker from "./GridPicker.svelte";
  import { pressOnGrid } from "./keyboard";
  import Pad from "./Pad.svelte";
  import { entryTexts, wordMisread } from "./texts/entry";
  import { techniques } from "./texts/techniques";
  import { describeCell, texts } from "./texts/texts";

  const grid = $derived(/^[1-9.]{81}$/.test(enteredGrid.value) ? enteredGrid.value : EMPTY_GRID);
  let gridElement = $state<Grid>();
  let selected = $state<Cell>(0);
  let checked = $state.raw<Checked>();
  /** The grid that the player gave as finished. Until then, several solutions are no fault. */
  let finished = $state<string>();
  let pasted = $state<{ text: string; fault?: string }>();

  let collection = $state.raw<string[]>();

  const flaw = $derived.by(() => {
    const flaw = checked?.kind === "flawed" ? checked.flaw : undefined;
    return flaw?.kind === "several" && finished !== grid ? undefined : flaw;
  });

  const message: Message = $derived.by(() => {
    if (flaw) return { Icon: TriangleAlert, isFault: true, ...entryTexts.flaws[flaw.kind] };
    if (checked?.kind !== "playable") return { Icon: Newspaper, ...entryTexts.copying };
    const { technique } = checked;
    const text = technique ? entryTexts.hardest(techniques[technique].name) : entryTexts.beyond;
    return { Icon: CircleCheck, title: entryTexts.playable, text };
  });

  const spoken = $derived(`${message.title} ${message.text}`);
  $effect(() => announce(spoken));

  $effect(() => {
    const asked = grid;
    void callSudoku("sudoku_check", { grid }).then((answer) => {
      if (asked === grid) checked = answer;
    });
  });

  onMount(() => {
    if (!entry.setup) router.replace("new/sudoku");
  });

  /** Writes in the selected cell and goes on to the next, as one copies. */
  function write(digit: Digit | null): void {
    enteredGrid.value = grid.slice(0, selected) + (digit ?? ".") + grid.slice(selected + 1);
    announce(describeCell(selected, { digit, given: false, notes: [], conflict: false }));
    selected = Math.min(80, selected + 1);
  }

  function rubOutPrevious(): void {
    const cell = grid[selected] === "." ? Math.max(0, selected - 1) : selected;
    selected = cell;
    write(null);
    selected = cell;
  }

  function replace(next: string): void {
    const before = grid;
    enteredGrid.value = next;
    selected = 0;
    const action = { label: texts.undo, run: () => (enteredGrid.value = before) };
    if (before !== EMPTY_GRID) notify(entryTexts.replaced, { action });
  }

  function take(next: string): void {
    [pasted, collection, finished] = [undefined, undefined, next];
    replace(next);
  }

  async function read(from: { text?: string; address?: string }): Promise<void> {
    const reading = await callSudoku("sudoku_read_all", from);
    if ("misread" in reading) {
      const { line, cause } = reading.misread;
      const fault = `${line ? entryTexts.atLine(line) : ""} ${wordMisread(cause)}`;
      pasted = { text: from.text ?? "", fault };
    } else if (reading.grids.length > 1) [pasted, collection] = [undefined, reading.grids];
    else reading.grids.forEach(take);
  }

  async function readFile(): Promise<void> {
    const file = await pickFile();
    if (file) await read({ address: file.address }).catch(tellFileFault);
  }

  async function play(): Promise<void> {
    finished = grid;
    checked = await callSudoku("sudoku_check", { grid });
    if (checked.kind === "playable") await entry.setup?.start({ ...entry.setup.options, grid });
  }

  function onkeydown(event: KeyboardEvent): void {
    const skip = (): void => write(null);
    pressOnGrid(event, {
      selected,
      select(cell) {
        selected = cell;
        gridElement?.focus();
      },
      digit: write,
      others: {
        delete: skip,
        " ": skip,
        ".": skip,
        backspace: rubOutPrevious,
        enter: () => void play(),
      },
    });
  }
</script>

<svelte:window
  {onkeydown}
  onpaste={(event) => pasted ?? collection ?? read({ text: event.clipboardData?.getData("text") })}
/>

<BoardLayout>
  {#snippet header()}<Header title={texts.enter} />{/snippet}
  {#snippet board()}
    {const cells = $derived(flaw && "cells" in flaw ? flaw.cells : undefined)}
    <Grid
      bind:this={gridElement}
      squares={squaresOf(grid)}
      {selected}
      drawing={cells && { faulty: cells }}
      onpick={(cell) => (selected = cell)}
    />
  {/snippet}
  {#snippet controls()}
    <Desk {message}>
      {#snippet tools()}
        <IconButton
          captioned
          Icon={ClipboardPaste}
          label={entryTexts.paste}
          onclick={() => (pasted = { text: "" })}
        />
        <IconButton
          captioned
          Icon={Trash}
          label={entryTexts.clear}
          disabled={grid === EMPTY_GRID}
          onclick={() => replace(EMPTY_GRID)}
        />
        <IconButton
          captioned
          Icon={SquareDashed}
          label={entryTexts.blank}
          onclick={() => write(null)}
        />
        <Button look="primary" onclick={play}>{entryTexts.play}</Button>
      {/snippet}
      <Pad onpress={write} />
    </Desk>
  {/snippet}
</BoardLayout>

{#if collection}
  <GridPicker grids={collection} onpick={take} onclose={() => (collection = undefined)} />
{:else if pasted}
  <Sheet title={entryTexts.pasteTitle} onclose={() => (pasted = undefined)}>
    <textarea
      class="field"
      rows="6"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      data-autofocus
      aria-label={entryTexts.pasteTitle}
      bind:value={pasted.text}></textarea>
    {#if pasted.fault}<p role="alert">{pasted.fault}</p>{/if}
    <p class="soft">{entryTexts.pasteDetail}</p>
    {#snippet footer()}
      <Button onclick={readFile}>{entryTexts.fromFile}</Button>
      <Button look="primary" onclick={() => read({ text: pasted?.text })}>{common.done}</Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  textarea {
    font-family: monospace;
    resize: none;
  }
  [role="alert"] {
    color: var(--danger);
    font-weight: 600;
  }
</style>
