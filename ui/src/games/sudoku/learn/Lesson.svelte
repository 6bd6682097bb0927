<!-- One technique: the idea, a position that shows it, and how to spot it. -->
<script lang="ts">
  import type { Technique } from "$generated/sudoku";
  import { callSudoku } from "../backend";
  import { drawStep } from "../drawing";
  import { EMPTY_GRID, squaresOf } from "../geometry";
  import Picture from "../Picture.svelte";
  import { wordStep } from "../texts/hints";
  import { learnTexts } from "../texts/learn";
  import { techniques } from "../texts/techniques";

  let { technique }: { technique: Technique } = $props();

  const example = $derived(callSudoku("sudoku_practice", { technique }));
</script>

<p>{techniques[technique].idea}</p>
{#await example}
  <Picture squares={squaresOf(EMPTY_GRID)} />
{:then { grid, answers: [explained] }}
  {#if explained}
    <figure class="stack">
      <Picture squares={squaresOf(grid)} drawing={drawStep(explained)} />
      <figcaption class="card">{wordStep(explained)}</figcaption>
    </figure>
  {/if}
{/await}
<h3>{learnTexts.howToSpot}</h3>
<p>{techniques[technique].tip}</p>

<style>
  figcaption {
    padding-block: 10px;
    font-size: 0.94rem;
  }
</style>
