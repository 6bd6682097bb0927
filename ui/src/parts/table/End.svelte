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
  import type { GameTypes } from "$games/registry";
  import { feedback } from "$lib/feedback";
  import { router } from "$lib/router.svelte";
  import type { Session } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import Button from "../Button.svelte";
  import RatingChanges from "../rating/RatingChanges.svelte";
  import Sheet from "../Sheet.svelte";
  import { useGame } from "./context";
  import Outcome from "./Outcome.svelte";
  import Panel from "./Panel.svelte";
  import RematchButton from "./RematchButton.svelte";
  import { finalScores, outcomeTitle } from "./result";
  import SecondChanceButton from "./SecondChanceButton.svelte";
  import { texts } from "./texts";

  let { session, ending, height }: { session: Session<T>; ending: Ending; height: number } =
    $props();

  const game = useGame();
  let showsDetails = $state(false);

  const table = $derived(session.table);
  const title = $derived(ending.title ?? outcomeTitle(table));
  const reason = $derived(ending.reason ?? finalScores(table));
  const isSecondChance = $derived(session.circumstances?.is_second_chance);

  onMount(() => {
    if (!session.endedHere) return;
    showsDetails = ending.details !== undefined;
    if (table.seats.some((seat) => seat.verdict === "won" && seat.bot === null))
      feedback("success");
  });
</script>

{#snippet review()}
  {#if game.pages?.review && ending.hasReview !== false}
    <Button guarded onclick={() => router.go(`game/${table.game}/review/${table.id}`)}>
      {common.review}
    </Button>
  {/if}
{/snippet}

<Panel {title} detail={reason} {height}>
  {#snippet note()}<RatingChanges {table} isBrief />{/snippet}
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
      <RematchButton {table} {isSecondChance} />
    </div>
  {/if}
</Panel>

{#if showsDetails}
  <Sheet title={texts.result} onclose={() => (showsDetails = false)}>
    <Outcome {table} {title} {reason} circumstances={session.circumstances} />
    <RatingChanges {table} />
    {@render ending.details?.()}
    {#snippet footer()}
      {#if ending.actions}
        {@render ending.actions()}
      {:else}
        {@render review()}
        <RematchButton {table} {isSecondChance} />
      {/if}
    {/snippet}
  </Sheet>
{/if}

<style>
  .next > :global(button) {
    flex-basis: 5.5rem;
    padding-inline: 6px;
  }
  .more {
    flex-basis: 100%;
    gap: 6px;
  }
  .more > :global(button) {
    flex-basis: auto;
    padding-inline: 6px;
    font-size: 0.9rem;
  }
</style>
