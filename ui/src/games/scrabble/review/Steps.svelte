<!-- The game line by line on the board, then its final position. -->
<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import type { Scored, Square } from "$generated/scrabble";
  import { language } from "$lib/language";
  import { router } from "$lib/router.svelte";
  import Button from "$parts/Button.svelte";
  import { trainingPath } from "$parts/coach/paths";
  import Header from "$parts/Header.svelte";
  import BoardLayout from "$parts/table/BoardLayout.svelte";
  import Stepper from "$parts/table/Stepper.svelte";
  import DefinitionSheet from "$parts/words/DefinitionSheet.svelte";
  import { lineUp } from "../../registry";
  import Board from "../board/Board.svelte";
  import { squaresOf, wordsThrough } from "../board/grid";
  import Word from "../board/Word.svelte";
  import { wordsOf } from "../sheet";
  import { adviceAt, turnPath, type Finished } from "./game";
  import OptionList from "./OptionList.svelte";
  import { gradeOf, optionsOf, playOf } from "./reading";
  import { texts } from "./texts";

  let { game, start }: { game: Finished; start: number } = $props();

  const { view, moments, table } = $derived(game);

  let index = $derived(Math.max(0, Math.min(moments.length, start)));
  let defined = $state.raw<string[]>([]);

  const moment = $derived(moments[index]);
  const shown = $derived(moment ? { moment, review: game.reviews[index] ?? null } : null);
  const advice = $derived(adviceAt(game, index));
  const options = $derived(shown ? optionsOf(shown.moment, shown.review, advice) : []);
  /** A turn opens on the play that its reason speaks of. */
  let chosen = $derived(
    Math.max(
      0,
      options.findIndex(({ deed }) => isOfReason(playOf(deed))),
    ),
  );
  const isOfReason = (play: Scored | null): boolean =>
    play !== null && JSON.stringify(play.tiles) === JSON.stringify(advice?.reason.play?.tiles);
  const option = $derived(options[chosen]);
  const play = $derived(option ? playOf(option.deed) : null);
  const isOnBoard = $derived(
    option?.isPlayed && option.deed.kind === "played" && !shown?.moment.withdrawn,
  );
  const board = $derived(shown?.moment.board ?? view.board);

  function define(square: Square): void {
    const isOnPlay = play !== null && squaresOf(play).includes(square);
    defined = isOnPlay
      ? wordsOf(play).map(({ word }) => word.toUpperCase())
      : wordsThrough(board, square);
  }

  function retry(): void {
    router.replace(turnPath(game, index));
    router.go(trainingPath.steps(table.game, table.id, [index]));
  }
</script>

{#snippet cloth()}
  <Board
    {board}
    kit={view.kit}
    set={view.tiles}
    laid={play?.tiles}
    laidLook={isOnBoard ? "last" : option?.isPlayed ? "invalid" : "valid"}
    marked={isOfReason(play) ? advice?.reason.squares : []}
    onsquare={define}
  />
{/snippet}

<BoardLayout board={cloth}>
  {#snippet header()}
    <Header title={shown === null ? texts.finalBoard : texts.move(moments[index]?.number ?? 1)}>
      {#if shown?.review?.top}
        <span class="retry">
          <Button look="quiet" Icon={RotateCcw} onclick={retry}>{texts.retry}</Button>
        </span>
      {/if}
    </Header>
  {/snippet}

  {#snippet top()}
    <div class="turn" aria-live="polite">
      {#if shown}
        {const { moment, review } = $derived(shown)}
        <p>
          <b class="clipped">{game.names[moment.turn.seat]} · {moment.turn.total}</b>
          {#if review}
            {const grade = $derived(gradeOf({ review, advice }))}
            <span class={["soft", grade]}>{grade ? texts.grades[grade] : texts.partial}</span>
          {/if}
        </p>
        {#if review}<Word word={review.rack} values={view.kit.values} size={22} />{/if}
      {:else}
        <b class="clipped">{lineUp({ ...table, variant: null })}</b>
      {/if}
    </div>
  {/snippet}

  {#snippet controls()}
    <p class="reason" role="status">{advice?.reason[language()]}</p>
    <OptionList {options} set={view.tiles} bind:chosen ondefine={(words) => (defined = words)} />
    <Stepper bind:index last={moments.length} label={texts.step(index + 1, moments.length + 1)} />
  {/snippet}
</BoardLayout>

{#if defined.length > 0}
  <DefinitionSheet
    words={defined}
    lexicon={view.lexicon}
    inGame={view.house}
    onclose={() => (defined = [])}
  />
{/if}

<style>
  .retry {
    font-size: min(1rem, 5vw, 21px);
  }
  .turn {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: calc(2.75 * var(--text-size));
    padding: 0 12px 4px;
  }
  p {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }
  .reason {
    align-content: safe center;
    height: 2.5em;
    padding-inline: 12px;
    overflow-y: auto;
    font-size: calc(0.875 * var(--text-size));
    text-align: center;
  }
  .best {
    color: var(--action);
    font-weight: 650;
  }
  .poor {
    color: var(--danger);
    font-weight: 650;
  }
</style>
