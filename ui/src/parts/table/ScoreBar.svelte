<script lang="ts" generics="T extends GameTypes">
  import type { Snippet } from "svelte";
  import type { Seat } from "$generated/api";
  import type { GameTypes } from "$games/registry";
  import type { Session } from "$lib/session.svelte";
  import Avatar from "../Avatar.svelte";
  import CountUp from "./CountUp.svelte";
  import { texts } from "./texts";

  /** `figure` replaces the score: a mark, a clock. */
  let { session, figure }: { session: Session<T>; figure?: Snippet<[Seat]> } = $props();

  const seats = $derived(session.table.seats);
  const thinker = $derived(session.phase.kind === "bot" ? session.phase.seat : undefined);
  /** Where several seats are awaited, the one that the next action will count for. */
  const actor = $derived.by(() => {
    const { phase, viewer } = session.table;
    if ("next" in phase) return phase.next;
    return phase.kind === "turn" ? viewer : (thinker ?? seats.findIndex((row) => row.awaited));
  });
</script>

<ul class={{ crowded: seats.length > 2 }} aria-label={texts.scores}>
  {#each seats as row, seat (seat)}
    <li class={{ awaited: seat === actor, thinking: seat === thinker }}>
      <Avatar {...row} size={seats.length > 2 ? 20 : 28} />
      <span class="name clipped">{session.nameOf(seat)}</span>
      <span class="figure">
        {#if figure}{@render figure(seat)}{:else}<CountUp value={row.score} />{/if}
      </span>
      {#if seat === actor}<span class="spoken">
          {seat === thinker ? texts.thinking : texts.toPlay}
        </span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: 6px;
    padding: 0 8px;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 7px;
    min-width: 0;
    min-height: 42px;
    padding: 0 9px 0 6px;
    border: 2px solid transparent;
    border-radius: 14px;
    transition:
      border-color var(--calm),
      background-color var(--calm);
  }
  .awaited {
    border-color: var(--action);
    background: var(--card);
  }
  .thinking {
    animation: think 0.7s ease-in-out infinite alternate;
  }
  .name {
    flex: 1;
    font-size: min(0.94rem, 4.8vw, 22px);
  }
  .figure {
    display: flex;
    font: 700 min(1.35rem, 7vw, 28px) / 1 var(--display);
  }
  .crowded {
    gap: 2px;
  }
  .crowded li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 4px;
    align-content: center;
    padding: 0 4px;
  }
  .crowded .name {
    grid-area: 1 / 1 / 2 / 3;
    font-size: min(0.75rem, 16px);
    line-height: 1.2;
  }
  .crowded .figure {
    font-size: min(1.1rem, 22px);
  }
  @keyframes think {
    to {
      border-color: var(--line);
    }
  }
</style>
