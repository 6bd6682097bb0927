<!-- How much a figure has risen or fallen. The arrow gives the direction, the colour whether it is good. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import { number } from "$lib/language";
  import { ratingTexts } from "./texts";

  interface Props {
    by: number;
    isBetter?: boolean;
    format?: (value: number) => string;
    suffix?: string;
  }

  let { by, isBetter = by > 0, format = number, suffix }: Props = $props();

  const Arrow = $derived(by > 0 ? ArrowUp : ArrowDown);
</script>

<span class={["change", { isBetter }]}>
  {#if by === 0}
    {ratingTexts.unchanged}
  {:else}
    <Arrow size="1em" strokeWidth={3} />
    <span class="spoken">{by > 0 ? ratingTexts.up : ratingTexts.down}</span>
    {format(Math.abs(by))}
  {/if}
  {suffix}
</span>

<style>
  .change {
    position: relative;
    display: inline-flex;
    gap: 2px;
    align-items: center;
    padding: 1px 8px 1px 6px;
    border-radius: 99px;
    background: var(--well);
    font-size: calc(0.82 * var(--text-size));
    font-weight: 700;
  }
  .isBetter {
    background: var(--action-soft);
    color: var(--action);
  }
</style>
