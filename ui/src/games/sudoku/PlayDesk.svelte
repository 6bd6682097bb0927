<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Check from "@lucide/svelte/icons/check";
  import Eraser from "@lucide/svelte/icons/eraser";
  import HeartCrack from "@lucide/svelte/icons/heart-crack";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Redo from "@lucide/svelte/icons/redo-2";
  import ScanEye from "@lucide/svelte/icons/scan-eye";
  import Undo from "@lucide/svelte/icons/undo-2";
  import X from "@lucide/svelte/icons/x";
  import type { Technique, View } from "$generated/sudoku";
  import { announce } from "$lib/notices.svelte";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Desk, { type Message } from "./Desk.svelte";
  import type { Hand } from "./hand.svelte";
  import Pad from "./Pad.svelte";
  import { hintTexts, wordHint } from "./texts/hints";
  import { texts } from "./texts/texts";

  let { view, hand, onlearn }: { view: View; hand: Hand; onlearn: (technique: Technique) => void } =
    $props();

  const square = $derived(hand.selected === null ? undefined : view.cells[hand.selected]);
  const hint = $derived(hand.stage ? view.hint : null);

  const message: (Message & { spoken?: string }) | undefined = $derived.by(() => {
    if (hand.pending) return { Icon: Check, title: texts.toConfirm(hand.pending.digit) };
    if (hand.weighsHint) return { Icon: Lightbulb, ...hintTexts.first };
    if (hint && hand.stage) return { Icon: Lightbulb, ...wordHint(hint, hand.stage) };
    const help =
      view.help && square ? (square.digit ? texts.cellFull : texts.allowed(square.allowed)) : "";
    if (hand.missed) {
      const text = `${view.hearts === null ? "" : `${texts.heartsLeft(view.hearts)}.`} ${help}`;
      return { Icon: HeartCrack, title: texts.missed(hand.missed.digit), text, isFault: true };
    }
    return help ? { Icon: ScanEye, title: help } : undefined;
  });

  const spoken = $derived([message?.title, message?.text, message?.spoken].join(" ").trim());

  $effect(() => {
    if (spoken) announce(spoken);
  });
</script>

<Desk {message}>
  {#snippet tools()}
    {#if hand.pending}
      <IconButton Icon={X} label={common.cancel} onclick={hand.putAway} />
      <Button look="primary" onclick={hand.confirm}>{texts.place(hand.pending.digit)}</Button>
    {:else if hand.weighsHint}
      <IconButton Icon={X} label={common.cancel} onclick={hand.putAway} />
      <Button look="primary" guarded onclick={hand.nextHint}>{hintTexts.see}</Button>
    {:else if hint && hand.stage}
      <IconButton Icon={X} label={hintTexts.close} onclick={hand.putAway} />
      <IconButton
        Icon={Pencil}
        label={texts.notes}
        aria-pressed={hand.writesNotes}
        onclick={hand.toggleNotes}
      />
      {#if hint.kind === "step" && hand.stage !== "look"}
        {const { technique } = $derived(hint.explained.step)}
        <IconButton Icon={BookOpen} label={hintTexts.learn} onclick={() => onlearn(technique)} />
      {/if}
      <Button look="primary" onclick={hand.nextHint}>
        {hintTexts.next[hint.kind !== "step" && hand.stage === "look" ? "name" : hand.stage]}
      </Button>
    {:else}
      <IconButton
        captioned
        Icon={Undo}
        label={texts.undo}
        disabled={!view.can_undo}
        onclick={() => hand.play({ kind: "undo" })}
      />
      <IconButton
        captioned
        Icon={Redo}
        label={texts.redo}
        disabled={!view.can_redo}
        onclick={() => hand.play({ kind: "redo" })}
      />
      <IconButton
        captioned
        Icon={Eraser}
        label={texts.erase}
        disabled={!square || square.given || (!square.digit && square.notes.length === 0)}
        onclick={hand.erase}
      />
      <IconButton
        captioned
        Icon={Pencil}
        label={texts.notes}
        aria-pressed={hand.writesNotes}
        onclick={hand.toggleNotes}
      />
      <IconButton captioned Icon={Lightbulb} label={texts.hint} onclick={hand.nextHint} />
    {/if}
  {/snippet}
  <Pad
    remaining={view.remaining}
    allowed={view.help && square && !square.digit ? square.allowed : undefined}
    held={hand.held}
    writesNotes={hand.writesNotes}
    onpress={hand.tapDigit}
  />
</Desk>
