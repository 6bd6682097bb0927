<!-- One line of a `.rows` card or of a menu. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Icon as IconType } from "./icon";

  interface Props extends HTMLButtonAttributes {
    label: string;
    detail?: string;
    Icon?: IconType;
    isDanger?: boolean;
    /** Shows that it opens another screen. */
    leadsOn?: boolean;
    lead?: Snippet;
    children?: Snippet;
  }

  let { label, detail, Icon, isDanger, leadsOn, lead, children, ...rest }: Props = $props();
</script>

<button class={{ isDanger }} type="button" {...rest}>
  {#if Icon}<Icon size={22} />{/if}
  {@render lead?.()}
  <span class="words">
    <span class="label">{label}</span>
    {#if detail}<span class="soft">{detail}</span>{/if}
  </span>
  {@render children?.()}
  {#if leadsOn}<ChevronRight size={20} />{/if}
</button>

<style>
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 4px var(--gap);
    width: 100%;
    min-width: 0;
    min-height: 52px;
    padding: 8px 0;
    text-align: start;
  }
  button:active:enabled {
    opacity: 0.7;
  }
  button:disabled {
    opacity: 0.45;
  }
  /* What stands beside the words moves to a line of its own before a word would be split. */
  .words {
    display: flex;
    flex: 1 1 min-content;
    flex-direction: column;
    min-width: 0;
  }
  .label {
    font-weight: 600;
  }
  .isDanger {
    color: var(--danger);
  }
</style>
