<!-- "Find the better move", on each of the player's own faults in turn. -->
<script lang="ts">
  import { router } from "$lib/router.svelte";
  import Empty from "$parts/Empty.svelte";
  import Page from "$parts/Page.svelte";
  import Target from "@lucide/svelte/icons/target";
  import { coach } from "../texts/coach";
  import Puzzle from "./Puzzle.svelte";
  import WithAnalysis from "./WithAnalysis.svelte";

  let { params }: { params: string[] } = $props();

  let index = $state(0);
</script>

<WithAnalysis id={params[0]}>
  {#snippet page(analysis)}
    {const faults = $derived(analysis.ownFaults)}
    {const fault = $derived(faults[index])}
    {const isLast = $derived(index === faults.length - 1)}
    {#if fault}
      {#key index}
        <Puzzle
          {analysis}
          {fault}
          number="{index + 1} / {faults.length}"
          {isLast}
          onnext={() => (isLast ? router.back() : (index += 1))}
        />
      {/key}
    {:else}
      <Page title={coach.betterMove}>
        <Empty Icon={Target} text={analysis.tally ? coach.flawless : coach.analysis} />
      </Page>
    {/if}
  {/snippet}
</WithAnalysis>
