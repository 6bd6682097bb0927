<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CloudDownload from "@lucide/svelte/icons/cloud-download";
  import { exportFile } from "$lib/exchange";
  import type { Language } from "$lib/language";
  import { report } from "$lib/notices.svelte";
  import Button from "$parts/Button.svelte";
  import Row from "$parts/Row.svelte";
  import InstallCard from "./InstallCard.svelte";
  import { offline, wordPacks } from "./offline.svelte";
  import { packedBytes, stored, waitFor } from "./packs.svelte";
  import { texts } from "./texts";

  const LANGUAGES: Language[] = ["fr", "en"];

  async function download(names: string[]): Promise<void> {
    for (const name of names) await waitFor(name);
  }
</script>

<h2>{texts.section}</h2>
<div class="rows">
  {#each LANGUAGES as code (code)}
    {const missing = $derived(wordPacks(code).filter((name) => !stored.has(name)))}
    {#if missing.length === 0}
      <Row label={texts.words[code]} detail={texts.ready} Icon={CircleCheck} />
    {:else}
      <Row
        label={texts.words[code]}
        detail={texts.toDownload(packedBytes(missing))}
        Icon={CloudDownload}
        onclick={() => download(missing).catch(report)}
      />
    {/if}
  {/each}
</div>
{#if offline.isPersistent === false}
  <div class="card stack">
    <p>{texts.notPersistent}</p>
    <Button onclick={() => exportFile({ kind: "backup" })}>{texts.backUp}</Button>
  </div>
{/if}
<InstallCard isLasting />
