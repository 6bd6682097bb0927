<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CloudDownload from "@lucide/svelte/icons/cloud-download";
  import CloudOff from "@lucide/svelte/icons/cloud-off";
  import { language } from "$lib/language";
  import { report } from "$lib/notices.svelte";
  import Pill from "$parts/Pill.svelte";
  import { offline } from "./offline.svelte";
  import { texts } from "./texts";

  async function retry(): Promise<void> {
    await offline.prepare(language());
    if (offline.fault) report(offline.fault);
  }
</script>

{#if offline.isReady(language())}
  <Pill Icon={CircleCheck}>{texts.ready}</Pill>
{:else if offline.fault}
  <Pill Icon={CloudOff} onclick={retry}>{texts.interrupted}</Pill>
{:else}
  <Pill Icon={CloudDownload}>{texts.preparing(offline.share(language()))}</Pill>
{/if}
