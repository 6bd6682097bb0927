<!-- Definitions, with the means to accept a refused word or ban a valid one. -->
<script lang="ts">
  import type { Types } from "$generated/scrabble";
  import { notify } from "$lib/notices.svelte";
  import type { Session } from "$lib/session.svelte";
  import Button from "$parts/Button.svelte";
  import DefinitionSheet from "$parts/words/DefinitionSheet.svelte";
  import { canRule, rule } from "./rule";
  import { texts } from "./texts";

  interface Props {
    session: Session<Types>;
    words: string[];
    onclose: () => void;
  }

  let { session, words, onclose }: Props = $props();

  /** Most people come for the meaning, so a ban waits behind one more tap. */
  let doubted = $state<string>();

  const view = $derived(session.view);

  async function decide(word: string, valid: boolean, forGood: boolean): Promise<void> {
    if (!(await rule(session, [word], { valid, forGood }))) return;
    notify(texts.ruling[valid ? "accepted" : "banned"](word));
    onclose();
  }
</script>

<DefinitionSheet {words} lexicon={view.lexicon} inGame={view.house} {onclose}>
  {#snippet actions(word, valid)}
    {#if valid && doubted !== word}
      <Button look="quiet" onclick={() => (doubted = word)}>{texts.ruling.ban}</Button>
    {:else}
      <div class="actions">
        {#if canRule(session)}
          <Button guarded onclick={() => decide(word, !valid, false)}>
            {valid ? texts.ruling.banForGame : texts.ruling.acceptForGame}
          </Button>
        {/if}
        <Button guarded onclick={() => decide(word, !valid, true)}>
          {valid ? texts.ruling.banForGood : texts.ruling.acceptForGood}
        </Button>
      </div>
    {/if}
  {/snippet}
</DefinitionSheet>
