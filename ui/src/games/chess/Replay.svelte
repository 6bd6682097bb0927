<script lang="ts">
  import type { View } from "$generated/chess";
  import Board from "./board/Board.svelte";
  import { picture } from "./game";

  let { view }: { view: View } = $props();
</script>

<Board {...picture(view)} />
