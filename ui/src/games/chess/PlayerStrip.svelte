<!-- One side's player, the pieces they have taken and their clock. -->
<script lang="ts">
  import type { Role, Side, Types } from "$generated/chess";
  import { duration, list } from "$lib/language";
  import type { Session } from "$lib/session.svelte";
  import Avatar from "$parts/Avatar.svelte";
  import Piece from "./board/Piece.svelte";
  import { diagramAfter, nameOf, other, seatOf } from "./game";
  import { texts } from "./texts/play";
  import { words } from "./texts/words";

  interface Props {
    session: Session<Types>;
    side: Side;
    /** How far into the game the board is. */
    plies: number;
    isUpsideDown?: boolean;
  }

  let { session, side, plies, isUpsideDown = false }: Props = $props();

  const ORDER: Role[] = ["queen", "rook", "bishop", "knight", "pawn"];
  const URGENT_MS = 20_000;

  const view = $derived(session.view);
  const seat = $derived(session.table.seats[seatOf(side)]);
  const taken = $derived(
    view.plies
      .slice(0, plies)
      .flatMap((ply) => (ply.side === side ? (ply.played.captured ?? []) : []))
      .sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b)),
  );
  const lead = $derived(diagramAfter(view, plies).lead * (side === "white" ? 1 : -1));
  const millis = $derived(
    seat?.awaited && session.table.clock ? session.clock.millis : view.left_ms?.[side],
  );
</script>

<div class={["strip", { awaited: seat?.awaited, isUpsideDown }]} data-side={side}>
  {#if seat}<Avatar {...seat} size={24} />{/if}
  <span class="name clipped">{nameOf(session.table, side)}</span>
  <span class="spoken">{words.sides[side]}</span>
  {#if taken.length > 0}
    <span
      class="taken"
      role="img"
      aria-label={texts.taken(list(taken.map((role) => words.roles[role])))}
    >
      {#each taken as role, at (at)}
        <span class={{ stacked: role === taken[at - 1] }}>
          <Piece side={other(side)} {role} size="18px" />
        </span>
      {/each}
    </span>
  {/if}
  {#if lead > 0}<span class="lead">+{lead}</span>{/if}
  {#if millis !== undefined}
    <span class={["clock", { urgent: millis < URGENT_MS }]} role="timer">
      {duration(Math.ceil(millis / 1000))}
    </span>
  {/if}
</div>

<style>
  .strip {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 32px;
    margin: 2px 4px;
    padding: 0 4px 0 2px;
    border: 2px solid transparent;
    border-radius: 16px;
    font-size: min(0.94rem, 18px);
    transition: border-color var(--calm);
  }
  .awaited {
    border-color: var(--action);
    background: var(--card);
  }
  .isUpsideDown {
    rotate: 180deg;
  }
  .name {
    min-width: 2em;
    font-weight: 600;
  }
  .taken {
    display: flex;
    padding: 1px 6px 1px 2px;
    border-radius: 10px;
    background: var(--chess-light);
  }
  .taken span {
    margin-right: -4px;
  }
  .stacked {
    margin-left: -9px;
  }
  .lead {
    color: var(--ink-soft);
    font-size: 0.85em;
  }
  .clock {
    margin-left: auto;
    padding: 0 6px;
    border-radius: 11px;
    font-size: 1.25em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  .urgent {
    background: var(--danger);
    color: var(--on-danger);
  }
</style>
