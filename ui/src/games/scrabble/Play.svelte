<script lang="ts">
  import CircleStop from "@lucide/svelte/icons/circle-stop";
  import Flag from "@lucide/svelte/icons/flag";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import List from "@lucide/svelte/icons/list";
  import ShoppingBag from "@lucide/svelte/icons/shopping-bag";
  import Undo from "@lucide/svelte/icons/undo-2";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import ZoomOut from "@lucide/svelte/icons/zoom-out";
  import { onMount, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Scored, Square, Types } from "$generated/scrabble";
  import { feedback } from "$lib/feedback";
  import { Live } from "$lib/live.svelte";
  import { announce, notify } from "$lib/notices.svelte";
  import { router } from "$lib/router.svelte";
  import type { Session } from "$lib/session.svelte";
  import { ownsTouches } from "$lib/touch";
  import Button from "$parts/Button.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Moment from "$parts/Moment.svelte";
  import Switch from "$parts/Switch.svelte";
  import GameScreen from "$parts/table/GameScreen.svelte";
  import ScoreBar from "$parts/table/ScoreBar.svelte";
  import { callScrabble } from "./backend";
  import Board from "./board/Board.svelte";
  import { wordsThrough } from "./board/grid";
  import Badges from "./play/Badges.svelte";
  import { Coach } from "./play/coach.svelte";
  import { Drag } from "./play/drag.svelte";
  import { resignation, soloEnding } from "./play/ending";
  import Floating from "./play/Floating.svelte";
  import { gestures } from "./play/gestures";
  import Guides from "./play/Guides.svelte";
  import { Hand } from "./play/hand.svelte";
  import { onKey } from "./play/keyboard";
  import { Lens, zoomsOnFirstTile } from "./play/lens.svelte";
  import { latestNews } from "./play/news";
  import News from "./play/News.svelte";
  import { watchPointers } from "./play/pointer";
  import { Preview } from "./play/preview.svelte";
  import Rack from "./play/Rack.svelte";
  import Status from "./play/Status.svelte";
  import Tools from "./play/Tools.svelte";
  import { wordRefusal } from "./refusalTexts";
  import { lastSquares } from "./sheet";
  import MoveList from "./sheets/MoveList.svelte";
  import Result from "./sheets/Result.svelte";
  import { canRule } from "./sheets/rule";
  import Sheets, { type Open } from "./sheets/Sheets.svelte";
  import { takerOf } from "./sheets/TakeBackSheet.svelte";
  import { texts as sheetTexts } from "./sheets/texts";
  import { texts } from "./texts";

  let props: { session: Session<Types> } = $props();

  /** Less time than this, on a rack, has shown nobody anything. */
  const GLANCE_MS = 1000;

  const session = untrack(() => props.session);
  const hand = new Hand(session);
  const lens = new Lens();
  const drag = new Drag(hand, lens);
  const preview = new Preview(session, hand);
  const coach = new Coach(session, hand);
  const isTall = new MediaQuery("(min-height: 640px)");
  const hasSideRoom = new MediaQuery("(min-height: 640px) and (min-aspect-ratio: 6/5)");

  let open = $state.raw<Open | null>(null);
  let isScrabbleShown = $state(false);
  let defined = $state.raw<string[]>([]);

  const view = $derived(hand.view);
  const isTopping = $derived(session.view.extras?.topping);
  const target = new Live(() => {
    const isAsked = isTopping && view.rack !== null && !view.end;
    return isAsked ? callScrabble("scrabble_target", { id: session.id }) : undefined;
  });
  const news = $derived(
    target.answer ? texts.target(target.answer) : latestNews(view, (seat) => session.nameOf(seat)),
  );
  const hasNews = $derived(
    view.turns.length + view.rounds.length > 0 || coach.text !== null || isTopping,
  );
  /** Nobody may study the board while the clock of their answer is stopped. */
  const isVeiled = $derived.by(() => {
    const [{ clock, phase }, { mode }] = [session.table, view];
    const isStopped = phase.kind === "paused" || phase.kind === "curtain";
    if (session.view.extras?.minutes || isTopping) return phase.kind === "paused";
    const limit = mode.kind === "duplicate" ? 1000 * (mode.seconds ?? 0) : 0;
    return isStopped && open?.kind !== "round" && !!clock && clock.millis < limit - GLANCE_MS;
  });

  const show = (kind: Exclude<Open["kind"], "refused">) => (open = { kind });
  const ondefine = (words: string[]) => (defined = words);
  const define = (square: Square) => ondefine(wordsThrough(view.board, square));

  const menu = $derived([
    { label: texts.menu.moves, Icon: List, run: () => show("moves") },
    { label: texts.menu.unseen, Icon: ShoppingBag, run: () => show("unseen") },
    ...(view.end ? [] : turnItems()),
  ]);

  function turnItems() {
    const help = { label: texts.menu.help, Icon: Lightbulb, run: () => show("help") };
    const takeBack = { label: texts.menu.takeBack, Icon: Undo, run: () => show("take_back") };
    const stop = { label: texts.menu.stop, Icon: CircleStop, run: () => show("stop") };
    return [
      { ...help, disabled: !session.isMyTurn || !hand.canLay },
      ...(view.mode.kind === "classic"
        ? [{ ...takeBack, disabled: takerOf(session) === null }]
        : []),
      ...(view.mode.kind === "duplicate" ? [{ ...stop, disabled: view.rounds.length === 0 }] : []),
      { label: texts.menu.resign, Icon: Flag, isDanger: true, run: () => show("resign") },
    ];
  }

  async function play(): Promise<void> {
    if (!session.isMyTurn) return;
    const turn = view.turns.length;
    const played = await session.act(
      { kind: "play", tiles: hand.laid, appeal: true },
      {
        onrefusal(refusal) {
          const mayOverrule = refusal.kind === "not_in_dictionary" && canRule(session);
          if (mayOverrule) open = { kind: "refused", words: refusal.words };
          else if (refusal.kind === "not_in_this_mode" && target.answer)
            notify(texts.underTarget(target.answer), { isError: true });
          else notify(wordRefusal(refusal), { isError: true });
        },
      },
    );
    if (played) feedback(view.dispute ? "refusal" : "success");
    if (played) showDispute();
    const deed = view.turns[turn]?.deed;
    isScrabbleShown = deed?.kind === "played" && deed.play.bonus > 0 && !view.end;
  }

  function showDispute(): void {
    if (view.dispute) open = { kind: "refused", words: view.dispute.words };
  }

  /** Playing a disputed word again would cost the turn, so the button asks first. */
  function submit(): void {
    if (view.dispute) showDispute();
    else void play();
  }

  function recall(): void {
    hand.recall();
    lens.zoomOut();
  }

  function lay({ tiles }: Scored): void {
    hand.layAll(tiles);
    lens.zoomOut();
  }

  function hint(): void {
    if (!coach.isStepping) return void show("help");
    coach.next();
    lens.zoomOut();
  }

  onMount(() => watchPointers(gestures(hand, lens, drag, define)));

  // Nothing private stays on the screen from one turn to the next: it may be someone else's.
  let shownRounds = untrack(() => view.rounds.length);
  $effect.pre(() => {
    void hand.turn;
    untrack(() => {
      drag.cancel();
      hand.rest();
      lens.zoomOut();
      defined = [];
      if ((open?.kind !== "round" && open?.kind !== "moves") || view.end) open = null;
      if (
        view.rounds.length > shownRounds &&
        !view.end &&
        !(isTopping && view.rounds.at(-1)?.turns[0]?.deed.kind === "played")
      ) {
        show("round");
        if (session.table.clock) void session.pause();
      }
      shownRounds = view.rounds.length;
    });
  });

  $effect(() => announce(coach.text ?? news));

  // On a short screen the verdict on laid tiles takes the hint's place.
  $effect(() => {
    const { text } = coach;
    if (text) untrack(() => !isTall.current && hand.laid.length > 0 && notify(text));
  });

  $effect(() => {
    if (session.isLastMoment && preview.play) untrack(() => void play());
  });
