<!-- The buttons under the thumb: tools, or one or two large ones, at the same height. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div class="bar">{@render children()}</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    min-height: 60px;
    padding: 0 10px 6px;
  }
  .bar > :global(button) {
    flex: 1 1 0;
  }
  @media (min-height: 700px) {
    .bar {
      margin-bottom: 10px;
    }
  }
</style>
