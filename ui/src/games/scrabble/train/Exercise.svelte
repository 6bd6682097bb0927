<script lang="ts">
  import type { Types } from "$generated/scrabble";
  import type { Exercise } from "$parts/coach/exercise.svelte";
  import Hooks from "./Hooks.svelte";
  import OnBoard from "./OnBoard.svelte";
  import Spelling from "./Spelling.svelte";
  import { texts } from "./texts";
  import Validity from "./Validity.svelte";

  let { exercise }: { exercise: Exercise<Types> } = $props();

  const { question, played: turn } = $derived(exercise.prompt);
  const played = $derived(
    turn ? (turn.word ? texts.played(turn.word, turn.score) : texts.playedNothing) : undefined,
  );
</script>

{#if question.kind === "board"}
  <OnBoard {exercise} {question} {played} />
{:else if question.kind === "validity"}
  <Validity {exercise} word={question.word} />
{:else if question.kind === "hooks"}
  <Hooks {exercise} {question} />
{:else}
  <Spelling {exercise} {question} {played} />
{/if}
