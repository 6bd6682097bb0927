<!-- Shows how a picked file reads, then imports it with its progress. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { ColumnPick, Dictionary, Language, ListPreview } from "$generated/api";
  import { call } from "$lib/backend";
  import { FileJob } from "$lib/fileJob.svelte";
  import type { PickedFile } from "../../fronts/types";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Choice from "$parts/Choice.svelte";
  import Progress from "$parts/Progress.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import { explainWords } from "$parts/words/faultTexts";
  import { nameOf, wordTexts } from "$parts/words/texts";
  import ListFindings from "./ListFindings.svelte";
  import { texts } from "./texts";

  interface Props {
    file: PickedFile;
    onimported: () => void;
    onclose: () => void;
  }

  let { file, onimported, onclose }: Props = $props();

  /** A phone may give a number or an encoded address in place of a file's name. */
  function suggestedName(): string {
    const stem = file.name.replace(/\.\w{1,4}$/, "").replaceAll("%20", " ");
    return /\p{L}/u.test(stem) && !stem.includes("%") ? stem.slice(0, 40) : texts.defaultName;
  }

  let name = $state(untrack(suggestedName));
  let chosenLanguage = $state<Language>();
  let pick = $state.raw<ColumnPick>();
  let preview = $state.raw<ListPreview>();
  let job = $state.raw<FileJob>();
  let outcome = $state.raw<{ dictionary?: Dictionary; cause?: string }>();

  const language = $derived(chosenLanguage ?? preview?.language ?? "fr");
  const fail = (error: unknown): void => void (outcome = { cause: explainWords(error) });
  const numberOf = (column: ColumnPick): number => (column === "all" ? 0 : column.column);

  $effect(() => {
    const asked = pick;
    call("preview_word_list", { address: file.address, pick }).then((answer) => {
      if (asked === pick) preview = answer;
    }, fail);
  });

  async function start(): Promise<void> {
    const list = { address: file.address, name, language, pick: pick ?? null };
    job = new FileJob();
    try {
      outcome = await job.run((id) =>
        call("import_word_list_file", Object.assign(list, { job: id })),
      );
      onimported();
    } catch (error) {
      fail(error);
    }
  }

  onDestroy(() => job?.cancel());
</script>

<Sheet title={outcome?.dictionary ? texts.imported : texts.import} {onclose}>
  {#if outcome}
    {const { dictionary, cause } = $derived(outcome)}
    {#if dictionary}
      <div class="card" role="status">
        <h3>{nameOf(dictionary)}</h3>
        <p>{wordTexts.words(dictionary.words)} · {wordTexts.languages[dictionary.language]}</p>
      </div>
    {:else}
      <p role="alert">{cause} {texts.notImported}</p>
    {/if}
  {:else if job || !preview}
    <p role="status">{job ? texts.importing : texts.reading}…</p>
    {#if job}<Progress label={texts.importing} share={job.share} />{/if}
  {:else}
    {const { report, layout } = $derived(preview)}
    <div class="card" role="status">
      <h3>
        {wordTexts.words(report.words)}
        {#if report.duplicates}· {texts.duplicates(report.duplicates)}{/if}
      </h3>
      <p>{layout.first_words.join(", ")}{report.words > layout.first_words.length ? "…" : ""}</p>
    </div>
    {#if layout.columns.length > 0}
      <label class="stack">
        <strong>{texts.column}</strong>
        <select
          class="field"
          bind:value={
            () => numberOf(pick ?? layout.pick), (column) => (pick = column ? { column } : "all")
          }
        >
          {#each layout.columns as { number, heading, examples } (number)}
            <option value={number}>{heading ?? number} · {examples.join(", ")}</option>
          {/each}
          <option value={0}>{texts.allColumns}</option>
        </select>
      </label>
    {/if}
    <ListFindings {report} {layout} />
    <label class="stack">
      <strong>{texts.name}</strong>
      <input class="field" maxlength="40" autocomplete="off" bind:value={name} />
    </label>
    <Choice
      label={texts.language}
      options={(["fr", "en"] as const).map((value) => ({
        value,
        label: wordTexts.languages[value],
      }))}
      bind:value={() => language, (chosen) => (chosenLanguage = chosen)}
    />
  {/if}
  {#snippet footer()}
    {#if outcome}
      <Button look="primary" onclick={onclose}>{common.close}</Button>
    {:else if job || !preview}
      <Button onclick={onclose}>{common.cancel}</Button>
    {:else}
      <Button look="primary" disabled={!name.trim() || preview.report.words === 0} onclick={start}>
        {texts.importNow}
      </Button>
    {/if}
  {/snippet}
</Sheet>

<style>
  label {
    gap: 6px;
  }
  div {
    overflow-wrap: anywhere;
  }
</style>
