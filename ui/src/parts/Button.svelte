<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { DOUBLE_TAP_MS } from "$lib/secondTap";
  import type { Icon as IconType } from "./icon";

  interface Props extends HTMLButtonAttributes {
    look?: "primary" | "secondary" | "quiet" | "danger" | "tile";
    Icon?: IconType;
    /** For a button that may appear by itself under a moving finger: it waits a moment. */
    guarded?: boolean;
    children: Snippet;
  }

  let { look = "secondary", Icon, guarded = false, onclick, children, ...rest }: Props = $props();

  let isSettled = $state(false);
  const isArmed = $derived(isSettled || !guarded);

  onMount(() => {
    if (!guarded) return;
    const timer = setTimeout(() => (isSettled = true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  });
</script>

<button
  type="button"
  class={look}
  aria-disabled={isArmed ? undefined : true}
  onclick={(event) => isArmed && onclick?.(event)}
  onkeydown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
  {...rest}
>
  {#if Icon}<Icon size={20} />{/if}
  <span>{@render children()}</span>
</button>

<style>
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    max-width: 100%;
    min-height: var(--touch);
    padding: 6px 14px;
    border: 1.5px solid transparent;
    border-radius: 14px;
    font-weight: 650;
    line-height: 1.15;
    transition:
      transform var(--quick),
      background-color var(--quick),
      opacity var(--quick);
  }
  span {
    min-width: 0;
  }
  button:active:enabled {
    transform: scale(0.97);
  }
  .primary {
    background: var(--action);
    color: var(--on-action);
  }
  .secondary {
    border-color: var(--line);
    background: var(--card);
    color: var(--action);
  }
  .quiet {
    color: var(--action);
  }
  .danger {
    background: var(--danger);
    color: var(--on-danger);
  }
  .tile {
    background: var(--tile);
    box-shadow: 0 2px 0 var(--tile-edge);
    color: var(--tile-ink);
  }
  button:disabled {
    border-color: transparent;
    background: var(--well);
    color: var(--ink-soft);
  }
  .quiet:disabled {
    background: none;
    opacity: 0.6;
  }
</style>
