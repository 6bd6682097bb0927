<!-- A field for letters, which the system keyboard must not correct. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import IconButton from "$parts/IconButton.svelte";
  import { texts } from "./texts";

  interface Props {
    label: string;
    value: string;
    /** Signs that a phone's keyboard hides on its second page. */
    keys?: { sign: string; label: string }[];
  }

  let { label, value = $bindable(), keys = [] }: Props = $props();

  let input: HTMLInputElement;

  function insert(sign: string): void {
    const end = input.value.length;
    input.setRangeText(sign, input.selectionStart ?? end, input.selectionEnd ?? end, "end");
    value = input.value;
    input.focus();
  }

  function clear(): void {
    value = "";
    input.focus();
  }
</script>

<div class="line">
  <div class="box">
    <input
      class="field"
      aria-label={label}
      placeholder={label}
      maxlength="60"
      autocomplete="off"
      autocapitalize="characters"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="done"
      bind:this={input}
      bind:value
    />
    {#if value}<IconButton Icon={X} label={texts.clear} onclick={clear} />{/if}
  </div>
  {#each keys as key (key.sign)}
    <button
      class="key"
      type="button"
      aria-label={key.label}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => insert(key.sign)}
    >
      {key.sign}
    </button>
  {/each}
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .box {
    display: grid;
    flex: 1;
    place-items: center end;
    min-width: 0;
  }
  .box > :global(*) {
    grid-area: 1 / 1;
  }
  input {
    padding-right: 44px;
  }
  input:not(:placeholder-shown) {
    font-weight: 650;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .key {
    flex: none;
    width: var(--touch);
    height: var(--touch);
    border-radius: var(--radius-small);
    background: var(--tile);
    box-shadow: inset 0 -2px 0 var(--tile-edge);
    color: var(--tile-ink);
    font: 700 22px var(--display);
  }
</style>
