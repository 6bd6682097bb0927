<!-- In the header: the clock, the bag and the moves. -->
<script lang="ts">
  import List from "@lucide/svelte/icons/list";
  import ShoppingBag from "@lucide/svelte/icons/shopping-bag";
  import Timer from "@lucide/svelte/icons/timer";
  import { MediaQuery } from "svelte/reactivity";
  import type { Types } from "$generated/scrabble";
  import { duration } from "$lib/language";
  import type { Session } from "$lib/session.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Pill from "$parts/Pill.svelte";
  import { texts } from "../texts";

  interface Props {
    session: Session<Types>;
    onopen: (kind: "moves" | "unseen") => void;
  }

  let { session, onopen }: Props = $props();

  const LAST_SECONDS = 20;
  const { bag, mode } = $derived(session.view);
  const isNarrow = new MediaQuery("(max-width: 350px)");
  const isCrowded = $derived(session.table.clock !== null && isNarrow.current);
  /** Negative once a player is over their time. */
  const seconds = $derived.by(() => {
    const [{ extras }, { millis }] = [session.view, session.clock];
    if (extras?.topping)
      return (
        (extras.topping_seconds ?? 0) +
        Math.floor(millis / 1000) -
        Math.floor((extras.used_ms[0] ?? 0) / 1000)
      );
    return Math.ceil((extras?.minutes ? extras.minutes * 60_000 - millis : millis) / 1000);
  });
  const isTopping = $derived(session.view.extras?.topping);
</script>

{#if session.table.clock}
  <span
    class={{ isShort: !isTopping && seconds <= LAST_SECONDS }}
    role="timer"
    aria-label={isTopping ? texts.timeUsed : texts.timeLeft}
  >
    <Pill Icon={Timer}>{seconds < 0 ? "−" : ""}{duration(Math.abs(seconds))}</Pill>
  </span>
{/if}
{#if (mode.kind === "classic" || mode.kind === "duplicate") && !isCrowded}
  <Pill Icon={ShoppingBag} label={texts.bag(bag)} onclick={() => onopen("unseen")}>{bag}</Pill>
{/if}
{#if !session.table.clock && mode.kind !== "puzzle"}
  <IconButton Icon={List} label={texts.menu.moves} onclick={() => onopen("moves")} />
{/if}

<style>
  span {
    font-variant-numeric: tabular-nums;
  }
  .isShort {
    color: var(--danger);
  }
</style>
