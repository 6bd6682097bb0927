<!-- An empty list says what to do next. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Icon as IconType } from "./icon";

  let { Icon, text, children }: { Icon: IconType; text: string; children?: Snippet } = $props();
</script>

<div>
  <Icon size={40} strokeWidth={1.5} />
  <p>{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--gap);
    padding: 32px 12px;
    color: var(--ink-soft);
    text-align: center;
  }
  p {
    max-width: min(100%, 24rem);
  }
</style>
