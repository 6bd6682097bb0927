<!-- PGN or FEN, pasted or from a file. A pasted position is played by the players of the set-up. -->
<script lang="ts">
  import type { Imported } from "$generated/api";
  import { importFile, importText } from "$lib/exchange";
  import { router } from "$lib/router.svelte";
  import Button from "$parts/Button.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import { studyText } from "./study/open";
  import { texts } from "./texts/play";
  import { training } from "./texts/training";

  let { onposition, onclose }: { onposition: (fen: string) => void; onclose: () => void } =
    $props();

  let pasted = $state("");

  const text = $derived(pasted.trim());
  /** One line whose first word is ranks parted by slashes. Rust says whether it is a sound FEN. */
  const isPosition = $derived(/^(\w+\/){3}.*$/.test(text));

  function show(imported: Imported | undefined): void {
    if (imported?.games.length === 1) router.replace(`play/${imported.games[0]}`);
    else if (imported) router.reset("games");
  }

  function submit(): void {
    if (isPosition) onposition(text);
    else void importText(text).then(show);
  }
</script>

<Sheet title={texts.importGame} {onclose}>
  <textarea
    class="field"
    rows="5"
    aria-label={texts.paste}
    placeholder={texts.paste}
    autocapitalize="off"
    spellcheck="false"
    bind:value={pasted}></textarea>
  {#snippet footer()}
    {#if isPosition}
      <Button onclick={() => studyText(text)}>{training.analyse}</Button>
    {:else}<Button onclick={() => importFile().then(show)}>{texts.fromFile}</Button>{/if}
    <Button look="primary" disabled={!text} onclick={submit}>
      {isPosition ? texts.play : texts.open}
    </Button>
  {/snippet}
</Sheet>
