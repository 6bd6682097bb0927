<!-- A score to reach on a board, with the tiles handled as in a game. -->
<script lang="ts">
  import CornerLeftDown from "@lucide/svelte/icons/corner-left-down";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import { onMount, untrack } from "svelte";
  import type { Square, Types } from "$generated/scrabble";
  import { Live } from "$lib/live.svelte";
  import { ownsTouches } from "$lib/touch";
  import Button from "$parts/Button.svelte";
  import type { Exercise } from "$parts/coach/exercise.svelte";
  import ExerciseFrame from "$parts/coach/ExerciseFrame.svelte";
  import { coachTexts } from "$parts/coach/texts";
  import IconButton from "$parts/IconButton.svelte";
  import DefinitionSheet from "$parts/words/DefinitionSheet.svelte";
  import { callScrabble } from "../backend";
  import Board from "../board/Board.svelte";
  import { wordsThrough } from "../board/grid";
  import { Drag } from "../play/drag.svelte";
  import Floating from "../play/Floating.svelte";
  import { gestures } from "../play/gestures";
  import Guides from "../play/Guides.svelte";
  import { Hand } from "../play/hand.svelte";
  import { onKey } from "../play/keyboard";
  import { Lens } from "../play/lens.svelte";
  import { watchPointers } from "../play/pointer";
  import Rack from "../play/Rack.svelte";
  import { wordOf } from "../sheet";
  import BlankSheet from "../sheets/BlankSheet.svelte";
  import { viewOf, type BoardQuestion } from "./table";
  import { texts } from "./texts";

  let props: { exercise: Exercise<Types>; question: BoardQuestion; played?: string } = $props();

  const { exercise, question } = untrack(() => props);
  const view = viewOf(exercise.prompt, question);
  const hand = new Hand({
    view,
    draft: null,
    saveDraft: () => exercise.retry(),
    get phase() {
      return { kind: exercise.isOver ? "over" : "turn" } as const;
    },
  });
  const lens = new Lens();
  const drag = new Drag(hand, lens);
  const preview = new Live(() =>
    hand.laid.length > 0
      ? callScrabble("scrabble_score", { board: view.board, tiles: hand.laid, set: view.tiles })
      : undefined,
  );
  let defined = $state.raw<string[]>([]);

  const found = $derived(exercise.explanation?.play ?? exercise.explanation?.best);
  const define = (square: Square): void => void (defined = wordsThrough(view.board, square));
  const play = (): void => void exercise.answer({ kind: "play", tiles: hand.laid });

  onMount(() => watchPointers(gestures(hand, lens, drag, define)));

  $effect(() => {
    if (exercise.isOver) untrack(() => lens.zoomOut());
  });

  function recall(): void {
    hand.recall();
    lens.zoomOut();
  }
</script>

<svelte:window onkeydown={(event) => onKey(event, hand, lens, { play, define })} />

<ExerciseFrame
  {exercise}
  task={exercise.state === "wrong" && found
    ? texts.scoresOnly(wordOf(found), found.score)
    : exercise.state === "solved"
      ? coachTexts.right
      : texts.board(question.target)}
  played={props.played}
>
  {#snippet board()}
    <div class="table" {@attach ownsTouches}>
      <Board
        board={view.board}
        kit={view.kit}
        set={view.tiles}
        laid={exercise.isOver ? found?.tiles : hand.laid}
        laidLook={exercise.isOver ? "valid" : "new"}
        lifted={drag.slot?.square}
        picked={hand.pickedSlot?.square}
        cursor={exercise.isOver ? null : hand.cursor}
        camera={lens.camera}
        isHeld={lens.isHeld}
        bind:lens={lens.element}
      >
        <Guides
          target={drag.square}
          play={exercise.isOver ? (found ?? null) : (preview.answer ?? null)}
          isPlayable={exercise.isOver}
          isFree={hand.isFree}
        />
      </Board>
    </div>
  {/snippet}
  {#snippet controls()}
    <div class="stand">
      <div style:visibility={exercise.isOver ? "hidden" : undefined}><Rack {hand} {drag} /></div>
      {#if exercise.isOver && found}
        <button
          class="chip"
          onclick={() =>
            (defined = [found.main, ...found.crossing].map(({ word }) => word.toUpperCase()))}
        >
          <span>{texts.scores(wordOf(found), found.score)}</span>
        </button>
      {/if}
    </div>
  {/snippet}
  {#snippet actions()}
    <span class="tool">
      {#if hand.laid.length > 0}
        <IconButton Icon={CornerLeftDown} label={texts.recall} onclick={recall} />
      {:else}
        <IconButton Icon={Shuffle} label={texts.shuffle} onclick={() => hand.shuffle()} />
      {/if}
    </span>
    <Button look="primary" disabled={hand.laid.length === 0} onclick={play}>
      {coachTexts.submit}
    </Button>
  {/snippet}
</ExerciseFrame>

<Floating {drag} values={view.kit.values} />
{#if hand.unnamed}
  {const { key } = $derived(hand.unnamed)}
  <BlankSheet onpick={(letter) => hand.name(key, letter)} onclose={() => hand.takeBack(key)} />
{/if}
{#if defined.length > 0}
  <DefinitionSheet
    words={defined}
    lexicon={view.lexicon}
    canRule={false}
    hasHooks={exercise.isOver}
    onclose={() => (defined = [])}
  />
{/if}

<style>
  .table {
    margin-block: auto;
    touch-action: none;
  }
  .stand {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    padding-top: 4px;
  }
  .stand > * {
    grid-area: 1 / 1;
  }
  .chip {
    justify-self: center;
  }
</style>
