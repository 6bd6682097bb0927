<!-- A mistake to mend, a puzzle or a lesson. Rust answers each move, with the defence or the verdict. -->
<script lang="ts">
  import type { Move, Types } from "$generated/chess";
  import { language } from "$lib/language";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import type { Exercise } from "$parts/coach/exercise.svelte";
  import ExerciseFrame from "$parts/coach/ExerciseFrame.svelte";
  import { coachTexts } from "$parts/coach/texts";
  import Board from "./board/Board.svelte";
  import { linePicture, notation } from "./game";
  import LineChips from "./LineChips.svelte";
  import Note from "./Note.svelte";
  import { training } from "./texts/training";
  import { wordEnd } from "./texts/words";

  let { exercise }: { exercise: Exercise<Types> } = $props();

  const MAX_NAMED_MATE = 5;
  let proposed = $state<Move>();

  const { prompt, explanation, state: stage } = $derived(exercise);
  const line = $derived(explanation?.line ?? []);
  const reason = $derived(explanation?.reason);
  let shown = $derived(
    reason && stage !== "solved"
      ? (explanation?.reason_from ?? 0) + reason.after_plies
      : stage === "shown"
        ? 1
        : line.length,
  );
  const legal = $derived(stage !== "open" || proposed ? [] : (explanation?.legal ?? prompt.legal));
  const picture = $derived(
    linePicture(prompt.diagram, line, shown, reason, explanation?.reason_from),
  );
  const mistake = $derived(
    !explanation && !proposed && prompt.played
      ? [{ move: prompt.played.move, look: "faulty" as const }]
      : [],
  );

  const task = $derived.by(() => {
    const [{ goal }, side] = [prompt, training.sides[prompt.diagram.turn]];
    if (goal.kind === "promote") return training.promote(goal.moves);
    if (goal.kind === "mate")
      return goal.moves > MAX_NAMED_MATE
        ? training.mateWithin(goal.moves)
        : training.mate(side, goal.moves);
    return goal.kind === "gain" ? training.gain(side) : training.better;
  });

  const note = $derived.by(() => {
    const text = reason?.[language()];
    if (stage === "solved") return { title: coachTexts.right, text };
    if (stage === "shown") return { text };
    if (stage === "open")
      return { text: prompt.lesson?.[language()] ?? (explanation && training.goOn) };
    if (explanation?.is_out_of_moves) return { title: training.outOfMoves };
    if (explanation?.end)
      return { title: coachTexts.wrong, text: wordEnd({ cause: explanation.end, winner: null }) };
    const own = line.findLast(
      ({ side }, ply) =>
        side === prompt.diagram.turn &&
        (!explanation?.reason_from || ply < explanation.reason_from),
    );
    return { title: own ? training.notThat(notation(own.played)) : coachTexts.wrong, text };
  });

  async function attempt(move: Move): Promise<void> {
    proposed = move;
    await exercise.answer([...line.map(({ played }) => played.move), move]);
    proposed = undefined;
  }
</script>

<ExerciseFrame
  {exercise}
  {task}
  played={prompt.played ? training.played(notation(prompt.played)) : undefined}
>
  {#snippet board()}
    <Board
      {...picture}
      last={picture.last ?? prompt.last}
      arrows={[...picture.arrows, ...mistake]}
      bottom={prompt.diagram.turn}
      {legal}
      {proposed}
      onmove={attempt}
    />
  {/snippet}
  {#snippet controls()}
    <Note {...note} lines={prompt.lesson ? 4 : 3} />
    {#if !prompt.lesson}
      <LineChips
        moves={stage === "open" ? [] : line.map(({ played }) => notation(played))}
        current={shown - 1}
        onpick={(ply) => (shown = ply + 1)}
      />
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if stage === "wrong"}<Button look="primary" guarded onclick={() => exercise.retry()}>
        {common.retry}
      </Button>{/if}
  {/snippet}
</ExerciseFrame>
