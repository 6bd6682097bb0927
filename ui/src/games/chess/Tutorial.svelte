<!-- The lessons, one position at a time. It opens on the one in its path, or the first not yet solved. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Attempt, Lesson, Move, Refusal, Requests } from "$generated/chess";
  import { caller, failureOf } from "$lib/backend";
  import { feedback } from "$lib/feedback";
  import { language } from "$lib/language";
  import { dismiss, notify, report } from "$lib/notices.svelte";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Header from "$parts/Header.svelte";
  import Pill from "$parts/Pill.svelte";
  import BoardLayout from "$parts/table/BoardLayout.svelte";
  import { texts as tableTexts } from "$parts/table/texts";
  import Bar from "./Bar.svelte";
  import Board from "./board/Board.svelte";
  import Note from "./Note.svelte";
  import { lessonsDone } from "./preferences";
  import { coach } from "./texts/coach";
  import { wordStray } from "./texts/strays";

  let { params }: { params: string[] } = $props();

  const call = caller<Requests>();

  let lessons = $state.raw<Lesson[]>([]);
  let step = $state.raw<{ index: number; moves: Move[]; attempt: Attempt }>();
  let proposed = $state<Move>();

  async function show(index: number, moves: Move[] = []): Promise<void> {
    dismiss();
    proposed = moves.at(-1);
    const attempt = await call("chess_lesson", { lesson: index, moves }).catch(report);
    proposed = undefined;
    if (!attempt) return;
    step = { index, moves, attempt };
    if (attempt.progress === "solved") lessonsDone.value = Math.max(lessonsDone.value, index + 1);
    if (moves.length > 0) feedback(attempt.progress === "solved" ? "success" : "tap");
  }

  /** A pupil is told why each refused move is wrong. */
  function explain(move: Move): void {
    if (!step) return;
    const { index, moves, attempt } = step;
    call("chess_lesson", { lesson: index, moves: [...moves, move] }).catch((error) => {
      const failure = failureOf(error);
      if (failure?.kind !== "refused") return report(error);
      feedback("refusal");
      notify(wordStray(failure.refusal as Refusal, move, attempt.placement));
    });
  }

  onMount(async () => {
    lessons = await call("chess_lessons", { language: language() });
    const first = Number(params[0] ?? lessonsDone.value);
    await show(first in lessons ? first : 0);
  });
</script>

{#if step}
  {const { index, moves, attempt } = $derived(step)}
  {const lesson = $derived(lessons[index])}
  {const isLast = $derived(index === lessons.length - 1)}
  <BoardLayout>
    {#snippet header()}
      <Header title={lesson?.title ?? ""}><Pill>{index + 1} / {lessons.length}</Pill></Header>
    {/snippet}
    {#snippet top()}<Note text={lesson?.rule} lines={4} />{/snippet}
    {#snippet board()}
      {#key index}
        <Board
          placement={attempt.placement}
          legal={attempt.legal}
          last={attempt.last}
          check={attempt.check}
          shown={proposed ? undefined : (attempt.piece ?? undefined)}
          {proposed}
          onmove={(move) => show(index, [...moves, move])}
          onstray={explain}
        />
      {/key}
    {/snippet}
    {#snippet controls()}
      <Note
        title={attempt.progress === "going" ? lesson?.task : coach.progress[attempt.progress]}
      />
      <Bar>
        <Button disabled={index === 0} onclick={() => show(index - 1)}>
          {tableTexts.previous}
        </Button>
        {#if attempt.progress === "missed" || attempt.progress === "stalemated"}
          <Button look="primary" onclick={() => show(index)}>{common.retry}</Button>
        {:else}
          <Button
            look={attempt.progress === "solved" ? "primary" : "secondary"}
            onclick={() => (isLast ? router.back() : show(index + 1))}
          >
            {isLast ? coach.finish : attempt.progress === "solved" ? tableTexts.next : coach.skip}
          </Button>
        {/if}
      </Bar>
    {/snippet}
  </BoardLayout>
{/if}
