<script lang="ts">
  import type { Grid, Technique, Types, View } from "$generated/sudoku";
  import { duration } from "$lib/language";
  import { openTable } from "$lib/session.svelte";
  import { storedReview } from "$parts/coach/storedReview";
  import Failed from "$parts/Failed.svelte";
  import Row from "$parts/Row.svelte";
  import ReviewScreen from "$parts/table/ReviewScreen.svelte";

  import { drawHint, type Drawing } from "../drawing";
  import { squaresOf } from "../geometry";
  import Picture from "../Picture.svelte";
  import { wordHint } from "../texts/hints";
  import { reviewTexts } from "../texts/review";
  import { techniques } from "../texts/techniques";
  import { cellName, summary } from "../texts/texts";
  import LessonSheet from "./LessonSheet.svelte";

  let { params }: { params: string[] } = $props();

  let lesson = $state<Technique>();

  async function load() {
    const table = await openTable(Number(params[0]));
    const [review] = await storedReview<Types["detail"]>(table.id);
    if (!review) throw new Error("the game is not over");
    return { table, view: table.view as View, review };
  }

  const loading = load();
</script>

{#await loading then { table, view, review }}
  {#snippet moment(title: string, text: string, grid: Grid, drawing: Drawing)}
    {const squares = $derived(
      squaresOf(grid).map((square, cell) => ({ ...square, given: !!view.cells[cell]?.given })),
    )}
    <section class="card stack">
      <h3>{title}</h3>
      <p>{text}</p>
      <Picture {squares} {drawing} width={300} />
    </section>
  {/snippet}

  <ReviewScreen {table} reason={summary(view)}>
    {#if review.mistakes.length > 0}
      <h2>{reviewTexts.mistakes}</h2>
    {:else if review.searches.length === 0}
      <p class="card">{reviewTexts.flawless}</p>
    {/if}
    {#each review.mistakes as { grid, tried: { cell, digit }, answer, clashes }, index (index)}
      {@render moment(
        reviewTexts.wrong(digit, cellName(cell)),
        clashes.length > 0 ? reviewTexts.clashed(digit, answer) : reviewTexts.guessed(answer),
        grid,
        { cells: [cell], witnesses: clashes, placed: { cell, digit: answer } },
      )}
    {/each}

    {#if review.searches.length > 0}<h2>{reviewTexts.searches}</h2>{/if}
    {#each review.searches as { grid, ms, hint }, index (index)}
      {const { title, text } = $derived(wordHint(hint, "reason"))}
      {const when = $derived(
        ms === null ? reviewTexts.stopped : reviewTexts.searched(duration(ms / 1000)),
      )}
      {@render moment(`${when} · ${title}`, text, grid, drawHint(hint, "reason"))}
    {/each}

    {#if review.techniques.length > 0}
      <h2>{reviewTexts.techniques}</h2>
      <div class="rows">
        {#each review.techniques.toReversed() as { technique, times } (technique)}
          <Row
            label={techniques[technique].name}
            detail={reviewTexts.times(times)}
            leadsOn
            onclick={() => (lesson = technique)}
          />
        {/each}
      </div>
    {/if}
  </ReviewScreen>
{:catch error}
  <Failed {error} />
{/await}

{#if lesson}<LessonSheet technique={lesson} onclose={() => (lesson = undefined)} />{/if}
