<!-- The position of one fault. Any move that the engine finds good enough solves it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Judgement, Move } from "$generated/chess";
  import { feedback } from "$lib/feedback";
  import { report } from "$lib/notices.svelte";
  import Button from "$parts/Button.svelte";
  import Header from "$parts/Header.svelte";
  import Pill from "$parts/Pill.svelte";
  import BoardLayout from "$parts/table/BoardLayout.svelte";
  import { texts as tableTexts } from "$parts/table/texts";
  import Bar from "../Bar.svelte";
  import type { Arrow } from "../board/Arrows.svelte";
  import Board from "../board/Board.svelte";
  import { nameOf, notation, picture } from "../game";
  import Note from "../Note.svelte";
  import { coach, wordFault } from "../texts/coach";
  import { wordAdvice } from "../texts/words";
  import type { Analysis, Fault } from "./analysis.svelte";

  interface Props {
    analysis: Analysis;
    fault: Fault;
    number: string;
    isLast: boolean;
    onnext: () => void;
  }

  let { analysis, fault, number, isLast, onnext }: Props = $props();

  let legal = $state.raw<Move[]>([]);
  let proposed = $state<Move>();
  let tried = $state.raw<Judgement>();
  let hasGivenUp = $state(false);

  const { played, better, mark } = $derived(fault.judgement);
  const found = $derived(tried && !tried.better ? tried : undefined);
  const isDone = $derived(hasGivenUp || found !== undefined);

  const arrows: Arrow[] = $derived.by(() => {
    if (hasGivenUp && better) return [{ move: better.best.move, look: "better" }];
    return found || proposed ? [] : [{ move: (tried?.played ?? played).move, look: "faulty" }];
  });

  const note = $derived.by(() => {
    if (found) return { title: coach.found, text: coach.holds(notation(found.played)) };
    if (hasGivenUp && better) return { text: wordAdvice(better) };
    if (tried) return { title: coach.notThat(notation(tried.played)), text: wordFault(tried) };
    return { text: coach.challenge(nameOf(analysis.table, mark.side), notation(played)) };
  });

  async function attempt(move: Move): Promise<void> {
    proposed = move;
    const judging =
      move === played.move ? fault.judgement : analysis.judge(fault.ply, move).catch(report);
    tried = (await judging) ?? undefined;
    proposed = undefined;
    feedback(found ? "success" : "refusal");
  }

  onMount(async () => {
    legal = await analysis.legalAt(fault.ply);
  });
</script>

<BoardLayout>
  {#snippet header()}<Header title={coach.betterMove}><Pill>{number}</Pill></Header>{/snippet}
  {#snippet board()}
    <Board
      {...found
        ? { placement: found.after.fen, check: found.after.check, last: found.played.move }
        : picture(analysis.view, fault.ply)}
      bottom={mark.side}
      legal={isDone || proposed ? [] : legal}
      {proposed}
      {arrows}
      onmove={attempt}
    />
  {/snippet}
  {#snippet controls()}
    <Note {...note} lines={3} />
    <Bar>
      <Button disabled={isDone} onclick={() => (hasGivenUp = true)}>{coach.solution}</Button>
      <Button look={isDone ? "primary" : "secondary"} onclick={onnext}>
        {isLast ? coach.finish : isDone ? tableTexts.next : coach.skip}
      </Button>
    </Bar>
  {/snippet}
</BoardLayout>
