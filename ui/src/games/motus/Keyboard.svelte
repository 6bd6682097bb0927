<!-- Buttons and no text field, so that the system's keyboard never opens. -->
<script lang="ts">
  import CornerDownLeft from "@lucide/svelte/icons/corner-down-left";
  import Delete from "@lucide/svelte/icons/delete";
  import type { GridView, Language } from "$generated/motus";
  import { common } from "$lib/texts";
  import { texts } from "./texts";

  const LAYOUTS = {
    fr: ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
    en: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  };

  interface Props {
    language: Language;
    letters: GridView["letters"];
    disabled?: boolean;
    /** Gets a letter, "Backspace" or "Enter". */
    onkey?: (key: string) => void;
  }

  let { language, letters, disabled = false, onkey }: Props = $props();

  const isHeld: Record<string, boolean> = {};

  /** Types as the finger lands, since two quick thumbs make no click. A screen reader clicks. */
  const typing = (key: string) => ({
    onpointerdown({ button }: PointerEvent) {
      isHeld[key] = true;
      if (!disabled && button === 0) onkey?.(key);
    },
    onclick() {
      if (!isHeld[key]) onkey?.(key);
      isHeld[key] = false;
    },
  });

  /** A real keyboard types straight into the grid, so these keys never hold the focus. */
  const unfocused = $derived({
    disabled,
    tabindex: -1,
    onmousedown: (event: MouseEvent) => event.preventDefault(),
  });
</script>

<div class="keyboard" role="group" aria-label={texts.keyboard}>
  {#each LAYOUTS[language] as row, index (row)}
    <div class="row">
      {#if index === 2}
        <button class="wide" aria-label={texts.erase} {...unfocused} {...typing("Backspace")}>
          <span><Delete size={22} /></span>
        </button>
      {/if}
      {#each row as letter (letter)}
        {const mark = $derived(letters[letter])}
        <button
          class={mark}
          aria-label={mark ? `${letter}, ${texts.marks[mark]}` : letter}
          {...unfocused}
          {...typing(letter)}
        >
          <span>{letter}</span>
        </button>
      {/each}
      {#if index === 2}
        <button
          class="wide enter"
          aria-label={common.done}
          {...unfocused}
          onclick={() => onkey?.("Enter")}
        >
          <span><CornerDownLeft size={22} /></span>
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .keyboard {
    width: 100%;
    max-width: 560px;
    margin-inline: auto;
    padding: 0 2px 4px;
    touch-action: none;
  }
  .row {
    display: flex;
    justify-content: center;
  }
  /* The button takes the gaps too: a thumb never falls between two keys. */
  button {
    width: 10%;
    height: clamp(48px, 8.2vh, 62px);
    padding: 3px 2px;
  }
  .wide {
    flex: 1;
  }
  span {
    display: grid;
    place-items: center;
    height: 100%;
    border-radius: 8px;
    background: var(--motus-key);
    box-shadow: 0 1.5px 0 var(--shade);
    font-size: min(1.15rem, 24px);
    font-weight: 700;
  }
  button:enabled:active span {
    transform: scale(0.92);
  }
  button:disabled {
    opacity: 0.6;
  }
  .placed span {
    border-radius: 4px;
    background: var(--motus-placed);
    color: var(--motus-ink);
  }
  .misplaced span {
    border-radius: 999px;
    background: var(--motus-present);
    color: var(--tile-ink);
  }
  .absent span {
    background: var(--motus-key-absent);
    box-shadow: none;
    color: var(--ink-soft);
    font-size: min(0.9rem, 20px);
    font-weight: 400;
  }
  .enter span {
    background: var(--action);
    color: var(--on-action);
  }
</style>
