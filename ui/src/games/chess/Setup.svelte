<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import type { Types } from "$generated/chess";
  import { router } from "$lib/router.svelte";
  import type { Setup } from "$lib/setup.svelte";
  import Choice from "$parts/Choice.svelte";
  import Row from "$parts/Row.svelte";
  import SetupScreen from "$parts/table/SetupScreen.svelte";
  import ImportSheet from "./ImportSheet.svelte";
  import Preferences from "./Preferences.svelte";
  import { texts } from "./texts/play";
  import { words } from "./texts/words";

  let { setup }: { setup: Setup<Types> } = $props();

  const MINUTES = [0, 3, 5, 10, 15, 30];
  const INCREMENTS = [0, 2, 3, 5, 10];

  let isImporting = $state(false);

  const clock = $derived(setup.options.clock);
  const minutes = $derived(
    MINUTES.map((value) => ({ value, label: value > 0 ? String(value) : texts.noClock })),
  );
  const increments = INCREMENTS.map((value) => ({ value, label: `+${value}` }));

  function setClock(minutes: number, increment = clock?.increment ?? 0): void {
    setup.options.clock = minutes > 0 ? { seconds: minutes * 60, increment } : null;
  }
</script>

<SetupScreen {setup} seatRoles={[words.sides.white, words.sides.black]}>
  <Row
    label={texts.tutorial}
    detail={texts.tutorialDetail}
    Icon={GraduationCap}
    leadsOn
    onclick={() => router.go("game/chess/tutorial")}
  />
  <Choice
    label={texts.clock}
    options={minutes}
    bind:value={() => (clock?.seconds ?? 0) / 60, (value) => setClock(value)}
  />
  {#if clock}
    <Choice
      label={texts.increment}
      options={increments}
      bind:value={() => clock.increment, (value) => setClock(clock.seconds / 60, value)}
    />
  {/if}
  <Preferences hasTwoPeople={setup.people === 2} />
  <Row
    label={texts.importGame}
    detail={texts.importDetail}
    Icon={ClipboardPaste}
    leadsOn
    onclick={() => (isImporting = true)}
  />
</SetupScreen>

{#if isImporting}
  <ImportSheet
    onposition={(fen) => setup.start({ clock, fen })}
    onclose={() => (isImporting = false)}
  />
{/if}
