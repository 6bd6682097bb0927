<!-- The buttons under the thumb: tools, or one or two large ones, at the same height. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    min-height: 60px;
    padding: 0 10px 6px;
  }
  div > :global(*) {
    flex: 1 1 0;
  }
  @media (min-height: 700px) {
    div {
      margin-bottom: 10px;
    }
  }
</style>
