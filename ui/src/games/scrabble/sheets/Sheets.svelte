<!-- Whatever is open over the play screen. -->
<script lang="ts" module>
  export type Open =
    | { kind: "moves" | "unseen" | "round" | "skip" | "help" | "take_back" | "stop" | "resign" }
    | { kind: "refused"; words: string[] };
</script>

<script lang="ts">
  import type { Action, Scored, Types } from "$generated/scrabble";
  import type { Session } from "$lib/session.svelte";
  import Confirm from "$parts/Confirm.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import AskWho from "$parts/table/AskWho.svelte";
  import { finalScores } from "$parts/table/result";
  import { texts as tableTexts } from "$parts/table/texts";
  import type { Coach } from "../play/coach.svelte";
  import type { Hand } from "../play/hand.svelte";
  import { texts as playTexts } from "../texts";
  import BlankSheet from "./BlankSheet.svelte";
  import HelpSheet from "./HelpSheet.svelte";
  import MoveList from "./MoveList.svelte";
  import RefusedSheet from "./RefusedSheet.svelte";
  import RoundSheet from "./RoundSheet.svelte";
  import SkipSheet from "./SkipSheet.svelte";
  import TakeBackSheet from "./TakeBackSheet.svelte";
  import { texts } from "./texts";
  import UnseenSheet from "./UnseenSheet.svelte";
  import WordsSheet from "./WordsSheet.svelte";

  interface Props {
    session: Session<Types>;
    hand: Hand;
    coach: Coach;
    open: Open | null;
    /** The words being defined, over any other sheet. */
    defined: string[];
    onplay: () => void;
    onlay: (play: Scored) => void;
  }

  let {
    session,
    hand,
    coach,
    open = $bindable(),
    defined = $bindable(),
    onplay,
    onlay,
  }: Props = $props();

  const view = $derived(session.view);
  const onclose = () => (open = null);
  const ondefine = (words: string[]) => (defined = words);

  function skip(action: Action): void {
    hand.recall();
    onclose();
    void session.act(action);
  }

  function leaveRound(): void {
    onclose();
    if (session.phase.kind === "paused") void session.resume();
  }
</script>

{#if open?.kind === "moves"}
  <Sheet title={playTexts.menu.moves} {onclose}><MoveList {session} {ondefine} /></Sheet>
{:else if open?.kind === "unseen"}
  <UnseenSheet {view} {onclose} />
{:else if open?.kind === "round"}
  <RoundSheet {session} {ondefine} onclose={leaveRound} />
{:else if open?.kind === "skip"}
  <SkipSheet {hand} onact={skip} {onclose} />
{:else if open?.kind === "help"}
  <HelpSheet {view} {coach} {onlay} {onclose} />
{:else if open?.kind === "refused"}
  <RefusedSheet {session} words={open.words} onaccept={onplay} {onclose} />
{:else if open?.kind === "take_back"}
  <TakeBackSheet {session} {onclose} />
{:else if open?.kind === "stop"}
  <Confirm
    title={texts.stop.title}
    text={texts.stop.text(view.rounds.length, finalScores(session.table))}
    yes={playTexts.menu.stop}
    no={texts.moves.goOn}
    onconfirm={session.stop}
    {onclose}
  />
{:else if open?.kind === "resign"}
  {const seats = $derived(session.people.filter((seat) => !view.players[seat]?.resigned))}
  {const playing = $derived(view.players.filter((player) => !player.resigned).length)}
  {const text = $derived(playing > 2 && seats.length > 1 ? texts.resign.goesOn : texts.resign.ends)}
  <AskWho
    {session}
    action={{ kind: "resign" }}
    {seats}
    alone={(seat) => ({
      title: texts.resign.title(session.nameOf(seat)),
      text,
      yes: playTexts.menu.resign,
    })}
    among={{ ...tableTexts.whoResigns, text }}
    isDanger
    {onclose}
  />
{/if}

{#if hand.unnamed}
  {const { key } = $derived(hand.unnamed)}
  <BlankSheet onpick={(letter) => hand.name(key, letter)} onclose={() => hand.takeBack(key)} />
{/if}

{#if defined.length > 0}<WordsSheet {session} words={defined} onclose={() => (defined = [])} />{/if}
