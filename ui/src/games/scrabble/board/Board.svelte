<!-- The board, as wide as its size container allows. It draws what it is given. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Board, Kit, Laid, Square, TileSet } from "$generated/scrabble";
  import { WHOLE, type Camera } from "./camera";
  import Cell from "./Cell.svelte";
  import { columnName, faceAt, LINES, rowName, SIDE, type Cursor } from "./grid";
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
  const laidFaces = $derived(new Map(laid.map(({ square, face }) => [square, face])));
  const shift = (origin: number) => `${(-100 * origin) / SIDE}%`;

  function lookOf(square: Square): Look {
    if (laidFaces.has(square)) return laidLook;
    return last.includes(square) ? "last" : "plain";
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
          <div class="row" role="row">
            {#each LINES as column (column)}
              {const square = $derived(row * SIDE + column)}
              <Cell
                id="{id}-{square}"
                {square}
                {kit}
                {set}
                face={laidFaces.get(square) ?? faceAt(board, square)}
                look={lookOf(square)}
                isPicked={picked === square}
                isLifted={lifted === square}
                isMarked={marked.includes(square)}
                arrow={cursor?.square === square ? cursor.direction : null}
              />
            {/each}
          </div>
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
  .row {
    display: grid;
    grid-template-columns: repeat(15, var(--unit));
    place-items: center;
    height: var(--unit);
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
