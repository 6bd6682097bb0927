<!-- A line or two under the board. It keeps its height, so that the board stays still. -->
<script lang="ts">
  let { title, text, lines = 2 }: { title?: string; text?: string; lines?: number } = $props();
</script>

<div aria-live="polite" style:--lines={lines}>
  <p>
    {#if title}<strong>{title}</strong>{/if}
    {text}
  </p>
</div>

<style>
  div {
    display: grid;
    align-content: safe center;
    height: calc(var(--lines) * 1.25em + 4px);
    overflow-y: auto;
    padding: 0 14px;
    font-size: calc(0.9 * var(--text-size));
    line-height: 1.25;
    text-align: center;
  }
  @media (min-height: 700px) {
    div {
      margin-bottom: 12px;
      font-size: calc(1.02 * var(--text-size));
    }
  }
</style>
