<!-- Under the grid: a few words, a row of tools or buttons, then the digit keys. -->
<script lang="ts" module>
  import type { Icon } from "$parts/icon";

  export interface Message {
    title: string;
    text?: string;
    Icon: Icon;
    isFault?: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";

  let { message, tools, children }: { message?: Message; tools?: Snippet; children: Snippet } =
    $props();
</script>

<div class="desk">
  {#if message}
    <div class={["message", { isFault: message.isFault }]}>
      <span class="icon"><message.Icon size={20} /></span>
      <p><strong>{message.title}</strong> <span>{message.text}</span></p>
    </div>
  {/if}
  {#if tools}<div class="tools">{@render tools()}</div>{/if}
  {@render children()}
</div>

<style>
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 2px 6px 8px;
  }
  .message {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 4px 9px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    font-size: 0.8rem;
    line-height: 1.2;
    animation: appear var(--quick);
  }
  .icon {
    display: none;
    color: var(--action);
  }
  strong {
    margin-right: 0.2em;
    color: var(--action);
  }
  .isFault strong,
  .isFault .icon {
    color: var(--danger);
  }
  .tools {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 50px;
  }
  .tools > :global(:not([title])) {
    flex: 1 1 auto;
  }
  @media (min-height: 640px), (min-aspect-ratio: 6/5) {
    .message {
      padding: 8px 12px;
      font-size: 0.875rem;
      line-height: 1.25;
    }
    .icon {
      display: flex;
    }
    strong {
      display: block;
      font-size: 0.94rem;
    }
  }
  @media (min-height: 640px) {
    .desk {
      gap: 7px;
      padding: 4px 8px 12px;
    }
  }
</style>
