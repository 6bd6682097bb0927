<script lang="ts">
  import { untrack } from "svelte";
  import Failed from "$parts/Failed.svelte";
  import { openStudy } from "./study.svelte";
  import StudyBoard from "./StudyBoard.svelte";

  /** A game's id, and how many of its moves to show. */
  let { params }: { params: string[] } = $props();

  const loading = openStudy(untrack(() => params));
</script>

{#await loading then study}
  <StudyBoard {study} />
{:catch error}
  <Failed {error} />
{/await}
