<!-- Names a picked file, imports it with its progress, and reports on its entries. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Dictionary, Language, WordListReport } from "$generated/api";
  import { call, failureOf } from "$lib/backend";
  import { toBase64, type PickedFile } from "$lib/files";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Choice from "$parts/Choice.svelte";
  import Progress from "$parts/Progress.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import { explainWords } from "$parts/words/faultTexts";
  import { nameOf, wordTexts } from "$parts/words/texts";
  import { texts } from "./texts";

  const POLL_MS = 120;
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
  let percent = $state<number>();
  let outcome = $state.raw<{ dictionary?: Dictionary; report?: WordListReport; cause?: string }>();

  async function start(): Promise<void> {
    percent = 0;
    const poll = setInterval(async () => {
      const reached = await call("word_list_progress", {});
      percent = Math.max(percent ?? 0, reached);
    }, POLL_MS);
    try {
      outcome = await call("import_word_list", { name, language, content: toBase64(file.bytes) });
      onimported();
    } catch (error) {
      const failure = failureOf(error);
      const fault = failure?.kind === "words" ? failure.fault : undefined;
      outcome = {
        cause: explainWords(error),
        report: fault?.kind === "no_words" ? fault.report : undefined,
      };
    } finally {
      clearInterval(poll);
    }
  }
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
  {:else if percent !== undefined}
    <p role="status">{texts.importing}…</p>
    <Progress label={texts.importing} share={percent / 100} />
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
    {:else}
      <Button look="primary" disabled={!name.trim() || percent !== undefined} onclick={start}>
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
