<!-- One of many values, in the system's own list. -->
<script lang="ts" generics="T">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";

  interface Props {
    label: string;
    options: readonly { value: T; label: string }[];
    value: T;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<div>
  <select class="field clipped" aria-label={label} bind:value>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
  <ChevronDown size={18} />
</div>

<style>
  div {
    position: relative;
    min-width: 0;
  }
  select {
    padding-right: 32px;
    appearance: none;
    font-weight: 600;
  }
  div > :global(svg) {
    position: absolute;
    top: calc(50% - 9px);
    right: 10px;
    pointer-events: none;
  }
</style>
