<!-- Opens a game's analysis and keeps it going for as long as the page is shown. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from "svelte";
  import Failed from "$parts/Failed.svelte";
  import { analysisOf, type Analysis } from "./analysis.svelte";

  let { id, page }: { id: string | undefined; page: Snippet<[Analysis]> } = $props();

  const loading = analysisOf(untrack(() => id));

  onMount(() => {
    const attending = loading.then((analysis) => analysis.attend());
    return () => void attending.then((leave) => leave()).catch(() => undefined);
  });
</script>

{#await loading then analysis}
  {@render page(analysis)}
{:catch error}
  <Failed {error} />
{/await}
