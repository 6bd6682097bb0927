<!-- The board, as wide as its size container allows. It draws what it is given. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Board, Kit, Laid, Square, TileSet } from "$generated/scrabble";
  import { steady } from "$lib/unchanged";
  import { WHOLE, type Camera } from "./camera";
  import type { Marks } from "./Cell.svelte";
  import { columnName, columnOf, LINES, rowName, rowOf, SIDE, type Cursor } from "./grid";
  import Line from "./Line.svelte";
  import { texts } from "./texts";
  import type { Look } from "./Tile.svelte";

  interface Props {
    board: Board;
    kit: Kit;
    set: TileSet;
    /** The squares of the last play. */
    last?: Square[];
    /** Tiles that are not part of `board`: being laid, or suggested. */
    laid?: Laid[];
    laidLook?: Look;
    /** Squares that a hint points at. */
    marked?: Square[];
    picked?: Square | null;
    /** The square of a tile that is being dragged away. */
    lifted?: Square | null;
    cursor?: Cursor | null;
    camera?: Camera;
    /** Fingers are moving the camera, so it follows at once. */
    isHeld?: boolean;
    /** The element through which the camera looks. */
    lens?: HTMLElement;
    /** For a board that is only read. The play screen follows pointers by itself. */
    onsquare?: (square: Square) => void;
    /** Drawn over the squares, where `--unit` is the side of one. */
    children?: Snippet;
  }

  let {
    board,
    kit,
    set,
    last = [],
    laid = [],
    laidLook = "new",
    marked = [],
    picked = null,
    lifted = null,
    cursor = null,
    camera = WHOLE,
    isHeld = false,
    lens = $bindable(),
    onsquare,
    children,
  }: Props = $props();

  const id = $props.id();
  const shift = (origin: number) => `${(-100 * origin) / SIDE}%`;

  // Read straight from a view, these would wake every cell at each move.
  const sameKit = $derived(kit);
  const sameSet = $derived(set);
  const marks = $derived.by(steady(marksByRow));

  function marksByRow(): Partial<Record<number, Record<number, Marks>>> {
    const rows: Partial<Record<number, Record<number, Marks>>> = {};
    const mark = (square: Square | null, marks: Marks): void => {
      if (square === null) return;
      const row = (rows[rowOf(square)] ??= {});
      row[columnOf(square)] = { ...row[columnOf(square)], ...marks };
    };
    for (const square of last) mark(square, { look: "last" });
    for (const { square, face } of laid) mark(square, { face, look: laidLook });
    for (const square of marked) mark(square, { isMarked: true });
    mark(picked, { isPicked: true });
    mark(lifted, { isLifted: true });
    if (cursor) mark(cursor.square, { arrow: cursor.direction });
    return rows;
  }

  function onclick({ target }: MouseEvent): void {
    const cell = target instanceof Element ? target.closest<HTMLElement>("[data-square]") : null;
    if (cell) onsquare?.(Number(cell.dataset.square));
  }
</script>

<div class={["frame", { isHeld }]}>
  <div class="ruler columns" aria-hidden="true">
    <div style:transform="scale({camera.scale}, 1) translateX({shift(camera.x)})">
      {#each LINES as line (line)}
        <span style:scale="{1 / camera.scale} 1">{columnName(line, set)}</span>
      {/each}
    </div>
  </div>
  <div class="ruler rows-of" aria-hidden="true">
    <div style:transform="scale(1, {camera.scale}) translateY({shift(camera.y)})">
      {#each LINES as line (line)}
        <span style:scale="1 {1 / camera.scale}">{rowName(line, set)}</span>
      {/each}
    </div>
  </div>
  <div class="lens" bind:this={lens}>
    <div
      class="cloth"
      style:transform="scale({camera.scale}) translate({shift(camera.x)}, {shift(camera.y)})"
    >
      <!-- svelte-ignore a11y_click_events_have_key_events -->
      <div
        class="grid"
        role="grid"
        tabindex="0"
        aria-label={texts.board}
        aria-activedescendant={cursor ? `${id}-${cursor.square}` : undefined}
        {onclick}
      >
        {#each LINES as row (row)}
          {const letters = $derived(board[row])}
          {const own = $derived(marks[row])}
          <Line {id} {row} {letters} marks={own} kit={sameKit} set={sameSet} />
        {/each}
      </div>
      {@render children?.()}
    </div>
  </div>
</div>

<style>
  .frame {
    --ruler: 0px;
    --rim: 1px;
    --unit: calc((100cqmin - var(--ruler) - 2 * var(--rim)) / 15);
    --size: calc(var(--unit) * 0.94);
    display: grid;
    grid-template: ". columns" var(--ruler) "rows lens" 1fr / var(--ruler) 1fr;
    flex: none;
    width: 100cqmin;
    height: 100cqmin;
    padding: var(--rim);
    border-radius: 4px;
    background: var(--felt);
  }
  .frame:has(.grid:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: -1px;
  }
  .lens {
    grid-area: lens;
    min-width: 0;
    min-height: 0;
    overflow: clip;
    contain: strict;
  }
  .cloth,
  .ruler div {
    position: relative;
    height: 100%;
    transform-origin: 0 0;
    transition: transform var(--calm) ease-out;
  }
  .isHeld .cloth,
  .isHeld .ruler div {
    transition: none;
  }
  .grid {
    outline: none;
  }
  .ruler {
    display: none;
    overflow: clip;
    color: var(--on-felt-soft);
    font-size: 11px;
    font-weight: 650;
  }
  .ruler div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-rows: 1fr;
    place-items: center;
  }
  .columns {
    grid-area: columns;
  }
  .columns div {
    grid-auto-flow: column;
  }
  .rows-of {
    grid-area: rows;
  }
  @container (min-width: 480px) and (min-height: 480px) {
    .frame {
      --ruler: 16px;
      --rim: 5px;
      border-radius: 12px;
    }
    .ruler {
      display: block;
    }
  }
</style>
