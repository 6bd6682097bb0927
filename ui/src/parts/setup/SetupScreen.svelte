<!-- With whom to play, then the options, folded into a line. It opens on the last game's choices. -->
<script lang="ts" generics="T extends GameTypes">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import { onDestroy, type Snippet } from "svelte";
  import type { Occupant } from "$generated/api";
  import { botName, gameName, type GameTypes } from "$games/registry";
  import { call } from "$lib/backend";
  import { Live } from "$lib/live.svelte";
  import { router } from "$lib/router.svelte";
  import type { Setup } from "$lib/setup.svelte";
  import { common } from "$lib/texts";
  import Button from "../Button.svelte";
  import Choice from "../Choice.svelte";
  import GameLink from "../GameLink.svelte";
  import Page from "../Page.svelte";
  import Row from "../Row.svelte";
  import Switch from "../Switch.svelte";
  import { useGame } from "../table/context";
  import HelpButtons from "../table/HelpButtons.svelte";
  import { texts } from "../table/texts";
  import BotList from "./BotList.svelte";
  import { companyOf, seatsFor, type Company } from "./company";
  import Seats from "./Seats.svelte";
  import { setupTexts } from "./texts";

  interface Props {
    setup: Setup<T>;
    /** The options in a few words, for their folded line. */
    summary: (string | false | undefined)[];
    /** What each seat stands for: "Blancs", "Noirs". */
    seatRoles?: string[];
    /** Whether several people would pass the device behind a curtain. */
    hasCurtain?: boolean;
    /** The one option that stays in sight. */
    main?: Snippet;
    /** More cards under the options. */
    extras?: Snippet;
    /** What "S’entraîner" shows, in a game that has drills or lessons. */
    training?: Snippet;
    /** The options, as rows. */
    children: Snippet;
  }

  let { setup, summary, seatRoles, hasCurtain, main, extras, training, children }: Props = $props();

  const { seats: limits, botDescriptions } = useGame();
  /** How far back the last bot is looked for. */
  const LATEST_GAMES = 50;
  const latest = new Live(() => call("games", { game: setup.game, limit: LATEST_GAMES }));
  /** What each company had when another was chosen. */
  const seatsLeft: Partial<Record<Company, Occupant[]>> = {};
  let isUnfolded = $state(false);

  const company = $derived(companyOf(setup.seats));
  const ways = $derived(
    [
      limits.least === 1 && ("solo" as const),
      botDescriptions && ("bot" as const),
      limits.most > 1 && ("people" as const),
      training && ("training" as const),
    ]
      .filter((way) => typeof way === "string")
      .map((value) => ({
        value,
        label: labelOf(value),
      })),
  );
  const lineUp = $derived(
    setup.seats.map((seat) => ("name" in seat ? seat.name : botName(setup.game, seat.bot))),
  );
  const unfinished = $derived(
    call("games", { game: setup.game, finished: false, daily: false, limit: 3 }),
  );

  function chooseWay(way: Company | "training"): void {
    setup.isTraining = way === "training";
    if (way === "training") return;
    seatsLeft[company] = setup.seats;
    setup.seats = seatsLeft[way] ?? seatsFor(way, setup.seats, setup.players, latest.answer ?? []);
  }

  function labelOf(way: Company | "training"): string {
    if (way === "solo" && limits.most === 1) return setupTexts.play;
    return (way === "people" && setupTexts.crowds[setup.seats.length]) || setupTexts.ways[way];
  }

  // Back from a drill returns to the drills, but home always opens on play.
  onDestroy(() => {
    const left = setup;
    // A teardown still reads the path that is being left.
    queueMicrotask(() => (left.isTraining &&= router.path !== ""));
  });

  function chooseBot(bot: number): void {
    setup.seats = setup.seats.map((seat) => ("bot" in seat ? { bot } : seat));
  }
</script>

{#snippet seats()}
  <Seats game={setup.game} players={setup.players} roles={seatRoles} bind:seats={setup.seats} />
{/snippet}

{#snippet start()}
  <Button look="primary" onclick={() => setup.start()}>{texts.start}</Button>
{/snippet}

<Page title={gameName(setup.game)} footer={setup.isTraining ? undefined : start}>
  <Choice
    label={setupTexts.company}
    hidesLabel
    options={ways}
    bind:value={() => (setup.isTraining ? "training" : company), chooseWay}
  />
  {#if setup.isTraining}
    {@render training?.()}
  {:else}
    {#if setup.isFirstGame}<HelpButtons />{/if}
    {#if company === "people"}{@render seats()}{/if}
    {#if main}<div class="rows">{@render main()}</div>{/if}
    <div class="rows">
      <Row
        label={company === "people" ? setupTexts.options : lineUp.join(" – ")}
        detail={summary.filter(Boolean).join(" · ")}
        aria-expanded={isUnfolded}
        onclick={() => (isUnfolded = !isUnfolded)}
      >
        <span class="unfold">
          {#if company !== "people"}{setupTexts.options}{/if}
          {#if isUnfolded}<ChevronUp size={20} />{:else}<ChevronDown size={20} />{/if}
        </span>
      </Row>
    </div>
    {#if isUnfolded && company !== "people"}{@render seats()}{/if}
    <!-- The rows stay mounted, since some of them correct a choice that no longer exists. -->
    <div class="rows" style:display={isUnfolded ? undefined : "none"}>
      {@render children()}
      {#if hasCurtain && setup.people > 1}
        <Switch label={texts.curtain} detail={texts.curtainDetail} bind:checked={setup.curtain} />
      {/if}
    </div>
    {#if company === "bot"}
      <BotList
        game={setup.game}
        against={setup.seats.filter((seat) => "name" in seat)}
        chosen={setup.seats.find((seat) => "bot" in seat)?.bot}
        onpick={chooseBot}
      />
    {/if}
    {@render extras?.()}
    {#if !setup.isFirstGame}<HelpButtons />{/if}
    {#await unfinished then rows}
      {#if rows.length > 0}
        <h2>{common.inProgress}</h2>
        <div class="rows">
          {#each rows as row (row.id)}<GameLink {row} />{/each}
        </div>
      {/if}
    {/await}
  {/if}
</Page>

<style>
  .unfold {
    display: flex;
    align-items: center;
    gap: 2px;
    color: var(--action);
    font-weight: 650;
  }
</style>
