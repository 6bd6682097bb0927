<!-- Names a picked file, imports it with its progress, and reports on its entries. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Dictionary, Language, WordListReport } from "$generated/api";
  import { call, failureOf } from "$lib/backend";
  import { FileJob } from "$lib/fileJob.svelte";
  import type { PickedFile } from "../../fronts/types";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Choice from "$parts/Choice.svelte";
  import Progress from "$parts/Progress.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import { explainWords } from "$parts/words/faultTexts";
  import { nameOf, wordTexts } from "$parts/words/texts";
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
  let language = $state<Language | null>(null);
  let job = $state.raw<FileJob>();
  let outcome = $state.raw<{ dictionary?: Dictionary; report?: WordListReport; cause?: string }>();

  async function start(): Promise<void> {
    const list = { address: file.address, name, language };
    job = new FileJob();
    try {
      outcome = await job.run((id) => call("import_word_list_file", { ...list, job: id }));
      onimported();
    } catch (error) {
      const failure = failureOf(error);
      const fault = failure?.kind === "words" ? failure.fault : undefined;
      outcome = {
        cause: explainWords(error),
        report: fault?.kind === "no_words" ? fault.report : undefined,
      };
    }
  }

  onDestroy(() => job?.cancel());
</script>

<Sheet title={outcome?.dictionary ? texts.imported : texts.import} {onclose}>
  {#if outcome}
    {const { dictionary, report, cause } = $derived(outcome)}
    {#if dictionary}
      <div class="card" role="status">
        <h3>{nameOf(dictionary)}</h3>
        <p>
          {wordTexts.words(dictionary.words)} · {wordTexts.languages[dictionary.language]}
          {#if report?.duplicates}· {texts.duplicates(report.duplicates)}{/if}
        </p>
      </div>
    {:else}
      <p role="alert">{cause} {texts.notImported}</p>
    {/if}
    {#if report?.title}<div>
        <strong>{texts.title}</strong>
        <p class="soft">{report.title}</p>
      </div>{/if}
    {#each report?.skipped ?? [] as { flaw, count, examples } (flaw)}
      <div>
        <strong>{texts.skipped(count)} ({texts.flaws[flaw]})</strong>
        <p class="soft">{examples.join(", ")}{count > examples.length ? "…" : ""}</p>
      </div>
    {/each}
  {:else if job}
    <p role="status">{texts.importing}…</p>
    <Progress label={texts.importing} share={job.share} />
  {:else}
    <label class="stack">
      <strong>{texts.name}</strong>
      <input class="field" maxlength="40" autocomplete="off" bind:value={name} />
    </label>
    <Choice
      label={texts.language}
      options={([null, "fr", "en"] as const).map((value) => ({
        value,
        label: value ? wordTexts.languages[value] : texts.guess,
      }))}
      bind:value={language}
    />
  {/if}
  {#snippet footer()}
    {#if outcome}
      <Button look="primary" onclick={onclose}>{common.close}</Button>
    {:else if job}
      <Button onclick={onclose}>{common.cancel}</Button>
    {:else}
      <Button look="primary" disabled={!name.trim()} onclick={start}>{texts.importNow}</Button>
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
