<script lang="ts">
  import type { View } from "$generated/sudoku";
  import { drawHint } from "./drawing";
  import Grid from "./Grid.svelte";

  let { view }: { view: View } = $props();
</script>

<Grid
  squares={view.cells}
  selected={view.changed.length === 1 ? view.changed[0] : null}
  missed={view.missed}
  drawing={view.hint ? drawHint(view.hint, "reason") : undefined}
/>
