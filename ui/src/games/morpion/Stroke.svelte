<!-- A cross or a circle, as a pen would draw it. -->
<script lang="ts">
  import type { Mark } from "$generated/morpion";

  interface Props {
    mark: Mark;
    size?: string;
    /** Draws it before the player's eyes. */
    isFresh?: boolean;
  }

  let { mark, size = "100%", isFresh = false }: Props = $props();
</script>

<svg
  class={[mark, { isFresh }]}
  viewBox="0 0 100 100"
  width={size}
  height={size}
  aria-hidden="true"
>
  {#if mark === "x"}
    <path d="M26 25Q48 49 75 75" pathLength="1" />
    <path d="M74 25Q50 47 25 75" pathLength="1" />
  {:else}
    <path d="M50 22a28 28 0 1 0 0 56a28 28 0 1 0 0-56" pathLength="1" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    fill: none;
    stroke: var(--morpion-x);
    stroke-width: 10;
    stroke-linecap: round;
  }
  .o {
    stroke: var(--morpion-o);
  }
  .isFresh path {
    stroke-dasharray: 1 2;
    animation: draw 240ms ease-out backwards;
  }
  .isFresh.x path {
    animation-duration: 120ms;
  }
  .isFresh path + path {
    animation-delay: 120ms;
  }
  @keyframes draw {
    from {
      stroke-dashoffset: 1.05;
    }
  }
</style>
