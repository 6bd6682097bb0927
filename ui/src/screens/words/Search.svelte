<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import type { WordSearch } from "$generated/api";
  import { call } from "$lib/backend";
  import { common } from "$lib/texts";
  import Choice from "$parts/Choice.svelte";
  import Page from "$parts/Page.svelte";
  import Pill from "$parts/Pill.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import DictionaryPicker from "$parts/words/DictionaryPicker.svelte";
  import { Live } from "$lib/live.svelte";
  import { nameOf, wordTexts } from "$parts/words/texts";
  import WordCard from "$parts/words/WordCard.svelte";
  import { lexicon, MODES, query } from "./query.svelte";
  import Results from "./Results.svelte";
  import Links from "./SettingsSection.svelte";
  import { texts } from "./texts";
  import WordField from "./WordField.svelte";

  let isPicking = $state(false);

  const dictionaries = new Live(() => call("dictionaries", {}));
  const dictionary = $derived(
    dictionaries.answer?.find(({ id }) => id === lexicon.value) ?? dictionaries.answer?.[0],
  );

  const keys = $derived({
    check: [],
    rack: [{ sign: "?", label: texts.addBlank }],
    pattern: [
      { sign: "?", label: texts.anyLetter },
      { sign: "*", label: texts.anyLetters },
    ],
  });

  const search = $derived.by((): WordSearch => {
    if (query.mode === "rack") return { kind: "rack", tiles: query.typed.rack, extra: query.extra };
    if (query.mode === "pattern") return { kind: "pattern", pattern: query.typed.pattern };
    if (query.isCostly) return { kind: "costly", letter: query.letter };
    return { kind: "pattern", pattern: "??" };
  });
</script>

<Page title={common.tabs.words} isTab>
  {#snippet tools()}
    {#if dictionary}
      <Pill
        Icon={BookOpen}
        label="{wordTexts.dictionary}, {nameOf(dictionary)}"
        onclick={() => (isPicking = true)}
      >
        <span class="name clipped">{nameOf(dictionary)}</span>
      </Pill>
    {/if}
  {/snippet}

  <Choice
    label={texts.search}
    hidesLabel
    options={MODES.map((value) => ({ value, label: texts.modes[value] }))}
    bind:value={query.mode}
  />

  {#if query.mode === "short"}
    <Choice
      label={texts.shortLists}
      hidesLabel
      options={[
        { value: false, label: texts.twoLetters },
        { value: true, label: texts.costly },
      ]}
      bind:value={query.isCostly}
    />
    {#if query.isCostly}
      <Choice
        label={texts.withLetter}
        hidesLabel
        options={[null, ..."JKQWXYZ"].map((value) => ({ value, label: value ?? texts.allLetters }))}
        bind:value={query.letter}
      />
    {/if}
  {:else}
    <WordField
      label={texts.fields[query.mode]}
      keys={keys[query.mode]}
      bind:value={query.typed[query.mode]}
    />
  {/if}

  {#if query.mode === "rack"}
    <div class="extra">
      <span class="soft" aria-hidden="true">{texts.extra}</span>
      <Choice
        label={texts.extra}
        hidesLabel
        options={[0, 1, 2, 3].map((value) => ({ value, label: String(value) }))}
        bind:value={query.extra}
      />
    </div>
  {/if}

  {#if query.mode !== "short" && !query.typed[query.mode].trim()}
    <p class="soft help">{texts.help[query.mode]}</p>
    <Links />
  {:else if dictionary && query.mode === "check"}
    <WordCard word={query.typed.check} lexicon={dictionary.id} hasHooks />
  {:else if dictionary}
    <Results {search} lexicon={dictionary.id} />
  {/if}
</Page>

{#if isPicking}
  <Sheet title={common.tabs.words} onclose={() => (isPicking = false)}>
    <DictionaryPicker bind:value={lexicon.value} />
    <Links />
  </Sheet>
{/if}

<style>
  .name {
    max-width: 36vw;
  }
  .extra {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .extra > span {
    flex: 1 1 5rem;
  }
  .extra > :global(div) {
    flex: 0 1 11.5rem;
  }
  .help {
    padding: 4px 2px 12px;
  }
</style>
