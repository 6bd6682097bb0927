<script lang="ts">
  import Row from "./Row.svelte";
  import type { Icon as IconType } from "./icon";

  interface Props {
    label: string;
    detail?: string;
    Icon?: IconType;
    checked: boolean;
  }

  let { label, detail, Icon, checked = $bindable() }: Props = $props();
</script>

<Row
  {label}
  {detail}
  {Icon}
  role="switch"
  aria-checked={checked}
  onclick={() => (checked = !checked)}
>
  <span class={["track", { checked }]}></span>
</Row>

<style>
  .track {
    flex: none;
    width: 48px;
    height: 28px;
    padding: 4px;
    border: 2px solid var(--outline);
    border-radius: 14px;
    background: var(--well);
    transition: background-color var(--quick);
  }
  .track::after {
    content: "";
    display: block;
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--outline);
    transition: transform var(--quick);
  }
  .checked {
    border-color: var(--action);
    background: var(--action);
  }
  .checked::after {
    background: var(--on-action);
    transform: translateX(20px) scale(1.25);
  }
</style>
