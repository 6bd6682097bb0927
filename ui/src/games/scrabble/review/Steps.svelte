<!-- The game line by line on the board, then its final position. -->
<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import type { Moment, Review, Square } from "$generated/scrabble";
  import { report } from "$lib/notices.svelte";
  import { router } from "$lib/router.svelte";
  import Button from "$parts/Button.svelte";
  import Header from "$parts/Header.svelte";
  import BoardLayout from "$parts/table/BoardLayout.svelte";
  import Stepper from "$parts/table/Stepper.svelte";
  import DefinitionSheet from "$parts/words/DefinitionSheet.svelte";
  import { lineUp } from "../../registry";
  import Board from "../board/Board.svelte";
  import { squaresOf, wordsThrough } from "../board/grid";
  import Word from "../board/Word.svelte";
  import { wordsOf } from "../sheet";
  import { dealAgain, reviewOf, turnPath, type Finished } from "./game";
  import OptionList from "./OptionList.svelte";
  import { optionsOf, playOf } from "./reading";
  import { texts } from "./texts";

  let { game, start }: { game: Finished; start: number } = $props();

  const { view, moments, table } = $derived(game);

  let index = $derived(Math.max(0, Math.min(moments.length, start)));
  /** It changes only once its review has come, so that the screen changes all at once. */
  let shown = $state.raw<{ moment: Moment; review: Review | null } | null>();
  let chosen = $state(0);
  let defined = $state.raw<string[]>([]);
  let isDealing = $state(false);

  const options = $derived(shown ? optionsOf(shown.moment, shown.review) : []);
  const option = $derived(options[chosen]);
  const play = $derived(option ? playOf(option.deed) : null);
  const isOnBoard = $derived(
    option?.isPlayed && option.deed.kind === "played" && !shown?.moment.withdrawn,
  );
  const board = $derived(shown?.moment.board ?? (shown === null ? view.board : view.opening));

  $effect(() => {
    const moment = moments[index];
    let isCurrent = true;
    reviewOf(game, index).then((review) => {
      if (isCurrent) [shown, chosen] = [moment ? { moment, review } : null, 0];
    }, report);
    return () => (isCurrent = false);
  });

  function define(square: Square): void {
    const isOnPlay = play !== null && squaresOf(play).includes(square);
    defined = isOnPlay
      ? wordsOf(play).map(({ word }) => word.toUpperCase())
      : wordsThrough(board, square);
  }

  async function retry(moment: Moment, review: Review): Promise<void> {
    isDealing = true;
    const id = await dealAgain(game, moment, review).finally(() => (isDealing = false));
    router.replace(turnPath(game, index));
    router.go(`play/${id}`);
  }
</script>

{#snippet cloth()}
  <Board
    {board}
    kit={view.kit}
    set={view.tiles}
    laid={play?.tiles}
    laidLook={isOnBoard ? "last" : option?.isPlayed ? "invalid" : "valid"}
    onsquare={define}
  />
{/snippet}

<BoardLayout board={cloth}>
  {#snippet header()}
    <Header title={shown === null ? texts.finalBoard : texts.move(moments[index]?.number ?? 1)}>
      {#if shown?.review?.top}
        {const { moment, review } = $derived(shown)}
        <Button
          look="quiet"
          Icon={RotateCcw}
          disabled={isDealing}
          onclick={() => review && retry(moment, review).catch(report)}
        >
          {texts.retry}
        </Button>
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
            <span class={["soft", review.grade]}>
              {review.grade ? texts.grades[review.grade] : texts.partial}
              {review.grade && review.loss > 0 ? texts.signed(-review.loss) : ""}
            </span>
          {/if}
        </p>
        {#if review}<Word word={review.rack} values={view.kit.values} size={22} />{/if}
      {:else if shown === null}
        <b class="clipped">{lineUp({ ...table, variant: null })}</b>
      {/if}
    </div>
  {/snippet}

  {#snippet controls()}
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
  .turn {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 2.75rem;
    padding: 0 12px 4px;
  }
  p {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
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
