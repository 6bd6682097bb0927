<script lang="ts">
  import Page from "$parts/Page.svelte";
  import Row from "$parts/Row.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import { sources, type Source } from "./sources";
  import { texts } from "./texts";

  let shown = $state.raw<Source>();

  /** Licences are wrapped for a wide terminal: let each paragraph flow. */
  const paragraphs = (text: string): string[] =>
    text.replace(/^[ *]*[-=*.]+[ *]*$|^\* | \*$/gm, "").split(/\n\s*\n/);
</script>

<Page title={texts.title}>
  <p>{texts.about}</p>
  {#each ["words", "look", "code"] as const as group (group)}
    <h2>{texts.groups[group]}</h2>
    <div class="rows">
      {#each sources[group] as source (source.name)}
        <Row
          label={source.name}
          detail="{texts.uses[source.use]} · {source.licence}"
          leadsOn
          onclick={() => (shown = source)}
        />
      {/each}
    </div>
    {#if group === "words"}<p class="soft">{texts.adapted}</p>{/if}
  {/each}
</Page>

{#if shown}
  <Sheet title={shown.name} onclose={() => (shown = undefined)}>
    <div class="card">
      <p><strong>{shown.authors}</strong></p>
      <p>{shown.address}</p>
      <p>{shown.licence}</p>
    </div>
    {#if typeof shown.terms === "function"}
      {#await shown.terms() then terms}
        {#each paragraphs(terms.default) as paragraph, index (index)}<p class="soft" lang="en">
            {paragraph}
          </p>{/each}
      {/await}
    {:else if shown.terms}
      <p class="soft">{shown.terms}</p>
    {/if}
  </Sheet>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
