<!-- A closed round of duplicate: its top, then each answer. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { Round, Types } from "$generated/scrabble";
  import type { Session } from "$lib/session.svelte";
  import Row from "$parts/Row.svelte";
  import { foldedWords, startOf, wordOf } from "../sheet";
  import { texts } from "./texts";
  import TurnRow from "./TurnRow.svelte";

  interface Props {
    session: Session<Types>;
    round: Round;
    ondefine: (words: string[]) => void;
  }

  let { session, round, ondefine }: Props = $props();

  const top = $derived(round.top);
</script>

<div class="rows">
  {#if top}
    <Row
      Icon={Trophy}
      label={wordOf(top)}
      detail="{texts.moves.top} · {startOf(top, session.view.tiles)}"
      onclick={() => ondefine(foldedWords(top))}
    >
      <b>{top.score}</b>
    </Row>
  {/if}
  {#each round.turns as turn (turn.seat)}<TurnRow {session} {turn} {ondefine} />{/each}
</div>
