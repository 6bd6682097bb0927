<script lang="ts">
  import Newspaper from "@lucide/svelte/icons/newspaper";
  import ScanEye from "@lucide/svelte/icons/scan-eye";
  import { onMount } from "svelte";
  import type { Level, Types } from "$generated/sudoku";
  import { router } from "$lib/router.svelte";
  import type { Setup } from "$lib/setup.svelte";
  import Choice from "$parts/Choice.svelte";
  import Row from "$parts/Row.svelte";
  import Switch from "$parts/Switch.svelte";
  import SetupScreen from "$parts/setup/SetupScreen.svelte";
  import { prepareGrids } from "./backend";
  import { levelName } from "./cardTexts";
  import { entry } from "./entry";
  import Habits from "./Habits.svelte";
  import { texts } from "./texts/texts";

  let { setup }: { setup: Setup<Types> } = $props();

  const LEVELS: Level[] = ["easy", "medium", "hard", "expert", "diabolic"];

  onMount(prepareGrids);

  function enterGrid(): void {
    entry.setup = setup;
    router.go("game/sudoku/enter");
  }
</script>

<SetupScreen
  {setup}
  summary={[setup.options.free ? texts.free : texts.hearts, setup.options.help && texts.help]}
>
  {#snippet training()}
    {#await import("./learn/TechniqueList.svelte") then { default: TechniqueList }}<TechniqueList
      />{/await}
  {/snippet}
  {#snippet main()}
    <div class="levels">
      <Choice
        label={texts.level}
        options={LEVELS.map((value) => ({
          value,
          label: levelName(value),
          detail: texts.levels[value],
        }))}
        bind:value={setup.options.level}
      />
    </div>
  {/snippet}
  <Choice
    label={texts.mode}
    options={[
      { value: false, label: texts.hearts, detail: texts.heartsDetail },
      { value: true, label: texts.free, detail: texts.freeDetail },
    ]}
    bind:value={setup.options.free}
  />
  <Switch
    Icon={ScanEye}
    label={texts.help}
    detail={texts.helpDetail}
    bind:checked={setup.options.help}
  />
  <Habits />
  {#snippet extras()}
    <div class="rows">
      <Row
        Icon={Newspaper}
        label={texts.enter}
        detail={texts.enterDetail}
        leadsOn
        onclick={enterGrid}
      />
    </div>
  {/snippet}
</SetupScreen>

<style>
  /* Five names do not fit a phone's width: three above two. */
  .levels {
    padding: 12px 0;
  }
  .levels :global(.options label) {
    flex-basis: max(30%, 5rem);
  }
</style>
