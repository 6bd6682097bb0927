<script lang="ts" module>
  import type { Snippet } from "svelte";

  export interface Ending {
    /** Replaces "Anna gagne". */
    title?: string;
    /** Why the game ended; by default, the scores. */
    reason?: string;
    /** A fuller result, shown in a sheet as the game ends. */
    details?: Snippet;
    /** Replaces the buttons "Bilan" and "Revanche". */
    actions?: Snippet;
    /** More buttons, on a line before those. */
    more?: Snippet;
    /** False for a game that has nothing to review. */
    hasReview?: boolean;
  }
</script>

<script lang="ts" generics="T extends GameTypes">
  import { onMount } from "svelte";
  import { botName, type GameTypes } from "$games/registry";
  import { call } from "$lib/backend";
  import { feedback } from "$lib/feedback";
  import { Live } from "$lib/live.svelte";
  import { router } from "$lib/router.svelte";
  import { challengeBot, type Session } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import Button from "../Button.svelte";
  import Moment from "../Moment.svelte";
  import RatingChanges from "../rating/RatingChanges.svelte";
  import Sheet from "../Sheet.svelte";
  import { useGame } from "../table/context";
  import Outcome from "../table/Outcome.svelte";
  import Panel from "../table/Panel.svelte";
  import Milestones from "./Milestones.svelte";
  import { endTexts } from "./texts";
  import RematchButton from "./RematchButton.svelte";
  import { finalScores, outcomeTitle } from "../table/result";
  import SecondChanceButton from "./SecondChanceButton.svelte";
  import { texts } from "../table/texts";

  let { session, ending, height }: { session: Session<T>; ending: Ending; height: number } =
    $props();

  const game = useGame();
  let showsDetails = $state(false);
  let isCelebrating = $state(false);

  const table = $derived(session.table);
  const title = $derived(ending.title ?? outcomeTitle(table));
  const reason = $derived(ending.reason ?? finalScores(table));
  const isSecondChance = $derived(session.circumstances?.is_second_chance);
  const id = $derived(table.id);
  const reached = new Live(() => call("milestones", { id }));
  const milestones = $derived(reached.answer?.milestones ?? []);

  onMount(() => {
    if (!session.endedHere) return;
    showsDetails = ending.details !== undefined;
    isCelebrating = table.seats.some((seat) => seat.verdict === "won" && seat.bot === null);
    if (isCelebrating) feedback("success");
  });

  // A record deserves its moment even in a game that was lost.
  $effect(() => {
    if (milestones.length > 0 && session.endedHere) isCelebrating = true;
  });
</script>

{#snippet review()}
  {#if game.pages?.review && ending.hasReview !== false}
    <Button guarded onclick={() => router.go(`game/${table.game}/review/${table.id}`)}>
      {common.review}
    </Button>
  {/if}
{/snippet}

{#snippet next()}
  {const level = $derived(reached.answer?.next_bot)}
  {#if level}
    <Button look="primary" guarded onclick={() => challengeBot(id, level)}>
      {endTexts.challenge(botName(table.game, level))}
    </Button>
  {:else}
    <RematchButton {table} {isSecondChance} />
  {/if}
{/snippet}

{#snippet moment()}
  {#if isCelebrating}<Moment ondone={() => (isCelebrating = false)} />{/if}
{/snippet}

{#if !showsDetails}{@render moment()}{/if}

<Panel {title} detail={reason} {height}>
  {#snippet note()}<Milestones {table} {milestones} /><RatingChanges {table} isBrief />{/snippet}
  {#if ending.more}<div class="actions more">{@render ending.more()}</div>{/if}
  {#if ending.actions}
    {@render ending.actions()}
  {:else}
    <div class="actions next">
      <SecondChanceButton {session} />
      {#if ending.details}
        <Button guarded onclick={() => (showsDetails = true)}>{texts.result}</Button>
      {:else}
        {@render review()}
      {/if}
      {@render next()}
    </div>
  {/if}
</Panel>

{#if showsDetails}
  <Sheet title={texts.result} onclose={() => (showsDetails = false)}>
    <Outcome {table} {title} {reason} circumstances={session.circumstances} />
    {@render moment()}
    <Milestones {table} {milestones} />
    <RatingChanges {table} />
    {@render ending.details?.()}
    {#snippet footer()}
      {#if ending.actions}
        {@render ending.actions()}
      {:else}
        {@render review()}
        {@render next()}
      {/if}
    {/snippet}
  </Sheet>
{/if}

<style>
  .next > :global(button) {
    flex-basis: calc(5.5 * var(--text-size));
    padding-inline: 6px;
  }
  .more {
    flex-basis: 100%;
    gap: 6px;
  }
  .more > :global(button) {
    flex-basis: auto;
    padding-inline: 6px;
    font-size: calc(0.9 * var(--text-size));
  }
</style>
