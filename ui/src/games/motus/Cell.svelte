<!-- One letter, `--cell` wide: a red square if placed, a yellow circle if misplaced. -->
<script lang="ts">
  import type { Mark } from "$generated/motus";

  interface Props {
    letter: string;
    look?: Mark | "hint" | "bonus" | "faulty";
    hasCursor?: boolean;
    /** Holds the mark back that long. */
    delayMs?: number;
  }

  let { letter, look, hasCursor = false, delayMs }: Props = $props();
</script>

<span
  class={[look, { hasCursor, revealing: delayMs !== undefined }]}
  style:--delay="{delayMs ?? 0}ms"
  aria-hidden="true"
>
  {letter}
</span>

<style>
  span {
    position: relative;
    z-index: 0;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--cell);
    height: var(--cell-height, var(--cell));
    border-radius: calc(var(--cell) * 0.14);
    background: var(--motus-cell);
    color: var(--motus-ink);
    font: 750 calc(var(--cell) * 0.54) / 1 var(--text);
  }
  .placed::before,
  .misplaced::before {
    content: "";
    position: absolute;
    inset: 0;
    z-index: -1;
    border-radius: inherit;
    background: var(--motus-placed);
  }
  .misplaced {
    color: var(--tile-ink);
  }
  .misplaced::before {
    width: 92%;
    aspect-ratio: 1;
    margin: auto;
    border-radius: 50%;
    background: var(--motus-present);
  }
  .hint {
    color: var(--motus-hint);
    font-weight: 500;
  }
  .bonus {
    color: var(--motus-bonus);
    text-decoration: underline;
    animation: pop var(--calm);
  }
  .faulty {
    background: var(--player-none);
    text-decoration: line-through;
  }
  .hasCursor {
    z-index: 1;
    box-shadow:
      inset 0 0 0 2px var(--motus-ink),
      0 0 0 2px var(--ink);
  }
  .revealing {
    animation: turn var(--quick) var(--delay) backwards;
  }
  .revealing::before {
    animation: pop var(--quick) var(--delay) backwards;
  }
  @keyframes turn {
    from {
      color: var(--motus-ink);
    }
    50% {
      transform: scaleY(0.8);
    }
  }
  @keyframes pop {
    from {
      opacity: 0;
      transform: scale(0.4);
    }
  }
</style>
