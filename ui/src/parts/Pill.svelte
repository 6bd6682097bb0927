<!-- A small figure in a game's header: tiles in the bag, the grid's number. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Icon as IconType } from "./icon";

  interface Props {
    Icon?: IconType;
    /** What a screen reader says for a pill that is a button. */
    label?: string;
    onclick?: () => void;
    children: Snippet;
  }

  let { Icon, label, onclick, children }: Props = $props();
</script>

{#snippet pill()}
  <span>
    {#if Icon}<Icon size={16} />{/if}{@render children()}
  </span>
{/snippet}

{#if onclick}<button aria-label={label} {onclick}>
    {@render pill()}
  </button>{:else}{@render pill()}{/if}

<style>
  button {
    flex: none;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: 14px;
  }
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 5px;
    padding: 5px 11px;
    border: 1px solid var(--line);
    border-radius: 99px;
    background: var(--card);
    font-size: min(0.875rem, max(15px, 4.4vw), 20px);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    vertical-align: middle;
  }
</style>
