<!-- The round of duplicate that has just closed, with its top defined. -->
<script lang="ts">
  import type { Types } from "$generated/scrabble";
  import type { Session } from "$lib/session.svelte";
  import Button from "$parts/Button.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import WordCard from "$parts/words/WordCard.svelte";
  import { wordOf } from "../sheet";
  import { texts as playTexts } from "../texts";
  import RoundRows from "./RoundRows.svelte";
  import { texts } from "./texts";

  interface Props {
    session: Session<Types>;
    ondefine: (words: string[]) => void;
    onclose: () => void;
  }

  let { session, ondefine, onclose }: Props = $props();

  const { rounds, lexicon, redrawn } = $derived(session.view);
  const round = $derived(rounds.at(-1));
</script>

<Sheet title="{texts.moves.round(rounds.length)} · {round?.rack}" {onclose}>
  {#if round}<RoundRows {session} {round} {ondefine} />{/if}
  {#if redrawn}<p class="soft">{playTexts.guide.redrawn}</p>{/if}
  {#if round?.top}<WordCard canRule={false} word={wordOf(round.top)} {lexicon} />{/if}
  {#snippet footer()}
    <Button look="primary" guarded onclick={onclose}>{texts.moves.goOn}</Button>
  {/snippet}
</Sheet>
