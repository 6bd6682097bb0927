<script lang="ts">
  import type { Level, Types } from "$generated/motus";
  import type { Setup } from "$lib/setup.svelte";
  import Choice from "$parts/Choice.svelte";
  import Switch from "$parts/Switch.svelte";
  import SetupScreen from "$parts/setup/SetupScreen.svelte";
  import DictionaryPicker from "$parts/words/DictionaryPicker.svelte";
  import { languageName } from "$parts/words/texts";
  import { texts } from "./texts";

  let { setup }: { setup: Setup<Types> } = $props();

  const options = $derived(setup.options);
  const levels = $derived(
    (["easy", "medium", "hard", "expert"] as const).map((value) => ({
      value,
      ...texts.levels[value],
    })),
  );
  const forms = $derived(
    (["mixed", "all", "base"] as const).map((value) => ({ value, ...texts.forms[value] })),
  );
  const level = $derived(options.extras?.expert ? "expert" : options.level);
  const summary = $derived([
    texts.levels[level].label,
    languageName(options.lexicon),
    setup.seats.length > 1 && texts.gridCount(options.grids),
    setup.seats.length > 1 && options.seconds > 0 && `${options.seconds} s`,
  ]);

  /** The usual numbers, and the one in use if it was chosen in a terminal. */
  const numbers = (usual: number[], chosen: number, label: (value: number) => string = String) =>
    (usual.includes(chosen) ? usual : [chosen, ...usual]).map((value) => ({
      value,
      label: label(value),
    }));

  function chooseLevel(chosen: Level | "expert"): void {
    options.level = chosen === "expert" ? "hard" : chosen;
    options.extras = chosen === "expert" ? { expert: true } : undefined;
  }
</script>

<SetupScreen {setup} {summary} hasCurtain={options.seconds > 0}>
  {#snippet main()}
    <Choice
      label={texts.length}
      options={numbers([5, 6, 7, 8, 9, 10], options.length)}
      bind:value={options.length}
    />
  {/snippet}
  <Choice label={texts.level} options={levels} bind:value={() => level, chooseLevel} />
  {#if setup.seats.length > 1}
    <Choice
      label={texts.grids}
      options={numbers([1, 2, 3, 5, 7, 10], options.grids)}
      bind:value={options.grids}
    />
    <Choice
      label={texts.seconds}
      options={numbers([8, 10, 20, 30, 0], options.seconds, (value) =>
        value ? `${value} s` : texts.noLimit,
      )}
      bind:value={options.seconds}
    />
    <Switch
      label={texts.alternate}
      detail={texts.alternateDetail}
      bind:checked={options.alternate}
    />
  {/if}
  <Choice label={texts.formsLabel} options={forms} bind:value={options.forms} />
  <DictionaryPicker bind:value={options.lexicon} />
</SetupScreen>
