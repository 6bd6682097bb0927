<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";

  let { text, isHint, onclick }: { text: string; isHint: boolean; onclick: () => void } = $props();
</script>

<button class={{ isHint }} {onclick}>
  {#if isHint}<Lightbulb size={18} />{/if}
  <span>
    {#each text.split(/(\b[A-Z]{2,}\b)/) as part, index (index)}
      {#if index % 2}<b>{part}</b>{:else}{part}{/if}
    {/each}
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    width: 100%;
    height: 42px;
    padding: 0 10px;
    overflow: hidden;
    border-radius: 12px;
    color: var(--ink-soft);
    font-size: min(0.9rem, 17px);
    line-height: 1.2;
    outline-offset: -3px;
  }
  b {
    color: var(--ink);
  }
  .isHint {
    color: var(--action);
    font-weight: 650;
  }
</style>
