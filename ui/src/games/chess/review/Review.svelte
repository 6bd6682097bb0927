<script lang="ts">
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Page from "$parts/Page.svelte";
  import ReviewScreen from "$parts/table/ReviewScreen.svelte";
  import { wordEnd } from "../texts/words";
  import Summary from "./Summary.svelte";
  import WithAnalysis from "./WithAnalysis.svelte";

  let { params }: { params: string[] } = $props();

  const onreplay = (): void => router.go(`game/chess/moves/${params[0]}/0`);
</script>

{#snippet replay()}<Button onclick={onreplay}>{common.replay}</Button>{/snippet}

<WithAnalysis id={params[0]}>
  {#snippet page(analysis)}
    {#if analysis.view.end}
      <ReviewScreen table={analysis.table} reason={wordEnd(analysis.view.end)} {onreplay}>
        <Summary {analysis} />
      </ReviewScreen>
    {:else}
      <Page title={common.review} footer={replay}><Summary {analysis} /></Page>
    {/if}
  {/snippet}
</WithAnalysis>
