<script lang="ts">
  import Sheet from "$parts/Sheet.svelte";
  import Tile from "../board/Tile.svelte";
  import { lettersOf } from "../play/keyboard";
  import { texts } from "./texts";

  let { onpick, onclose }: { onpick: (letter: string) => void; onclose: () => void } = $props();

  const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("");

  function onkeydown(event: KeyboardEvent): void {
    const [letter] = lettersOf(event);
    if (!letter || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onpick(letter);
  }
</script>

<svelte:window {onkeydown} />

<Sheet title={texts.blank} {onclose}>
  <div>
    {#each LETTERS as letter (letter)}
      <button aria-label={letter} onclick={() => onpick(letter)}><Tile face={letter} /></button>
    {/each}
  </div>
</Sheet>

<style>
  div {
    --size: 43px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--touch), 1fr));
  }
  button {
    display: grid;
    place-items: center;
    height: 50px;
    border-radius: var(--radius-small);
    outline-offset: -2px;
  }
</style>
