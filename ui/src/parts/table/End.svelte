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
    /** False for a game that has nothing to review. */
    hasReview?: boolean;
  }
</script>

<script lang="ts" generics="T extends GameTypes">
  import { onMount } from "svelte";
  import { lineUp, type GameTypes } from "$games/registry";
  import { feedback } from "$lib/feedback";
  import { router } from "$lib/router.svelte";
  import type { Session } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import Button from "../Button.svelte";
  import Hero from "../Hero.svelte";
  import Sheet from "../Sheet.svelte";
  import { useGame } from "./context";
  import { outcomeTitle } from "./outcome";
  import Panel from "./Panel.svelte";
  import { texts } from "./texts";

  let { session, ending, height }: { session: Session<T>; ending: Ending; height: number } =
    $props();

  const game = useGame();
  let showsDetails = $state(false);

  const table = $derived(session.table);
  const title = $derived(ending.title ?? outcomeTitle(table));
  const reason = $derived(ending.reason ?? lineUp({ ...table, variant: table.standing.variant }));
  const over = $derived(common.finished + (table.standing.assisted ? ` · ${common.assisted}` : ""));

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

{#snippet rematch()}
  {#if !table.standing.review_only}
    <Button look="primary" guarded onclick={() => session.rematch()}>
      {table.seats.length > 1 ? common.rematch : common.playAgain}
    </Button>
  {/if}
{/snippet}

<Panel {title} detail={reason} {height}>
  {#if ending.actions}
    {@render ending.actions()}
  {:else}
    {#if ending.details}
      <Button guarded onclick={() => (showsDetails = true)}>{texts.result}</Button>
    {:else}
      {@render review()}
    {/if}
    {@render rematch()}
  {/if}
</Panel>

{#if showsDetails}
  <Sheet title={texts.result} onclose={() => (showsDetails = false)}>
    <Hero {over} {title} under={reason} />
    {@render ending.details?.()}
    {#snippet footer()}
      {#if ending.actions}{@render ending.actions()}{:else}{@render review()}{@render rematch()}{/if}
    {/snippet}
  </Sheet>
{/if}
