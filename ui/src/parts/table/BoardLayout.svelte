<!-- A board that takes the room left: above the controls when upright, beside them when wide. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { keepsFocus } from "$lib/focus";

  interface Props {
    header: Snippet;
    top?: Snippet;
    /** Drawn in a size container: a square board is `100cqmin` wide. */
    board: Snippet;
    controls: Snippet;
  }

  let { header, top, board, controls }: Props = $props();
</script>

<main {@attach keepsFocus}>
  <div class="header">{@render header()}</div>
  <div class="top">{@render top?.()}</div>
  <div class="board">{@render board()}</div>
  <div class="controls">{@render controls()}</div>
</main>

<style>
  /* It scrolls only when very large text leaves the board no room. */
  main {
    --text-size: min(1rem, max(21px, 3.4vh));
    position: relative;
    display: grid;
    flex: 1;
    grid-template: "header" auto "top" auto "board" minmax(190px, 1fr) "controls" auto / minmax(
        0,
        1fr
      );
    width: 100%;
    max-width: 820px;
    min-height: 0;
    margin-inline: auto;
    overflow: hidden auto;
    overscroll-behavior: none;
    font-size: var(--text-size);
    animation: appear var(--quick);
  }
  .header {
    grid-area: header;
  }
  .top {
    grid-area: top;
  }
  .board {
    position: relative;
    display: flex;
    grid-area: board;
    justify-content: center;
    align-items: start;
    container-type: size;
  }
  .controls {
    display: grid;
    grid-area: controls;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
  }
  @media (min-aspect-ratio: 6/5) {
    main {
      grid-template:
        "board header" auto "board top" auto "board controls" 1fr / minmax(0, 100vh)
        clamp(288px, 100vw - 100vh - 8px, 440px);
      justify-content: center;
      column-gap: 8px;
      max-width: none;
    }
    .board {
      align-items: center;
      margin: min(12px, 1vh);
    }
  }
</style>
