<!-- Shows the app once its cores run in this tab, and otherwise why they do not. -->
<script lang="ts">
  import AppWindow from "@lucide/svelte/icons/app-window";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { untrack, type Snippet } from "svelte";
  import { call } from "$lib/backend";
  import { explain } from "$lib/failureTexts";
  import { language } from "$lib/language";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Empty from "$parts/Empty.svelte";
  import Page from "$parts/Page.svelte";
  import Download from "./Download.svelte";
  import { launch, start } from "./launch.svelte";
  import { offline } from "./offline.svelte";
  import { awaited, shareOf } from "./packs.svelte";
  import { CORES } from "./packStore";
  import { releaseIdleSearcher } from "./searchers";
  import { texts } from "./texts";

  const SPARE_DELAY_MS = 400;

  let { children }: { children: Snippet } = $props();

  const stage = $derived(launch.stage);
  const isRunning = $derived(stage.kind === "running");

  void start();

  $effect(() => {
    void router.path;
    releaseIdleSearcher();
  });

  // The keeper has no thread on which to copy a large database, so home is shown first.
  $effect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => call("keep_spare", {}).catch(console.warn), SPARE_DELAY_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!isRunning) return;
    const wanted = language();
    untrack(() => void offline.prepare(wanted));
    void offline.askPersistence();
  });
</script>

<svelte:window ononline={() => isRunning && offline.prepare(language())} />

{#if isRunning}
  {@render children()}
  {#if awaited.name}<Download name={awaited.name} />{/if}
{:else if stage.kind === "starting"}
  {#if shareOf([CORES]) < 1}<Download name={CORES} isAlone />{/if}
{:else}
  <Page title="Mallette" isTab>
    <div role="alert">
      {#if stage.kind === "lacking"}
        <Empty Icon={TriangleAlert} text={texts.lacks[stage.lack]} />
      {:else if stage.kind === "failed"}
        <Empty Icon={TriangleAlert} text={explain(stage.error)} />
      {:else}
        <Empty Icon={AppWindow} text={texts.elsewhere} />
      {/if}
    </div>
    {#snippet footer()}
      {#if stage.kind === "elsewhere"}
        <Button look="primary" onclick={() => start(true)}>{texts.takeOver}</Button>
      {:else}
        <Button look="primary" onclick={() => location.reload()}>{common.retry}</Button>
      {/if}
    {/snippet}
  </Page>
{/if}
