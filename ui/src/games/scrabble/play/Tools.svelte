<!-- The bottom row, under the thumb. -->
<script lang="ts">
  import CornerLeftDown from "@lucide/svelte/icons/corner-left-down";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import SkipForward from "@lucide/svelte/icons/skip-forward";
  import type { Types } from "$generated/scrabble";
  import type { Session } from "$lib/session.svelte";
  import Button from "$parts/Button.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import HandOverButton from "$parts/table/HandOverButton.svelte";
  import { texts } from "../texts";
  import type { Hand } from "./hand.svelte";
  import type { Preview } from "./preview.svelte";

  interface Props {
    session: Session<Types>;
    hand: Hand;
    preview: Preview;
    hintLabel: string;
    onrecall: () => void;
    onskip: () => void;
    onhint: () => void;
    onplay: () => void;
  }

  let { session, hand, preview, hintLabel, onrecall, onskip, onhint, onplay }: Props = $props();

  const view = $derived(hand.view);
  const canAct = $derived(session.isMyTurn && hand.canLay);
  const playLabel = $derived(view.mode.kind === "classic" ? texts.play : texts.submit);
</script>

<div class="tools">
  {#if session.phase.kind !== "hand_over"}
    {#if hand.laid.length > 0}
      <IconButton
        captioned
        Icon={CornerLeftDown}
        label={texts.recall}
        disabled={!hand.canLay}
        onclick={onrecall}
      />
    {:else}
      <IconButton
        captioned
        Icon={view.can_exchange ? Repeat : SkipForward}
        label={view.can_exchange ? texts.exchange : texts.pass}
        disabled={!canAct}
        onclick={onskip}
      />
    {/if}
  {/if}
  <IconButton captioned Icon={Shuffle} label={texts.shuffle} onclick={() => hand.shuffle()} />
  {#if session.phase.kind === "hand_over"}
    <div class="main"><HandOverButton {session} /></div>
  {:else}
    <IconButton captioned Icon={Lightbulb} label={hintLabel} disabled={!canAct} onclick={onhint} />
    <div class="main">
      <Button
        look={preview.isPlayable ? "primary" : "secondary"}
        disabled={!session.isMyTurn || hand.laid.length === 0}
        onclick={onplay}
      >
        {#if view.dispute}{texts.decide}
        {:else if preview.play && preview.isPlayable}{playLabel} · {preview.play.score}
        {:else}{playLabel}{/if}
      </Button>
    </div>
  {/if}
</div>

<style>
  .tools {
    display: flex;
    width: 100%;
    max-width: 460px;
    margin-inline: auto;
    padding: 4px 8px 6px 4px;
  }
  .tools > :global(button) {
    flex: 0 0 clamp(58px, 18%, 76px);
    min-width: 0;
    padding-inline: 0;
  }
  .main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    margin-left: 6px;
    font-size: min(1rem, 19px);
  }
  .main :global(button) {
    padding-inline: 6px;
  }
  .main :global(button span) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (min-height: 700px) {
    .tools {
      min-height: 76px;
      padding-block: 10px 12px;
    }
  }
</style>
