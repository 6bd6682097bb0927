<!-- Under the board: what is going on, and what can be done about it. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { MediaQuery } from "svelte/reactivity";
  import type { Types } from "$generated/chess";
  import type { Session } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import { texts as tableTexts } from "$parts/table/texts";
  import Bar from "./Bar.svelte";
  import { origin, target } from "./board/geometry";
  import { diagramAfter, nameOf } from "./game";
  import type { Match } from "./match.svelte";
  import Note from "./Note.svelte";
  import { confirmsMoves } from "./preferences";
  import { texts } from "./texts/play";
  import { wordSuggestion } from "./texts/coach";

  interface Props {
    session: Session<Types>;
    match: Match;
    ontakeback: () => void;
  }

  let { session, match, ontakeback }: Props = $props();

  const isTall = new MediaQuery("min-height: 700px");
  const view = $derived(match.view);
  const toConfirm = $derived(confirmsMoves.value ? match.proposed : undefined);

  const note = $derived.by(() => {
    const name = nameOf(session.table, match.turn);
    if (view.offer) return { title: texts.offers(nameOf(session.table, view.offer)) };
    if (match.isBrowsing) return { text: texts.browsing };
    if (toConfirm) return { title: `${origin(toConfirm)} – ${target(toConfirm)}` };
    if (match.advice)
      return {
        title: texts.hintTitle,
        text: wordSuggestion(match.advice.advice, match.advice.reason),
      };
    const title = diagramAfter(view, match.shown).check ? texts.check : undefined;
    if (!session.isMyTurn) return { title, text: texts.thinking(name) };
    return { title, text: match.hasTwoPeople ? common.turnOf(name) : texts.yourTurn };
  });
</script>

<!-- With a third line, these controls are as tall as the end's panel, and the board stays still. -->
<Note {...note} lines={isTall.current ? 3 : 2} />
<Bar>
  {#if view.offer && session.isMyTurn}
    <Button guarded onclick={() => session.act({ kind: "decline_draw" })}>{texts.decline}</Button>
    <Button look="primary" guarded onclick={() => session.act({ kind: "accept_draw" })}>
      {texts.accept}
    </Button>
  {:else if toConfirm && match.canMove}
    <Button onclick={() => match.propose(undefined)}>{common.cancel}</Button>
    <Button look="primary" onclick={match.confirm}>{texts.play}</Button>
  {:else}
    <IconButton
      Icon={Undo}
      label={texts.takeBack}
      captioned
      disabled={!match.taker || !view.may_take_back[match.taker]}
      onclick={ontakeback}
    />
    <IconButton
      Icon={Lightbulb}
      label={texts.hint}
      captioned
      disabled={!match.canMove}
      onclick={match.hint}
    />
    <IconButton
      Icon={ChevronLeft}
      label={tableTexts.previous}
      captioned
      disabled={match.step === 0}
      onclick={() => (match.step -= 1)}
    />
    <IconButton
      Icon={ChevronRight}
      label={tableTexts.next}
      captioned
      disabled={match.step >= match.lastStep}
      onclick={() => (match.step += 1)}
    />
  {/if}
</Bar>
