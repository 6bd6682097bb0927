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
  const seconds = $derived(Math.ceil(session.clock.millis / 1000));
</script>

{#if session.table.clock}
  <span class={{ isShort: seconds <= LAST_SECONDS }} role="timer" aria-label={texts.timeLeft}>
    <Pill Icon={Timer}>{duration(seconds)}</Pill>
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
