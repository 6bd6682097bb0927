<!-- Draws a position and reports a move, made by taps, a drag or the keyboard. It holds no rule. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Move, Side, Square } from "$generated/chess";
  import { isGameKey } from "$lib/keys";
  import { ownsTouches } from "$lib/touch";
  import { words } from "../texts/words";
  import Arrows from "./Arrows.svelte";
  import { Drag } from "./drag.svelte";
  import { follower, origin, spotOf, squareAt, target, type Arrow, type Man } from "./geometry";
  import Men from "./Men.svelte";
  import Promotion from "./Promotion.svelte";

  interface Props {
    /** A FEN, or its first field. */
    placement: string;
    bottom?: Side;
    /** The board is played only while some move is legal. */
    legal?: readonly Move[];
    last?: Move | null;
    check?: Square | null;
    arrows?: readonly Arrow[];
    /** Turns the far side's pieces towards their player. */
    isFacing?: boolean;
    /** Nobody may study the position while the clocks are stopped. */
    isVeiled?: boolean;
    /** A move that is shown before it is played. */
    proposed?: Move;
    /** Shows this piece's moves until the player picks another. */
    shown?: Square;
    size?: string;
    onmove?: (move: Move) => void;
    /** A piece was sent where it may not go. */
    onstray?: (move: Move) => void;
    onpick?: () => void;
    /** For a board that is being set up, where a tap is no move. */
    onsquare?: (square: Square) => void;
  }

  let {
    placement,
    bottom = "white",
    legal = [],
    last,
    check,
    arrows = [],
    isFacing = false,
    isVeiled = false,
    proposed,
    shown,
    size = "100cqmin",
    onmove,
    onstray,
    onpick,
    onsquare,
  }: Props = $props();

  const LINE = [0, 1, 2, 3, 4, 5, 6, 7];
  const STEPS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  let grid: HTMLElement;
  let cursor = $state<Square>("e2");
  const follow = follower();
  const men = $derived(follow(placement));
  const bySquare = $derived(new Map(isVeiled ? [] : men.map((man) => [man.square, man])));
  const manOn = (square: Square): Man | undefined => bySquare.get(square);
  const mover = $derived(legal[0] && manOn(origin(legal[0]))?.side);
  const isPlayable = $derived(mover !== undefined || onsquare !== undefined);
  /** Changes whenever what was begun on the board no longer holds. */
  const scene = $derived(`${placement} ${mover}`);

  let picked = $derived(scene ? shown : undefined);
  let promotions = $state.raw<Move[]>([]);
  const moved = $derived(proposed ?? promotions[0]?.slice(0, 4));
  const targets = $derived(legal.filter((move) => origin(move) === picked).map(target));
  const isOwn = (square: Square): boolean => mover !== undefined && manOn(square)?.side === mover;

  const drag = new Drag({
    grip(spot) {
      const square = squareAt(spot, bottom);
      return square && isOwn(square) ? square : undefined;
    },
    lift: pick,
    drop(from, spot) {
      const to = squareAt(spot, bottom);
      if (to && to !== from) send(from, to);
    },
  });

  /** What sets the few marked squares apart, so that the others have nothing to work out. */
  const marks = $derived.by(() => {
    const marks: Partial<Record<Square, string>> = {};
    const mark = (name: string, ...squares: (Square | null | undefined)[]): void => {
      for (const square of squares) if (square) marks[square] = `${marks[square] ?? ""} ${name}`;
    };
    if (last) mark("last", origin(last), target(last));
    if (moved) mark("picked", origin(moved), target(moved));
    else mark("check", check);
    mark("picked", picked);
    mark("target", ...targets);
    mark("under", drag.held && squareAt(drag.held.spot, bottom));
    return marks;
  });

  $effect(() => {
    void scene;
    drag.cancel();
    promotions = [];
  });

  function pick(square: Square): void {
    picked = square;
    onpick?.();
  }

  function send(from: Square, to: Square): void {
    const moves = legal.filter((move) => move.startsWith(from + to));
    picked = undefined;
    if (moves.length > 1) promotions = moves;
    else if (moves[0]) onmove?.(moves[0]);
    else onstray?.(from + to);
  }

  function promote(move: Move): void {
    promotions = [];
    onmove?.(move);
  }

  function tap(square: Square, event: MouseEvent): void {
    cursor = square;
    if (drag.hasDragged && event.detail > 0) return;
    if (onsquare) onsquare(square);
    else if (square === picked) picked = shown;
    else if (isOwn(square)) pick(square);
    else if (picked) send(picked, square);
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    if (event.key === "Escape") picked = undefined;
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const { x, y } = spotOf(cursor, bottom);
    cursor = squareAt({ x: x + step[0], y: y + step[1] }, bottom) ?? cursor;
    await tick();
    grid.querySelector<HTMLElement>(`[data-square="${cursor}"]`)?.focus();
  }

  /** An arrow pressed anywhere reaches a board that can be played, with no Tab first. */
  function onWindowKey(event: KeyboardEvent): void {
    if (isPlayable && isGameKey(event)) void onkeydown(event);
  }

  function describe(square: Square, man: Man | undefined, marked: string): string {
    const notes = [
      man && words.man(man.side, man.role),
      marked.includes("check") && words.inCheck,
      marked.includes("target") && (man ? words.canTake : words.canGo),
    ];
    return [square, ...notes].filter(Boolean).join(", ");
  }
