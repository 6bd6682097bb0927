<!-- What was left out of a word list, and why. -->
<script lang="ts">
  import type { WordListLayout, WordListReport } from "$generated/api";
  import { texts } from "./texts";

  let { report, layout }: { report: WordListReport; layout?: WordListLayout } = $props();

  const aside = $derived([report.title ?? [], layout?.set_aside ?? []].flat());
</script>

{#if layout?.has_suffix_rules}<p>{texts.suffixRules}</p>{/if}
{#if aside.length > 0}
  <div>
    <strong>{texts.title}</strong>
    <p class="soft">{aside.join(", ")}</p>
  </div>
{/if}
{#each report.skipped as { flaw, count, examples } (flaw)}
  <div>
    <strong>{texts.skipped(count)} ({texts.flaws[flaw]})</strong>
    <p class="soft">{examples.join(", ")}{count > examples.length ? "…" : ""}</p>
  </div>
{/each}

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
