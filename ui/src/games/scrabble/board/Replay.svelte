<!-- A view as it stands, with its last play highlighted. -->
<script lang="ts">
  import type { View } from "$generated/scrabble";
  import { lastSquares } from "../sheet";
  import Board from "./Board.svelte";

  let { view }: { view: View } = $props();
</script>

<Board board={view.board} kit={view.kit} set={view.tiles} last={lastSquares(view)} />
