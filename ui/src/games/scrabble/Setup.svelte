<script lang="ts">
  import type { Types } from "$generated/scrabble";
  import type { Setup } from "$lib/setup.svelte";
  import Choice from "$parts/Choice.svelte";
  import Switch from "$parts/Switch.svelte";
  import SetupScreen from "$parts/table/SetupScreen.svelte";
  import DictionaryPicker from "$parts/words/DictionaryPicker.svelte";
  import { texts } from "./setupTexts";

  let { setup }: { setup: Setup<Types> } = $props();

  const options = $derived(setup.options);

  /** The tiles follow the dictionary, whichever set a game in the terminal last asked for. */
  function chooseLexicon(lexicon: string): void {
    Object.assign(options, { lexicon, tiles: null });
  }
</script>

<SetupScreen {setup} hasCurtain>
  <Choice
    label={texts.mode}
    options={[
      { value: false, label: texts.classic, detail: texts.classicDetail },
      { value: true, label: texts.duplicate, detail: texts.duplicateDetail },
    ]}
    bind:value={options.duplicate}
  />
  <DictionaryPicker bind:value={() => options.lexicon, chooseLexicon} />
  {#if options.duplicate}
    <Choice
      label={texts.time}
      options={[
        { value: null, label: texts.noLimit },
        ...[1, 2, 3].map((minutes) => ({ value: minutes * 60, label: texts.minutes(minutes) })),
      ]}
      bind:value={options.seconds}
    />
  {:else}
    <Choice
      label={texts.ending}
      options={[
        { value: "classic", label: texts.classic, detail: texts.endings.classic },
        { value: "simple", label: texts.simple, detail: texts.endings.simple },
      ]}
      bind:value={options.ending}
    />
    <Switch label={texts.strict} detail={texts.strictDetail} bind:checked={options.strict} />
  {/if}
</SetupScreen>
