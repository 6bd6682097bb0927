<!-- Asked of a file whose tiles or piece letters could be French or English. -->
<script lang="ts">
  import { texts } from "$lib/exchangeTexts";
  import type { Language } from "$lib/language";
  import Button from "./Button.svelte";
  import Sheet from "./Sheet.svelte";

  let { onanswer }: { onanswer: (language?: Language) => void } = $props();
</script>

<Sheet title={texts.whichLanguage} onclose={() => onanswer()}>
  <p>{texts.needsLanguage}</p>
  {#snippet footer()}
    <Button onclick={() => onanswer("fr")}>Français</Button>
    <Button onclick={() => onanswer("en")}>English</Button>
  {/snippet}
</Sheet>
