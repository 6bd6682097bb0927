<script lang="ts">
  import Piece from "./board/Piece.svelte";
</script>

<Piece side="white" role="king" size="52px" /><span>
  <Piece side="black" role="knight" size="52px" />
</span>

<style>
  /* A pale edge, or the dark theme's card would swallow the black piece. */
  span {
    filter: drop-shadow(0 0 1px var(--chess-light)) drop-shadow(0 0 1px var(--chess-light));
  }
</style>
