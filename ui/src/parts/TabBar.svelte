<script lang="ts" module>
  import type { Icon } from "./icon";

  export interface Tab {
    path: string;
    Icon: Icon;
    label: () => string;
  }
</script>

<script lang="ts">
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";

  let { tabs }: { tabs: Tab[] } = $props();
</script>

<nav aria-label={common.tabs.label}>
  {#each tabs as tab (tab.path)}
    <button
      aria-current={router.path === tab.path ? "page" : undefined}
      onclick={() => router.reset(tab.path)}
    >
      <span class="icon"><tab.Icon size={22} /></span>
      <span class="clipped">{tab.label()}</span>
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    justify-content: center;
    margin-top: auto;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  button {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    min-width: 0;
    max-width: 128px;
    padding: 6px 0;
    color: var(--ink-soft);
    font-size: min(0.75rem, 4.2vw, 15px);
    outline-offset: -3px;
  }
  .icon {
    display: grid;
    place-items: center;
    justify-self: center;
    width: 52px;
    height: 30px;
    border-radius: 15px;
    transition: background-color var(--quick);
  }
  [aria-current] {
    color: var(--action);
    font-weight: 700;
  }
  [aria-current] .icon {
    background: var(--action-soft);
  }
  /* What little a keyboard leaves goes to the field being typed in. */
  @media (max-height: 260px) {
    nav {
      display: none;
    }
  }
</style>
