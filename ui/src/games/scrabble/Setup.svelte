<script lang="ts">
  import type { Extras, Types } from "$generated/scrabble";
  import type { Setup } from "$lib/setup.svelte";
  import Choice from "$parts/Choice.svelte";
  import Switch from "$parts/Switch.svelte";
  import SetupScreen from "$parts/setup/SetupScreen.svelte";
  import DictionaryPicker from "$parts/words/DictionaryPicker.svelte";
  import { languageName } from "$parts/words/texts";
  import { texts } from "./setupTexts";
  import Drills from "./train/Drills.svelte";

  let { setup }: { setup: Setup<Types> } = $props();

  const MODES = ["classic", "duplicate", "topping"] as const;

  const options = $derived(setup.options);
  const extras: Extras = $derived(options.extras ?? {});
  const mode = $derived(extras.topping ? "topping" : options.duplicate ? "duplicate" : "classic");
  const people = $derived(
    setup.seats.flatMap((seat, value) => ("name" in seat ? { value, label: seat.name } : [])),
  );
  const minutes = $derived(mode === "classic" ? extras.minutes : (options.seconds ?? 0) / 60);
  const summary = $derived([
    texts[mode],
    languageName(options.lexicon),
    !!minutes && texts.minutes(minutes),
    mode === "classic" && options.strict && texts.strict,
    extras.joker && texts.joker,
    extras.handicap && texts.headStart,
  ]);

  /** A game without any is saved as it always was. */
  function setExtras(change: Extras): void {
    const kept = Object.entries({ ...extras, ...change }).filter(([, value]) => value);
    options.extras = kept.length > 0 ? Object.fromEntries(kept) : undefined;
  }

  function chooseMode(chosen: (typeof MODES)[number]): void {
    options.duplicate = chosen !== "classic";
    options.extras = chosen === "topping" ? { topping: true } : undefined;
    if (chosen !== "topping") return;
    options.seconds = null;
    setup.seats = setup.seats.filter((seat) => "name" in seat).slice(0, 1);
  }

  function favour(seat: number | null): void {
    setExtras({
      handicap:
        seat === null ? undefined : { points: 50, free_hints: false, ...extras.handicap, seat },
    });
  }

  /** The tiles follow the dictionary, whichever set a game in the terminal last asked for. */
  function chooseLexicon(lexicon: string): void {
    Object.assign(options, { lexicon, tiles: null });
  }

  // What the seats no longer allow is dropped, rather than refused at the start.
  $effect(() => {
    const { topping, handicap } = extras;
    if (topping && setup.seats.length > 1) setExtras({ topping: undefined });
    if (
      handicap &&
      (setup.seats.length < 2 || !people.some(({ value }) => value === handicap.seat))
    )
      favour(null);
  });
</script>

<SetupScreen {setup} {summary} hasCurtain>
  {#snippet training()}<Drills usual={options.lexicon} />{/snippet}
  <Choice
    label={texts.mode}
    options={MODES.map((value) => ({
      value,
      label: texts[value],
      detail: texts[`${value}Detail`],
    }))}
    bind:value={() => mode, chooseMode}
  />
  <DictionaryPicker bind:value={() => options.lexicon, chooseLexicon} />
  {#if mode === "duplicate"}
    <Choice
      label={texts.time}
      options={[
        { value: null, label: texts.noLimit },
        ...[1, 2, 3].map((minutes) => ({ value: minutes * 60, label: texts.minutes(minutes) })),
      ]}
      bind:value={options.seconds}
    />
    <Switch
      label={texts.joker}
      detail={texts.jokerDetail}
      bind:checked={() => !!extras.joker, (joker) => setExtras({ joker })}
    />
  {:else if mode === "classic"}
    <Choice
      label={texts.ending}
      options={[
        { value: "classic", label: texts.classic, detail: texts.endings.classic },
        { value: "simple", label: texts.simple, detail: texts.endings.simple },
      ]}
      bind:value={options.ending}
    />
    <Switch label={texts.strict} detail={texts.strictDetail} bind:checked={options.strict} />
    <Choice
      label={texts.clock}
      options={[
        { value: 0, label: texts.noLimit },
        ...[10, 15, 25].map((value) => ({
          value,
          label: texts.minutes(value),
          detail: texts.clockDetail,
        })),
      ]}
      bind:value={() => extras.minutes ?? 0, (minutes) => setExtras({ minutes })}
    />
    {#if setup.seats.length > 1}
      <Choice
        label={texts.handicap}
        options={[
          { value: null, label: texts.nobody },
          ...people.map((one) => ({ ...one, detail: texts.handicapDetail })),
        ]}
        bind:value={() => extras.handicap?.seat ?? null, favour}
      />
    {/if}
    {#if extras.handicap}
      {const handicap = $derived(extras.handicap)}
      <Choice
        label={texts.headStart}
        options={[0, 50, 100, 150, 200].map((value) => ({ value, label: String(value) }))}
        bind:value={
          () => handicap.points, (points) => setExtras({ handicap: { ...handicap, points } })
        }
      />
      <Switch
        label={texts.freeHints}
        bind:checked={
          () => handicap.free_hints,
          (free_hints) => setExtras({ handicap: { ...handicap, free_hints } })
        }
      />
    {/if}
  {/if}
</SetupScreen>
