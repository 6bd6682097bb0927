<!-- A screen that scrolls between its header and the buttons under the thumb. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Header from "./Header.svelte";

  interface Props {
    title: string;
    isTab?: boolean;
    /** At the right of the header. */
    tools?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  let { title, isTab, tools, footer, children }: Props = $props();
</script>

<div class="page">
  <div class="column"><Header {title} {isTab} children={tools} /></div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <main tabindex="0" aria-label={title}>
    <div class="column stack content">{@render children()}</div>
  </main>
  {#if footer}<footer class="column actions">{@render footer()}</footer>{/if}
</div>

<style>
  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    animation: appear var(--quick);
  }
  .column {
    width: 100%;
    max-width: 640px;
    margin-inline: auto;
  }
  main {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  .content {
    padding: 6px 14px 16px;
  }
  footer {
    padding: 8px 14px 12px;
  }
</style>
