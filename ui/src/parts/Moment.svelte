<!-- A short burst for a good moment. Taps go through it, and reduced motion leaves only its word. -->
<script lang="ts">
  import { onMount } from "svelte";

  let { word, ondone }: { word?: string; ondone: () => void } = $props();

  const MILLIS = 1300;
  const PIECES = 24;
  const COLOURS = ["word-triple", "word-double", "letter-triple", "tile-mark", "tile-valid"];

  onMount(() => {
    const timer = setTimeout(ondone, MILLIS);
    return () => clearTimeout(timer);
  });
</script>

<div class="moment" aria-hidden="true" style:--millis="{MILLIS}ms">
  {#each { length: PIECES }, piece}
    <i
      style:--angle="{(piece * 360) / PIECES}deg"
      style:--reach="{24 + ((piece * 7) % 5) * 6}vmin"
      style:background="var(--{COLOURS[piece % COLOURS.length]})"
    ></i>
  {/each}
  {#if word}<b>{word}</b>{/if}
</div>

<style>
  .moment {
    position: fixed;
    inset: 0 0 25%;
    z-index: 20;
    display: grid;
    place-items: center;
    contain: strict;
    pointer-events: none;
  }
  .moment > * {
    grid-area: 1 / 1;
  }
  i {
    width: 8px;
    height: 14px;
    border-radius: 3px;
    opacity: 0;
    animation: burst var(--millis) cubic-bezier(0.1, 0.8, 0.3, 1);
  }
  b {
    z-index: 1;
    padding: 8px 20px;
    border-radius: 14px;
    background: var(--tile);
    box-shadow: 0 3px 0 var(--tile-edge);
    color: var(--tile-ink);
    font: 650 30px / 1.2 var(--display);
    animation: rise var(--calm) ease-out;
  }
  @keyframes burst {
    from {
      transform: rotate(var(--angle));
    }
    from,
    70% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--angle)) translateY(var(--reach)) rotate(200deg);
    }
  }
</style>
