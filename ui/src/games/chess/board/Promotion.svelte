<script lang="ts">
  import type { Move, Role, Side } from "$generated/chess";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import { words } from "../texts/words";
  import { promotion } from "./geometry";
  import Piece from "./Piece.svelte";

  interface Props {
    side: Side;
    moves: readonly Move[];
    onpick: (move: Move) => void;
    onclose: () => void;
  }

  let { side, moves, onpick, onclose }: Props = $props();

  const ORDER: Role[] = ["queen", "rook", "bishop", "knight"];
</script>

<Sheet title={words.promoteTo} {onclose}>
  <div>
    {#each ORDER as role (role)}
      {const move = $derived(moves.find((move) => promotion(move) === role))}
      <button type="button" onclick={() => move && onpick(move)}>
        <Piece {side} {role} size="52px" />{words.roles[role]}
      </button>
    {/each}
  </div>
  {#snippet footer()}<Button onclick={onclose}>{common.cancel}</Button>{/snippet}
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.9rem, 1fr));
    gap: 6px;
  }
  button {
    display: grid;
    justify-items: center;
    padding: 8px 0;
    border-radius: var(--radius-small);
    background: var(--chess-light);
    color: var(--chess-outline);
    font-size: 0.82rem;
    font-weight: 650;
    text-transform: capitalize;
  }
</style>
