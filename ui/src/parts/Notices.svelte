<!-- An open sheet makes the page under it inert, so each sheet has its own copy of this. -->
<script lang="ts">
  import { dismiss, notices, type Notice } from "$lib/notices.svelte";
  import { router, type SheetLayer } from "$lib/router.svelte";

  let { sheet }: { sheet: SheetLayer | null } = $props();

  const isOnTop = $derived(router.topSheet === sheet);

  function run(action: Notice["action"]): void {
    dismiss();
    action?.run();
  }
</script>

<div class="notices" role="status">
  {#if isOnTop && notices.shown}
    {#key notices.shown}
      <p class={{ isError: notices.shown.isError }}>
        <span>{notices.shown.text}</span>
        {#if notices.shown.action}
          <button onclick={() => run(notices.shown?.action)}>{notices.shown.action.label}</button>
        {/if}
      </p>
    {/key}
  {/if}
</div>
{#if sheet === null}<div class="spoken" aria-live="polite">{notices.spoken}</div>{/if}

<style>
  .notices {
    position: fixed;
    inset: calc(8px + env(safe-area-inset-top)) 12px auto;
    z-index: 50;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--gap);
    max-width: 480px;
    min-height: 44px;
    padding: 8px 16px;
    border-radius: 14px;
    background: var(--ink);
    box-shadow: 0 4px 16px var(--shade);
    color: var(--paper);
    font-weight: 550;
    animation: appear var(--quick);
  }
  span {
    min-width: 0;
  }
  .isError {
    background: var(--danger);
    color: var(--on-danger);
  }
  button {
    flex: none;
    min-height: 44px;
    margin-block: -8px;
    font-weight: 750;
    text-decoration: underline;
    pointer-events: auto;
  }
</style>
