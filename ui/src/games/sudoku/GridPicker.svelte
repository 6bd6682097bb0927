<!-- Leafs through the grids of a collection, to take one. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { Live } from "$lib/live.svelte";
  import Button from "$parts/Button.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import { callSudoku } from "./backend";
  import { EMPTY_GRID, squaresOf } from "./geometry";
  import Picture from "./Picture.svelte";
  import { entryTexts } from "./texts/entry";
  import { techniques } from "./texts/techniques";

  interface Props {
    grids: string[];
    onpick: (grid: string) => void;
    onclose: () => void;
  }

  let { grids, onpick, onclose }: Props = $props();

  /** As it stands in the field, where it may be empty or out of range. */
  let typed = $state<number | null>(1);

  const number = $derived(Math.min(Math.max(Math.trunc(typed ?? 1), 1), grids.length));
  const grid = $derived(grids[number - 1] ?? EMPTY_GRID);
  const checked = new Live(() => callSudoku("sudoku_check", { grid }));

  const verdict = $derived.by(() => {
    const { answer } = checked;
    if (answer?.kind === "flawed") return entryTexts.flaws[answer.flaw.kind].title;
    if (answer?.technique) return entryTexts.hardest(techniques[answer.technique].name);
    return answer ? entryTexts.playable : "";
  });
</script>

<Sheet title={entryTexts.pickTitle} {onclose}>
  <Picture width={220} squares={squaresOf(grid)} />
  <p class="soft" role="status">{verdict}</p>
  <div class="leaves">
    <IconButton
      Icon={ChevronLeft}
      label={entryTexts.previous}
      disabled={number === 1}
      onclick={() => (typed = number - 1)}
    />
    <input
      class="field"
      type="number"
      inputmode="numeric"
      min="1"
      max={grids.length}
      aria-label={entryTexts.gridNumber}
      bind:value={typed}
      onblur={() => (typed = number)}
    />
    <span>{entryTexts.outOf(grids.length)}</span>
    <IconButton
      Icon={ChevronRight}
      label={entryTexts.next}
      disabled={number === grids.length}
      onclick={() => (typed = number + 1)}
    />
  </div>
  {#snippet footer()}
    <Button look="primary" onclick={() => onpick(grid)}>{entryTexts.take}</Button>
  {/snippet}
</Sheet>

<style>
  p {
    min-height: 2lh;
    text-align: center;
  }
  .leaves {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
  }
  input {
    width: 5.5em;
    text-align: center;
  }
  span {
    white-space: nowrap;
  }
</style>
