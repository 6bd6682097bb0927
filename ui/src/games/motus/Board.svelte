<script lang="ts">
  import type { View } from "$generated/motus";
  import Grid from "./Grid.svelte";

  let { view }: { view: View } = $props();
</script>

<Grid grid={view.grid} />
