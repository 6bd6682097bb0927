<script lang="ts">
  import FileUp from "@lucide/svelte/icons/file-up";
  import Trash2 from "@lucide/svelte/icons/trash-2";
  import { call } from "$lib/backend";
  import { pickFile } from "$front/files";
  import type { PickedFile } from "../../fronts/types";
  import Button from "$parts/Button.svelte";
  import Confirm from "$parts/Confirm.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Page from "$parts/Page.svelte";
  import { Live } from "$lib/live.svelte";
  import { nameOf, wordTexts } from "$parts/words/texts";
  import ImportSheet from "./ImportSheet.svelte";
  import { texts } from "./texts";

  let file = $state.raw<PickedFile | null>(null);
  let doomed = $state<string | null>(null);

  const dictionaries = new Live(() => call("dictionaries", {}));

  async function remove(): Promise<void> {
    if (doomed !== null) await call("delete_word_list", { name: doomed });
    dictionaries.refresh();
  }
</script>

<Page title={texts.dictionaries}>
  <ul class="rows">
    {#each dictionaries.answer ?? [] as dictionary (dictionary.id)}
      <li>
        <div>
          <strong>{nameOf(dictionary)}</strong>
          <p class="soft">
            {wordTexts.words(dictionary.words)}
            {#if dictionary.name}· {wordTexts.languages[dictionary.language]}{/if}
          </p>
        </div>
        {#if dictionary.name}
          <IconButton
            Icon={Trash2}
            label={texts.deleteList(dictionary.name)}
            onclick={() => (doomed = dictionary.name)}
          />
        {/if}
      </li>
    {/each}
  </ul>
  <p class="soft">{texts.notOfficial}</p>
  <p class="soft">{texts.importHelp}</p>
  {#snippet footer()}
    <Button look="primary" Icon={FileUp} onclick={async () => (file = await pickFile())}>
      {texts.import}
    </Button>
  {/snippet}
</Page>

{#if file}
  <ImportSheet {file} onimported={() => dictionaries.refresh()} onclose={() => (file = null)} />
{/if}
{#if doomed !== null}
  <Confirm
    title={texts.deleteList(doomed)}
    text={texts.deleteHelp}
    yes={texts.delete}
    isDanger
    onconfirm={remove}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    padding: 8px 0;
  }
  li div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
