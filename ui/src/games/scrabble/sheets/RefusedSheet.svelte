<!-- The dictionary refuses a play, and the players have the last word. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import CheckCheck from "@lucide/svelte/icons/check-check";
  import type { Types } from "$generated/scrabble";
  import type { Session } from "$lib/session.svelte";
  import Button from "$parts/Button.svelte";
  import Row from "$parts/Row.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import { texts as playTexts } from "../texts";
  import { rule } from "./rule";
  import { texts } from "./texts";

  interface Props {
    session: Session<Types>;
    words: string[];
    /** Plays the same tiles again. */
    onaccept: () => void;
    onclose: () => void;
  }

  let { session, words, onaccept, onclose }: Props = $props();

  async function accept(forGood: boolean): Promise<void> {
    if (!(await rule(session, words, { valid: true, forGood }))) return;
    onaccept();
    onclose();
  }

  async function giveUp(): Promise<void> {
    if (await session.act({ kind: "pass" })) onclose();
  }
</script>

<Sheet title={texts.ruling.refused(words.length)} {onclose}>
  <p><b>{playTexts.notInDictionary(words)}.</b></p>
  <p class="soft">{texts.ruling.why}</p>
  <div class="rows">
    <Row Icon={Check} label={texts.ruling.acceptForGame} onclick={() => accept(false)} />
    <Row Icon={CheckCheck} label={texts.ruling.acceptForGood} onclick={() => accept(true)} />
  </div>
  {#snippet footer()}
    {#if session.view.dispute}
      <Button look="primary" guarded onclick={giveUp}>{texts.ruling.loseTurn}</Button>
    {:else}
      <Button look="primary" guarded onclick={onclose}>{texts.ruling.correct}</Button>
    {/if}
  {/snippet}
</Sheet>
