<!-- The score sheet, the latest line first. -->
<script lang="ts">
  import type { Types } from "$generated/scrabble";
  import type { Session } from "$lib/session.svelte";
  import RoundRows from "./RoundRows.svelte";
  import { texts } from "./texts";
  import TurnRow from "./TurnRow.svelte";

  interface Props {
    session: Session<Types>;
    ondefine: (words: string[]) => void;
  }

  let { session, ondefine }: Props = $props();

  const { turns, rounds } = $derived(session.view);
</script>

{#if turns.length > 0}
  <div class="rows">
    {#each turns.toReversed() as turn, back (turns.length - back)}
      <TurnRow {session} {turn} {ondefine} />
    {/each}
  </div>
{:else if rounds.length === 0}
  <p class="soft">{texts.moves.none}</p>
{/if}
{#each rounds.toReversed() as round, back (rounds.length - back)}
  <h3>{texts.moves.round(rounds.length - back)} · {round.rack}</h3>
  <RoundRows {session} {round} {ondefine} />
{/each}
