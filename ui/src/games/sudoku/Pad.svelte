<!-- The digit keys: one row, or two where the screen is tall enough for larger ones. -->
<script lang="ts">
  import type { Digit } from "$generated/sudoku";
  import { DIGITS } from "./geometry";
  import { texts } from "./texts/texts";

  interface Props {
    /** How many of each digit remain, from 1. */
    remaining?: number[];
    /** The others are drawn flat. */
    allowed?: Digit[];
    /** The digit in hand; left out where keys act at once. */
    held?: Digit | null;
    writesNotes?: boolean;
    onpress: (digit: Digit) => void;
  }

  let { remaining, allowed, held, writesNotes = false, onpress }: Props = $props();
</script>

<div class={{ writesNotes }} role="group" aria-label={texts.digits}>
  {#each DIGITS as digit (digit)}
    {const left = $derived(remaining?.[digit - 1])}
    <button
      type="button"
      class={{ isIdle: left === 0 || allowed?.includes(digit) === false }}
      aria-pressed={held === undefined ? undefined : held === digit}
      data-toggles={writesNotes || undefined}
      onclick={() => onpress(digit)}
    >
      <span class="spoken">{left === undefined ? digit : texts.digitLeft(digit, left)}</span>
      <span class="figure" aria-hidden="true">{digit}</span>
      {#if left !== undefined}<span class="left" aria-hidden="true">{left || "·"}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 3px;
  }
  button {
    position: relative;
    display: grid;
    flex: 1 1 0;
    place-content: center;
    min-width: 0;
    height: 52px;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--card);
    box-shadow: 0 2px 0 var(--line);
    color: var(--sudoku-ink);
    line-height: 1;
    transition: transform var(--quick);
  }
  button:active {
    transform: translateY(2px);
  }
  .figure {
    font-size: 25px;
    font-weight: 700;
  }
  .left {
    margin-top: 2px;
    color: var(--ink-soft);
    font-size: 11px;
  }
  .writesNotes button {
    border: 1px dashed var(--outline);
    color: var(--ink-soft);
  }
  .writesNotes .figure {
    font-size: 19px;
    line-height: 25px;
  }
  button.isIdle {
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
  }
  .isIdle .figure {
    font-weight: 400;
  }
  div button[aria-pressed="true"] {
    background: var(--sudoku-ink);
  }
  [aria-pressed="true"] span {
    color: var(--card);
  }
  @media (min-height: 720px) {
    div {
      flex-wrap: wrap;
      gap: 7px 6px;
    }
    button {
      flex: 0 0 calc((100% - 25px) / 5);
    }
  }
</style>
