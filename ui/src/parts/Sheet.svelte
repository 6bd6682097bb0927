<!-- A panel over the screen, open while it is mounted. Back, Escape and a tap outside close it. -->
<script lang="ts" module>
  /** What opened the sheet that is closing: a sheet that takes its place returns there. */
  let lastOpener: Element | null = null;
</script>

<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { onMount, type Snippet } from "svelte";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import IconButton from "./IconButton.svelte";
  import Notices from "./Notices.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    footer?: Snippet;
    children: Snippet;
  }

  let { title, onclose, footer, children }: Props = $props();

  /** Longer than the gap between the two taps of a double tap. */
  const SETTLE_MS = 350;

  const openedAt = performance.now();
  const id = $props.id();
  const layer = { close: () => onclose() };
  let dialog: HTMLDialogElement;
  let heading: HTMLElement;
  /** The click that follows the touch which opened the sheet must not act on it. */
  let wasPressed = false;

  onMount(() => {
    const opener = lastOpener ?? document.activeElement;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-autofocus]") ?? heading).focus();
    const remove = router.addSheet(layer);
    return () => {
      remove();
      lastOpener = opener;
      queueMicrotask(() => {
        lastOpener = null;
        if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      });
    };
  });

  function screenClick(event: MouseEvent): void {
    const isGhost = !wasPressed && event instanceof PointerEvent && event.pointerType === "touch";
    const isSettled = event.timeStamp - openedAt > SETTLE_MS;
    if (isGhost && event.detail > 0) event.stopPropagation();
    else if (wasPressed && isSettled && event.target === dialog) onclose();
  }
</script>

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  onclose={() => onclose()}
  onpointerdowncapture={() => (wasPressed = true)}
  onclickcapture={screenClick}
>
  <div class="panel">
    <div class="head">
      <h2 {id} tabindex="-1" bind:this={heading}>{title}</h2>
      <IconButton Icon={X} label={common.close} onclick={() => onclose()} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="body" tabindex="0" role="group" aria-labelledby={id}>
      <div class="stack">{@render children()}</div>
    </div>
    {#if footer}<div class="foot actions">{@render footer()}</div>{/if}
  </div>
  <Notices sheet={layer} />
</dialog>

<style>
  dialog[open] {
    --text-size: 1rem;
    display: flex;
    flex-direction: column;
    justify-content: end;
    align-items: center;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: calc(24px + env(safe-area-inset-top)) 0 0;
    overflow: hidden;
    border: 0;
    background: var(--scrim);
    color: inherit;
    font-size: 1rem;
    animation: appear var(--quick);
  }
  dialog::backdrop {
    background: none;
  }
  .panel {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 520px;
    min-height: 0;
    padding-bottom: env(safe-area-inset-bottom);
    border-radius: 22px 22px 0 0;
    background: var(--paper);
    animation: rise var(--calm) ease-out;
  }
  .head {
    display: flex;
    align-items: center;
    padding: 8px 6px 0 16px;
  }
  h2 {
    flex: 1;
    min-width: 0;
    font-size: min(1.25rem, 32px);
  }
  .body {
    position: relative;
    min-height: 0;
    padding: 4px 14px 14px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  .foot {
    padding: 4px 14px 14px;
  }
  @media (min-width: 700px) and (min-height: 560px) {
    dialog[open] {
      justify-content: center;
      padding: 24px;
    }
    .panel {
      border-radius: 22px;
    }
  }
</style>
