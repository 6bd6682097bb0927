<script lang="ts">
  import Piece from "./board/Piece.svelte";
</script>

<Piece side="white" role="king" size="52px" /><Piece side="black" role="knight" size="52px" />
