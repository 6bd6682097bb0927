<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Icon as IconType } from "./icon";

  interface Props extends HTMLButtonAttributes {
    Icon: IconType;
    label: string;
    /** Writes the label under the icon, as in a game's row of tools. */
    captioned?: boolean;
  }

  let { Icon, label, captioned = false, ...rest }: Props = $props();
</script>

<button
  class={{ captioned }}
  type="button"
  aria-label={label}
  title={captioned ? undefined : label}
  {...rest}
>
  <Icon size={22} />
  {#if captioned}<span class="clipped">{label}</span>{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: 14px;
    transition:
      background-color var(--quick),
      opacity var(--quick);
  }
  .captioned {
    flex: 0 1 auto;
    padding: 2px 4px;
  }
  span {
    max-width: 100%;
    color: var(--ink-soft);
    font-size: min(0.72rem, 3.7vw, 15px);
  }
  button:active:enabled {
    background: var(--well);
  }
  button[aria-pressed="true"] {
    background: var(--action-soft);
    color: var(--action);
  }
  button:disabled {
    opacity: 0.38;
  }
</style>
