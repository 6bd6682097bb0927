<!-- Sets a position up by touch: pick a piece, then tap its squares. Rust says whether it is sound. -->
<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import type { Role, Side, Square } from "$generated/chess";
  import { preference } from "$lib/preferences.svelte";
  import Button from "$parts/Button.svelte";
  import Choice from "$parts/Choice.svelte";
  import Header from "$parts/Header.svelte";
  import BoardLayout from "$parts/table/BoardLayout.svelte";
  import Bar from "../Bar.svelte";
  import Board from "../board/Board.svelte";
  import Piece from "../board/Piece.svelte";
  import { SIDES } from "../game";
  import { training } from "../texts/training";
  import { words } from "../texts/words";
  import { studyText } from "./open";
  import { fenOf, indexOf, placementOf, squaresOf, USUAL_START } from "./position";

  const LETTERS: [Role, string][] = [
    ["king", "k"],
    ["queen", "q"],
    ["rook", "r"],
    ["bishop", "b"],
    ["knight", "n"],
    ["pawn", "p"],
  ];
  const EMPTY = "8/8/8/8/8/8/8/8";

  /** A position that is half set up outlives the app. */
  const placement = preference<string>("chess_editor", USUAL_START);
  let turn = $state<Side>("white");
  let held = $state("P");

  /** A tap on the piece in hand takes it off. */
  function onsquare(square: Square): void {
    const [squares, index] = [squaresOf(placement.value), indexOf(square)];
    placement.value = placementOf(squares.with(index, squares[index] === held ? "." : held));
  }
</script>

<BoardLayout>
  {#snippet header()}
    <Header title={training.analysis}>
      <button
        class="man"
        aria-label={training.eraser}
        aria-pressed={held === "."}
        onclick={() => (held = ".")}
      >
        <Eraser size={22} />
      </button>
    </Header>
  {/snippet}
  {#snippet board()}<Board placement={placement.value} {onsquare} />{/snippet}
  {#snippet controls()}
    <div class="men">
      {#each SIDES as side (side)}
        {#each LETTERS as [role, lower] (role)}
          {const letter = $derived(side === "white" ? lower.toUpperCase() : lower)}
          <button
            class="man"
            aria-label={words.man(side, role)}
            aria-pressed={held === letter}
            onclick={() => (held = letter)}
          >
            <Piece {side} {role} size="38px" />
          </button>
        {/each}
      {/each}
    </div>
    <div class="turn">
      <Choice
        label={training.toMove}
        hidesLabel
        options={SIDES.map((value) => ({ value, label: training.turns[value] }))}
        bind:value={turn}
      />
    </div>
    <Bar>
      {#if placement.value === EMPTY}
        <Button onclick={() => (placement.value = USUAL_START)}>{training.usualStart}</Button>
      {:else}
        <Button onclick={() => (placement.value = EMPTY)}>{training.empty}</Button>
      {/if}
      <Button look="primary" onclick={() => studyText(fenOf(squaresOf(placement.value), turn))}>
        {training.analyse}
      </Button>
    </Bar>
  {/snippet}
</BoardLayout>

<style>
  .men {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    margin: 4px 10px;
    border-radius: var(--radius-small);
    background: var(--chess-light);
  }
  .man {
    display: grid;
    place-items: center;
    min-width: var(--touch);
    height: var(--touch);
    border-radius: var(--radius-small);
  }
  .man[aria-pressed="true"] {
    background: var(--chess-picked);
    color: var(--chess-outline);
  }
  .turn {
    padding-inline: 10px;
  }
</style>
