<!-- Chooses among the built-in and imported dictionaries. -->
<script lang="ts">
  import { call } from "$lib/backend";
  import Choice from "../Choice.svelte";
  import { Live } from "$lib/live.svelte";
  import { nameOf, wordTexts as texts } from "./texts";

  const LABEL_CHARACTERS = 20;

  let { value = $bindable() }: { value: string } = $props();

  const dictionaries = new Live(() => call("dictionaries", {}));

  const shortened = (name: string): string =>
    name.length > LABEL_CHARACTERS
      ? `${name.slice(0, LABEL_CHARACTERS - 6)}…${name.slice(-5)}`
      : name;

  const options = $derived(
    dictionaries.answer?.map((dictionary) => ({
      value: dictionary.id,
      label: shortened(nameOf(dictionary)),
      detail: texts.words(dictionary.words),
    })) ??
      (["fr", "en"] as const).map((id) => ({ value: id, label: texts.languages[id], detail: "…" })),
  );

  // A remembered list may have been deleted since.
  $effect(() => {
    if (dictionaries.answer?.every(({ id }) => id !== value)) value = "fr";
  });
</script>

<Choice label={texts.dictionary} {options} bind:value />
