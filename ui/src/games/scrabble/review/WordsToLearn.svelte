<!-- The few words that would have paid most often, with their meanings. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Target from "@lucide/svelte/icons/target";
  import type { PlayerId } from "$generated/api";
  import { call } from "$lib/backend";
  import Button from "$parts/Button.svelte";
  import WordCard from "$parts/words/WordCard.svelte";
  import { texts } from "./texts";

  interface Props {
    /** Each with the token of its exercise. */
    words: [string, string][];
    lexicon: string;
    player: PlayerId | null;
  }

  let { words, lexicon, player }: Props = $props();

  let kept = $state.raw<typeof words>();

  async function keep(player: PlayerId): Promise<void> {
    await call("keep_exercises", { player, tokens: words.map(([, token]) => token) });
    kept = words;
  }
</script>

{#if words.length > 0}
  <h2>{texts.toLearn}</h2>
  {#each words as [word] (word)}<WordCard {word} {lexicon} canRule={false} />{/each}
  {#if player !== null}
    {const isKept = $derived(kept === words)}
    <Button Icon={isKept ? Check : Target} disabled={isKept} onclick={() => keep(player)}>
      {isKept ? texts.kept : texts.keep}
    </Button>
  {/if}
{/if}
