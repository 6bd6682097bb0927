<!-- A grid within a page that scrolls. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Grid from "./Grid.svelte";

  let { width = 420, ...grid }: ComponentProps<typeof Grid> & { width?: number } = $props();
</script>

<div style:max-width="{width}px" aria-hidden="true" inert><Grid {...grid} /></div>

<style>
  div {
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 1;
    margin-inline: auto;
    container-type: size;
  }
</style>
