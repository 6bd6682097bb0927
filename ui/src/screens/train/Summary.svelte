<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import { call } from "$lib/backend";
  import { Live } from "$lib/live.svelte";
  import { report } from "$lib/notices.svelte";
  import { router } from "$lib/router.svelte";
  import Button from "$parts/Button.svelte";
  import { coachTexts } from "$parts/coach/texts";
  import Empty from "$parts/Empty.svelte";
  import Hero from "$parts/Hero.svelte";
  import Page from "$parts/Page.svelte";
  import type { Series } from "./series.svelte";
  import { texts } from "./texts";

  let { series }: { series: Series } = $props();

  const { results, run, kind, player } = $derived(series);
  const left = new Live(() =>
    kind === "sitting" && player ? call("sitting", { player }) : undefined,
  );
  const hasMore = $derived(
    kind === "sitting"
      ? !!left.answer?.due.length
      : !!run || (kind === "theme" && results.length === series.length),
  );
  const solved = $derived(results.filter(Boolean).length);
</script>

<Page title={series.title}>
  {#if run}
    <Hero
      over={texts.timeUp}
      title={texts.solved(run.solved)}
      under={run.solved > run.best ? texts.newBest : texts.best(run.best)}
    />
  {:else if results.length > 0}
    <Hero
      over={texts.finished}
      title={coachTexts.outOf(solved, results.length)}
      under={solved === results.length
        ? texts.flawless
        : kind === "steps"
          ? undefined
          : texts.missedReturn}
    />
  {:else}
    <Empty Icon={CircleCheck} text={kind === "sitting" ? texts.nothingDue : texts.noExercise} />
  {/if}
  {#snippet footer()}
    {#if hasMore}<Button guarded onclick={() => series.start().catch(report)}>
        {texts.more}
      </Button>{/if}
    <Button look="primary" guarded onclick={() => router.back()}>{coachTexts.finish}</Button>
  {/snippet}
</Page>
