<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Language, Ruling } from "$generated/api";
  import { call } from "$lib/backend";
  import { notify } from "$lib/notices.svelte";
  import Button from "$parts/Button.svelte";
  import Choice from "$parts/Choice.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Page from "$parts/Page.svelte";
  import { explainWords } from "$parts/words/faultTexts";
  import { Live } from "$lib/live.svelte";
  import { wordTexts } from "$parts/words/texts";
  import { lexicon } from "./query.svelte";
  import { texts } from "./texts";
  import WordField from "./WordField.svelte";

  let language = $state<Language>(lexicon.value === "en" ? "en" : "fr");
  let typed = $state("");

  const house = new Live(() => call("house_words", { lexicon: language }));

  async function rule(word: string, ruling: Ruling | null, among = language): Promise<void> {
    await call("rule_word", { lexicon: among, word, ruling });
    house.refresh();
  }

  async function add(ruling: Ruling): Promise<void> {
    try {
      await rule(typed, ruling);
      typed = "";
    } catch (error) {
      notify(explainWords(error), { isError: true });
    }
  }

  async function remove(word: string, ruling: Ruling): Promise<void> {
    const among = language;
    await rule(word, null);
    const run = (): void => void rule(word, ruling, among);
    notify(texts.removed(word), { action: { label: texts.undo, run } });
  }
</script>

<Page title={texts.house}>
  <Choice
    label={texts.language}
    hidesLabel
    options={(["fr", "en"] as const).map((value) => ({
      value,
      label: wordTexts.languages[value],
      detail: texts.houseHelp,
    }))}
    bind:value={language}
  />
  <WordField label={texts.word} bind:value={typed} />
  <div class="actions">
    <Button disabled={!typed.trim()} onclick={() => add("banned")}>{texts.ban}</Button>
    <Button look="primary" disabled={!typed.trim()} onclick={() => add("accepted")}>
      {texts.accept}
    </Button>
  </div>
  {#if house.error}<p role="alert">{explainWords(house.error)}</p>{/if}
  {#each ["accepted", "banned"] as const as ruling (ruling)}
    {#if house.answer?.[ruling].length}
      <h2>{texts.rulings[ruling]}</h2>
      <ul class="rows" aria-label={texts.rulings[ruling]}>
        {#each house.answer[ruling] as word (word)}
          <li>
            <span class="clipped">{word}</span>
            <IconButton Icon={X} label={texts.remove(word)} onclick={() => remove(word, ruling)} />
          </li>
        {/each}
      </ul>
    {/if}
  {/each}
</Page>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-weight: 650;
  }
  ul {
    padding-right: 4px;
  }
</style>
