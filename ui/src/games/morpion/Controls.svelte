<script lang="ts">
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import Move from "@lucide/svelte/icons/move";
  import Pointer from "@lucide/svelte/icons/pointer";
  import Undo from "@lucide/svelte/icons/undo-2";
  import HelpItem from "$parts/table/HelpItem.svelte";
  import { KEYPAD } from "./cursor";
  import { texts } from "./texts";
</script>

<HelpItem Icon={Pointer} {...texts.controls.touch} />
<HelpItem Icon={Keyboard} {...texts.controls.digits}>
  <div>
    {#each KEYPAD as digit (digit)}<kbd>{digit}</kbd>{/each}
  </div>
</HelpItem>
<HelpItem Icon={Move} {...texts.controls.arrows} />
<HelpItem Icon={Undo} {...texts.controls.undo} />

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 32px);
    gap: 4px;
  }
  kbd {
    border-radius: 8px;
    background: var(--well);
    font: 600 1rem / 32px var(--text);
    text-align: center;
  }
</style>
