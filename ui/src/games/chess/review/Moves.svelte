<!-- The game move by move. A faulty move is shown in the position it was played in. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Judgement } from "$generated/chess";
  import { common } from "$lib/texts";
  import Header from "$parts/Header.svelte";
  import Pill from "$parts/Pill.svelte";
  import BoardLayout from "$parts/table/BoardLayout.svelte";
  import Stepper from "$parts/table/Stepper.svelte";
  import Board from "../board/Board.svelte";
  import { homeSide, numbered, picture } from "../game";
  import MoveList from "../MoveList.svelte";
  import Note from "../Note.svelte";
  import { coach, wordFault, wordScore } from "../texts/coach";
  import { wordAdvice } from "../texts/words";
  import WithAnalysis from "./WithAnalysis.svelte";

  let { params }: { params: string[] } = $props();

  let shown = $state(untrack(() => Number(params[1]) || 0));

  function comment(judgement: Judgement | undefined): { title?: string; text?: string } {
    if (!judgement) return {};
    const { better } = judgement;
    const title = `${coach.grades[judgement.mark.grade]}.`;
    return {
      title,
      text: better ? `${wordFault(judgement)} ${coach.better(wordAdvice(better))}` : "",
    };
  }
</script>

<WithAnalysis id={params[0]}>
  {#snippet page({ table, view, judgements })}
    {const judgement = $derived(judgements[shown - 1])}
    {const played = $derived(view.plies[shown - 1])}
    <BoardLayout>
      {#snippet header()}
        <Header title={common.replay}>
          {#if judgement}<Pill>{wordScore(judgement)}</Pill>{/if}
        </Header>
      {/snippet}
      {#snippet top()}
        <MoveList plies={view.plies} grades={judgements.map(({ mark }) => mark.grade)} bind:shown />
      {/snippet}
      {#snippet board()}
        <Board
          {...picture(view, judgement?.better ? shown - 1 : shown)}
          bottom={homeSide(table)}
          arrows={judgement?.better
            ? [
                { move: judgement.played.move, look: "faulty" },
                { move: judgement.better.best.move, look: "better" },
              ]
            : []}
        />
      {/snippet}
      {#snippet controls()}
        <Note {...comment(judgement)} lines={4} />
        <Stepper
          bind:index={shown}
          last={view.plies.length}
          label={played ? numbered(played) : coach.start}
        />
      {/snippet}
    </BoardLayout>
  {/snippet}
</WithAnalysis>
