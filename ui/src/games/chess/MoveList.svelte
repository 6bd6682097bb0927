<!-- The moves, on one line or, where there is room, in two columns. A tap shows the position after that move. -->
<script lang="ts">
  import type { Grade, Ply } from "$generated/chess";
  import { notation, numbered } from "./game";
  import { words } from "./texts/words";

  interface Props {
    plies: readonly Ply[];
    /** How many plies the board shows. */
    shown: number;
    grades?: readonly Grade[];
  }

  let { plies, shown = $bindable(), grades = [] }: Props = $props();

  let line: HTMLElement;

  $effect(() => {
    const current = line.children[Math.max(0, shown - 1)];
    if (!(current instanceof HTMLElement)) return;
    // Measuring any sooner would lay the page out twice.
    const frame = requestAnimationFrame(() => {
      line.scrollLeft = current.offsetLeft + (current.offsetWidth - line.clientWidth) / 2;
      line.scrollTop = current.offsetTop + (current.offsetHeight - line.clientHeight) / 2;
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<ol aria-label={words.moves} bind:this={line}>
  {#each plies as ply, at (at)}
    <li class={ply.side}>
      <button
        type="button"
        aria-current={shown === at + 1}
        tabindex={Math.max(shown, 1) === at + 1 ? 0 : -1}
        onclick={() => (shown = at + 1)}
      >
        {ply.side === "white" || at === 0 ? numbered(ply) : notation(ply.played)}{words.signs[
          grades[at] ?? "good"
        ]}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: flex;
    height: 32px;
    padding: 0 8px;
    overflow: auto hidden;
    contain: strict;
    list-style: none;
    scrollbar-width: none;
  }
  button {
    min-width: 36px;
    height: 100%;
    padding: 0 7px;
    border-radius: var(--radius-small);
    outline-offset: -3px;
    color: var(--ink-soft);
    font-size: min(0.88rem, 19px);
    white-space: nowrap;
  }
  [aria-current="true"] {
    background: var(--well);
    color: var(--ink);
    font-weight: 700;
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 560px) {
    ol {
      display: grid;
      grid-template-columns: 1fr 1fr;
      grid-auto-rows: 32px;
      height: calc(100vh - 380px);
      margin-top: 8px;
      overflow: hidden auto;
      scrollbar-width: thin;
    }
    .black {
      grid-column: 2;
    }
    button {
      width: 100%;
      font-size: min(1rem, 21px);
      text-align: start;
    }
  }
</style>
