<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import { onMount, type Snippet } from "svelte";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import IconButton from "./IconButton.svelte";

  interface Props {
    title: string;
    /** A tab has a large title and no way back. */
    isTab?: boolean;
    children?: Snippet;
  }

  let { title, isTab = false, children }: Props = $props();

  let heading: HTMLElement;

  // A screen reader then starts each screen from its title.
  onMount(() => {
    if (document.activeElement === document.body) heading.focus({ preventScroll: true });
  });
</script>

<header class={{ isTab }}>
  {#if !isTab}<IconButton
      Icon={ChevronLeft}
      label={common.back}
      onclick={() => router.back()}
    />{/if}
  <h1 class="clipped" tabindex="-1" bind:this={heading}>{title}</h1>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    min-width: 0;
    min-height: var(--touch);
  }
  h1 {
    flex: 1;
    font-size: min(1.3rem, 30px);
    line-height: 1.4;
  }
  header > :global(span:last-child) {
    margin-right: 10px;
  }
  .isTab {
    padding: 12px 6px 4px 14px;
  }
  .isTab h1 {
    font-size: min(2rem, 44px);
  }
</style>
