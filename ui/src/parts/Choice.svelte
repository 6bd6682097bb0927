<!-- One of a few values, side by side. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    /** The detail of the chosen one is written underneath. */
    options: readonly { value: T; label: string; detail?: string }[];
    value: T;
    hidesLabel?: boolean;
  }

  let { label, options, value = $bindable(), hidesLabel = false }: Props = $props();

  const name = $props.id();
  const detail = $derived(options.find((option) => option.value === value)?.detail);
</script>

<div class="choice" role="radiogroup" aria-label={label}>
  {#if !hidesLabel}<span class="label" aria-hidden="true">{label}</span>{/if}
  <div class="options">
    {#each options as option (option.value)}
      <label>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => (value = option.value)}
        />
        <span>{option.label}</span>
      </label>
    {/each}
  </div>
  {#if detail}<p class="soft">{detail}</p>{/if}
</div>

<style>
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  :global(.rows) > .choice {
    padding: 12px 0;
  }
  .label {
    font-weight: 600;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border-radius: 13px;
    background: var(--well);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  label span {
    display: grid;
    place-items: center;
    min-width: 30px;
    min-height: 44px;
    padding: 4px 8px;
    border-radius: 11px;
    font-size: calc(0.94 * var(--text-size));
    font-weight: 600;
    text-align: center;
    transition: background-color var(--quick);
  }
  input:checked + span {
    background: var(--action);
    color: var(--on-action);
  }
  input:focus-visible + span {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }
</style>
