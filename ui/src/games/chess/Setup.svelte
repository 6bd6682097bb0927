<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Grid3x3 from "@lucide/svelte/icons/grid-3x3";
  import type { Types } from "$generated/chess";
  import { router } from "$lib/router.svelte";
  import type { Setup } from "$lib/setup.svelte";
  import Button from "$parts/Button.svelte";
  import Choice from "$parts/Choice.svelte";
  import Row from "$parts/Row.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import SetupScreen from "$parts/table/SetupScreen.svelte";
  import Preferences from "./Preferences.svelte";
  import { texts } from "./texts/play";
  import { words } from "./texts/words";

  let { setup }: { setup: Setup<Types> } = $props();

  const MINUTES = [0, 3, 5, 10, 15, 30];
  const INCREMENTS = [0, 2, 3, 5, 10];

  let isTypingFen = $state(false);
  let fen = $state("");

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
  <Row label={texts.fromPosition} Icon={Grid3x3} leadsOn onclick={() => (isTypingFen = true)} />
</SetupScreen>

{#if isTypingFen}
  <Sheet title={texts.fromPosition} onclose={() => (isTypingFen = false)}>
    <textarea
      class="field"
      rows="3"
      aria-label={texts.fen}
      placeholder={texts.fen}
      autocapitalize="off"
      spellcheck="false"
      data-autofocus
      bind:value={fen}></textarea>
    {#snippet footer()}
      <Button look="primary" disabled={!fen.trim()} onclick={() => setup.start({ clock, fen })}>
        {texts.playPosition}
      </Button>
    {/snippet}
  </Sheet>
{/if}
