<!-- Draws the squares that it is given, as large as its size container allows. -->
<script lang="ts">
  import type { Candidate, Cell, Digit } from "$generated/sudoku";
  import { steady } from "$lib/unchanged";
  import type { Drawing } from "./drawing";
  import { blockOf, neighbours, NINE, type Square } from "./geometry";
  import Overlay from "./Overlay.svelte";
  import { describeCell, texts } from "./texts/texts";

  interface Props {
    squares: Square[];
    selected?: Cell | null;
    /** This digit stands out, in cells and in notes. */
    lit?: Digit | null;
    drawing?: Drawing;
    /** A digit that waits to be confirmed, and one that was refused. */
    pending?: Candidate | null;
    missed?: Candidate | null;
    /** The cells of the units just completed. */
    completed?: Cell[];
    /** A tap writes a note, or rubs it out. */
    toggles?: boolean;
    onpick?: (cell: Cell) => void;
  }

  let {
    squares,
    selected = null,
    lit,
    drawing,
    pending,
    missed,
    completed,
    toggles = false,
    onpick,
  }: Props = $props();

  const NO_NOTES: Digit[] = [];

  let element: HTMLElement;

  // Within the grid the focus follows the selection, so that a screen reader says each cell.
  $effect(() => {
    const cell = `[data-cell="${selected}"]`;
    if (!element.contains(document.activeElement)) return;
    element.querySelector<HTMLElement>(cell)?.focus({ preventScroll: true });
  });

  export function focus(): void {
    element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  const markOf = (cell: Cell, digit: Digit): string | undefined =>
    picture?.marks?.find((mark) => mark.cell === cell && mark.digit === digit)?.mark;

  const near = $derived(new Set(drawing || selected === null ? [] : neighbours(selected)));
  // Each is new only when it changes, so that a move wakes few of the 81 cells.
  const picture = $derived(drawing);
  const litDigit = $derived(drawing ? null : lit);
  const ghosts = $derived.by(steady(() => [pending, missed, drawing?.placed]));
  const glowing = $derived.by(steady(() => completed));
  const stop = $derived(onpick && (selected ?? 0));
  const chosen = $derived(onpick && selected);
</script>

{#snippet square(cell: Cell, { digit, given, notes, conflict }: Square)}
  {const shownNotes = $derived(digit ? NO_NOTES : (picture?.candidates?.[cell] ?? notes))}
  {const ghost = $derived(ghosts.find((one) => one?.cell === cell))}
  {const isFaulty = $derived(conflict || picture?.faulty?.includes(cell) === true)}
  {const isNear = $derived(near.has(cell))}
  {const isChosen = $derived(chosen === undefined ? undefined : cell === chosen)}
  {const isStop = $derived(cell === stop)}
  {const glows = $derived(glowing?.includes(cell))}
  <!-- svelte-ignore a11y_click_events_have_key_events -->
  <div
    role="gridcell"
    data-cell={cell}
    aria-selected={isChosen}
    tabindex={isStop ? 0 : -1}
    class={{
      violet: blockOf(cell) % 2 === 1,
      near: isNear,
      area: picture?.area?.includes(cell),
      framed: picture?.cells?.includes(cell),
      key: picture?.key?.includes(cell),
      faulty: isFaulty,
      completed: glows,
    }}
    onclick={() => onpick?.(cell)}
  >
    <span class="spoken">
      {describeCell(cell, { digit, given, notes: shownNotes, conflict: isFaulty })}
    </span>
    {#if ghost}
      {#key ghost}
        <span aria-hidden="true" class={["digit", "ghost", { missed: ghost === missed }]}>
          {ghost.digit}
        </span>
      {/key}
    {:else if digit}
      {const witness = $derived(picture?.witnesses?.includes(cell))}
      {const isLit = $derived(digit === litDigit)}
      <span aria-hidden="true" class={["digit", { given, witness, lit: isLit }]}>
        {digit}
      </span>
    {:else if shownNotes.length > 0}
      <span aria-hidden="true" class="notes">
        {#each shownNotes as note (note)}
          <span
            class={[markOf(cell, note), { lit: note === litDigit }]}
            style:grid-area="{Math.ceil(note / 3)} / {((note - 1) % 3) + 1}"
          >
            {note}
          </span>
        {/each}
      </span>
    {/if}
  </div>
{/snippet}

<div class="frame">
  <div
    class="grid"
    role="grid"
    aria-label={texts.grid}
    data-toggles={toggles || undefined}
    bind:this={element}
  >
    {#each NINE as row (row)}
      <div role="row">
        {#each squares.slice(row * 9, row * 9 + 9) as content, column (column)}
          {@render square(row * 9 + column, content)}
        {/each}
      </div>
    {/each}
  </div>
  <Overlay {drawing} {squares} />
</div>

<style>
  .frame {
    --side: min(100cqw - 8px, 100cqh - 2px);
    --cell: calc((var(--side) - 4px) / 9);
    position: relative;
    flex: none;
    width: var(--side);
    height: var(--side);
    overflow: hidden;
    border: 2px solid var(--ink-soft);
    border-radius: 7px;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    contain: strict;
  }
  .grid {
    display: grid;
    grid-template-rows: repeat(9, minmax(0, 1fr));
    height: 100%;
  }
  [role="row"] {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(9, minmax(0, 1fr));
    contain: size layout;
  }
  [role="gridcell"] {
    --block: var(--sudoku-a);
    position: relative;
    display: grid;
    place-items: center;
    background: var(--block);
    contain: size layout;
  }
  .grid [role="row"] > :focus-visible {
    outline: 3px solid var(--focus);
    outline-offset: -3px;
  }
  [role="gridcell"].violet {
    --block: var(--sudoku-b);
  }
  [role="gridcell"].near {
    background: color-mix(in srgb, var(--sudoku-ink) 14%, var(--block));
  }
  [role="gridcell"].area {
    background: color-mix(in srgb, var(--action) 14%, var(--action-soft));
  }
  [role="gridcell"].framed {
    box-shadow: inset 0 0 0 1.5px var(--action);
  }
  [role="gridcell"].key {
    box-shadow: inset 0 0 0 3px var(--action);
  }
  [role="gridcell"][aria-selected="true"] {
    background: var(--card);
    box-shadow: inset 0 0 0 2.5px var(--sudoku-ink);
  }
  [role="gridcell"].faulty {
    background: var(--danger-soft);
  }
  /* A folded corner, so that a fault shows without its colour. */
  .faulty::after {
    content: "";
    position: absolute;
    inset: 0 0 68% 68%;
    background: var(--danger);
    clip-path: polygon(0 0, 100% 0, 100% 100%);
  }
  .completed {
    animation: glow var(--calm) ease-out;
  }

  .digit {
    display: grid;
    place-items: center;
    width: 80%;
    height: 80%;
    border-radius: 50%;
    color: var(--sudoku-ink);
    font-size: calc(var(--cell) * 0.58);
    font-weight: 500;
  }
  .digit:not(.given) {
    animation: land var(--quick) ease-out;
  }
  .given {
    color: var(--ink);
    font-weight: 700;
  }
  :not([aria-selected="true"]) > .digit.lit {
    background: var(--card);
    box-shadow: 0 0 0 1.5px var(--sudoku-ink);
  }
  .witness {
    background: var(--action);
    color: var(--on-action);
  }
  .ghost {
    border: 1.5px dashed;
    color: var(--action);
    font-weight: 700;
  }
  .faulty .digit {
    color: var(--danger);
  }
  .digit.missed {
    border: 0;
    color: var(--danger);
    animation: shake var(--calm);
  }

  .notes {
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    width: 93%;
    height: 93%;
    color: var(--ink-soft);
    font-size: calc(var(--cell) * 0.28);
    font-weight: 600;
  }
  .notes span {
    display: grid;
    place-items: center;
    border-radius: 50%;
  }
  .notes .lit {
    background: var(--sudoku-ink);
    color: var(--card);
  }
  .true {
    background: var(--action);
    color: var(--on-action);
  }
  .false {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--action);
    color: var(--ink);
  }
  .notes .removed {
    border-radius: 2px;
    background: var(--danger-soft);
    box-shadow: 0 0 0 1px var(--danger);
    color: var(--danger);
    font-weight: 800;
  }
  .removed,
  .missed {
    position: relative;
  }
  .removed::after,
  .missed::after {
    content: "";
    position: absolute;
    inset: 50% -4% auto;
    border-top: max(1px, 0.08em) solid;
    opacity: 0.6;
    rotate: -45deg;
  }

  @keyframes land {
    from {
      scale: 1.4;
    }
  }
  @keyframes glow {
    30% {
      background: color-mix(in srgb, var(--action) 45%, var(--card));
    }
  }
  @keyframes shake {
    20%,
    60% {
      translate: -12% 0;
    }
    40%,
    80% {
      translate: 12% 0;
    }
  }
</style>