</script>

<svelte:window onkeydown={onWindowKey} />

<div class="board" style:--size={size}>
  <div
    class={["grid", { playable: isPlayable }]}
    role="grid"
    aria-label={words.board}
    tabindex="-1"
    bind:this={grid}
    {onkeydown}
    onpointerdown={drag.down}
    onpointermove={drag.move}
    onpointerup={drag.up}
    onpointercancel={drag.cancel}
    {@attach isPlayable && ownsTouches}
  >
    {#each LINE as y (y)}
      <div role="row">
        {#each LINE as x (x)}
          {const square = $derived(squareAt({ x, y }, bottom) ?? "")}
          {const man = $derived(manOn(square))}
          {const marked = $derived(marks[square] ?? "")}
          {const hasCursor = $derived(square === cursor)}
          <button
            type="button"
            role="gridcell"
            class={[marked, { dark: (x + y) % 2 === 1, occupied: man }]}
            aria-label={describe(square, man, marked)}
            aria-selected={marked.includes("picked") && square === picked}
            tabindex={hasCursor ? 0 : -1}
            data-square={square}
            data-rank={x === 0 ? square[1] : undefined}
            data-file={y === 7 ? square[0] : undefined}
            onclick={(event) => tap(square, event)}
          >
            <span></span>
          </button>
        {/each}
      </div>
    {/each}
  </div>
  {#if !isVeiled}
    {#key bottom}<Men {men} {bottom} {isFacing} proposed={moved} held={drag.held} />{/key}
    <Arrows {arrows} {bottom} />
  {/if}
</div>

{#if promotions.length > 0 && mover}
  <Promotion side={mover} moves={promotions} onpick={promote} onclose={() => (promotions = [])} />
{/if}

<style>
  .board {
    position: relative;
    flex: none;
    align-self: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    contain: strict;
    border-radius: 4px;
  }
  .grid {
    display: grid;
    grid-template-rows: repeat(8, 1fr);
    height: 100%;
  }
  .playable {
    touch-action: none;
  }
  [role="row"] {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
    contain: strict;
  }
  button {
    position: relative;
    background-color: var(--chess-light);
    color: var(--chess-outline);
    font: 700 calc(var(--size) / 38) / 1 var(--text);
    cursor: default;
    contain: size layout;
  }
  .playable button {
    cursor: pointer;
  }
  button:focus-visible {
    outline: 3px solid var(--chess-outline);
    outline-offset: -3px;
  }
  .dark {
    background-color: var(--chess-dark);
  }
  [data-rank]::before,
  [data-file]::after {
    position: absolute;
    inset: 2px auto auto 2px;
    content: attr(data-rank);
  }
  [data-file]::after {
    inset: auto 2px 1px auto;
    content: attr(data-file);
  }
  .last {
    background-image: linear-gradient(var(--chess-last), var(--chess-last));
    box-shadow: inset 0 0 0 1.5px var(--chess-better);
  }
  .picked {
    background: var(--chess-picked);
    box-shadow: inset 0 0 0 1.5px var(--chess-outline);
  }
  .check {
    background-image: radial-gradient(circle closest-side, var(--chess-check) 92%, transparent);
  }
  .target span {
    position: absolute;
    inset: 33%;
    border-radius: 50%;
    background: var(--chess-target);
    box-shadow: 0 0 0 1.5px var(--chess-white);
  }
  .target.occupied span,
  .target.under span {
    inset: 4%;
    border-radius: 22%;
  }
</style>