</script>

<svelte:window onkeydown={(event) => onKey(event, hand, lens, { play: submit, define })} />

{#snippet headline()}
  <News
    text={coach.text ?? news}
    isHint={coach.text !== null}
    onclick={() => show(view.rounds.length > 0 && !session.table.clock ? "round" : "moves")}
  />
{/snippet}

{#snippet details()}<Result {session} {ondefine} />{/snippet}

{#snippet leave()}
  <Button look="primary" guarded onclick={() => router.back()}>{sheetTexts.end.done}</Button>
{/snippet}

<GameScreen
  {session}
  {menu}
  offersHandOver
  curtainDetail={isTall.current ? texts.curtain : news}
  ending={{
    reason: resignation(session.table, view),
    ...soloEnding(session),
    details,
    actions: view.mode.kind === "puzzle" ? leave : undefined,
  }}
>
  {#snippet badge()}<Badges {session} onopen={show} />{/snippet}

  {#snippet top()}
    <ScoreBar {session} />
    {#if isTall.current}{@render headline()}{/if}
    {#if hasSideRoom.current}
      <div class="moves stack"><MoveList {session} {ondefine} /></div>
    {/if}
  {/snippet}

  {#snippet board()}
    <div class="table" {@attach ownsTouches}>
      <Board
        board={isVeiled ? view.board.map((row) => ".".repeat(row.length)) : view.board}
        kit={view.kit}
        set={view.tiles}
        last={isVeiled ? [] : lastSquares(view)}
        laid={isVeiled ? [] : hand.laid}
        laidLook={preview.look}
        lifted={drag.slot?.square}
        marked={coach.marked}
        picked={hand.pickedSlot?.square}
        cursor={hand.cursor}
        camera={lens.camera}
        isHeld={lens.isHeld}
        bind:lens={lens.element}
      >
        <Guides
          target={drag.square}
          play={isVeiled ? null : preview.play}
          isPlayable={preview.look === "valid"}
          isFree={hand.isFree}
        />
      </Board>
    </div>
  {/snippet}

  {#snippet controls()}
    <div class="status">
      <Status
        {session}
        {hand}
        {preview}
        news={isTall.current || !hasNews ? undefined : headline}
        onword={(word) => (defined = [word])}
      />
      {#if lens.isZoomed}
        <IconButton Icon={ZoomOut} label={texts.wholeBoard} onclick={() => lens.zoomOut()} />
      {/if}
    </div>
    {#key view.seat}<Rack {hand} {drag} />{/key}
    <Tools
      {session}
      {hand}
      {preview}
      hintLabel={coach.label}
      onrecall={recall}
      onskip={() => show("skip")}
      onhint={hint}
      onplay={submit}
    />
  {/snippet}

  {#snippet settings()}
    <Switch label={texts.menu.zoom} Icon={ZoomIn} bind:checked={zoomsOnFirstTile.value} />
  {/snippet}
</GameScreen>

{#if isScrabbleShown}<Moment
    word={texts.scrabbleMoment}
    ondone={() => (isScrabbleShown = false)}
  />{/if}
<Floating {drag} values={view.kit.values} />
<Sheets {session} {hand} {coach} bind:open bind:defined onplay={play} onlay={lay} />

<style>
  .table {
    margin-block: auto;
    touch-action: none;
  }
  .moves {
    max-height: calc(100vh - 400px);
    margin-inline: 8px;
    overflow-y: auto;
  }
  .status {
    display: grid;
    grid-template: minmax(var(--touch), auto) / minmax(0, 1fr) auto;
    align-items: center;
  }
</style>
