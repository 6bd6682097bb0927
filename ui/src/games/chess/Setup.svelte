<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import Microscope from "@lucide/svelte/icons/microscope";
  import Target from "@lucide/svelte/icons/target";
  import { onMount } from "svelte";
  import type { Types } from "$generated/chess";
  import { router } from "$lib/router.svelte";
  import type { Setup } from "$lib/setup.svelte";
  import Choice from "$parts/Choice.svelte";
  import Row from "$parts/Row.svelte";
  import Switch from "$parts/Switch.svelte";
  import SetupScreen from "$parts/setup/SetupScreen.svelte";
  import { MATCHED_LEVEL } from "../registry";
  import ImportSheet from "./ImportSheet.svelte";
  import Preferences from "./Preferences.svelte";
  import { positionToPlay } from "./study/position";
  import { texts } from "./texts/play";
  import { training } from "./texts/training";
  import { words } from "./texts/words";

  let { setup }: { setup: Setup<Types> } = $props();

  const MINUTES = [0, 3, 5, 10, 15, 30];
  const INCREMENTS = [0, 2, 3, 5, 10];

  let isImporting = $state(false);

  // The person takes the side to move, against the last bot that they chose.
  const { fen } = positionToPlay;
  positionToPlay.fen = undefined;
  onMount(() => {
    if (!fen) return;
    setup.isTraining = false;
    const person = setup.seats.find((seat) => "name" in seat) ?? { bot: 1 };
    const seats = [person, setup.seats.find((seat) => "bot" in seat) ?? { bot: MATCHED_LEVEL }];
    setup.seats = fen.includes(" w ") ? seats : seats.toReversed();
    setup.options.fen = fen;
  });

  const clock = $derived(setup.options.clock);
  const minutes = $derived(
    MINUTES.map((value) => ({ value, label: value > 0 ? String(value) : texts.noClock })),
  );
  const increments = INCREMENTS.map((value) => ({ value, label: `+${value}` }));
  const side = $derived("name" in (setup.seats[0] ?? {}) ? "white" : "black");
  const summary = $derived([
    setup.people === 1 && words.sides[side],
    clock ? `${clock.seconds / 60} min + ${clock.increment} s` : texts.untimed,
    !!setup.options.fen && training.fromPosition,
  ]);

  function setClock(minutes: number, increment = clock?.increment ?? 0): void {
    setup.options.clock = minutes > 0 ? { seconds: minutes * 60, increment } : null;
  }
</script>

{#snippet lessons()}
  <div class="rows">
    <Row
      label={training.puzzles}
      detail={training.detail}
      Icon={Target}
      leadsOn
      onclick={() => router.go("game/chess/drills")}
    />
    <Row
      label={texts.tutorial}
      detail={texts.tutorialDetail}
      Icon={GraduationCap}
      leadsOn
      onclick={() => router.go("game/chess/tutorial")}
    />
    <Row
      label={training.analysis}
      detail={training.analysisDetail}
      Icon={Microscope}
      leadsOn
      onclick={() => router.go("game/chess/editor")}
    />
    <Row
      label={texts.importGame}
      detail={texts.importDetail}
      Icon={ClipboardPaste}
      leadsOn
      onclick={() => (isImporting = true)}
    />
  </div>
{/snippet}

<SetupScreen
  {setup}
  {summary}
  seatRoles={[words.sides.white, words.sides.black]}
  training={lessons}
>
  {#if fen}
    <Switch
      label={training.fromPosition}
      bind:checked={
        () => setup.options.fen === fen, (isOn) => (setup.options.fen = isOn ? fen : null)
      }
    />
  {/if}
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
</SetupScreen>

{#if isImporting}
  <ImportSheet
    onposition={(fen) => setup.start({ clock, fen })}
    onclose={() => (isImporting = false)}
  />
{/if}
