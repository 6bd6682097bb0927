<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import { onMount, type Snippet } from "svelte";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import IconButton from "./IconButton.svelte";

  interface Props {
    title: string;
    /** A small line under the title, which leaves the header as high as it was. */
    detail?: string;
    /** A tab has a large title and no way back. */
    isTab?: boolean;
    children?: Snippet;
  }

  let { title, detail, isTab = false, children }: Props = $props();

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
  <div class={{ hasDetail: detail }}>
    <h1 class="clipped" tabindex="-1" bind:this={heading}>{title}</h1>
    {#if detail}<p class="clipped">{detail}</p>{/if}
  </div>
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
  div {
    flex: 1;
    min-width: 0;
  }
  h1 {
    font-size: min(1.3rem, max(21px, 5.6vw), 30px);
    line-height: 1.4;
  }
  .hasDetail h1 {
    font-size: min(1.15rem, 22px);
    line-height: 1.2;
  }
  p {
    color: var(--ink-soft);
    font-size: min(0.8rem, 14px);
    font-weight: 600;
    line-height: 1.2;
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
