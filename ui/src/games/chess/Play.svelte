<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import Flag from "@lucide/svelte/icons/flag";
  import Handshake from "@lucide/svelte/icons/handshake";
  import Microscope from "@lucide/svelte/icons/microscope";
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Side, Types } from "$generated/chess";
  import { router } from "$lib/router.svelte";
  import type { Session } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import AgreeTakeBack from "$parts/table/AgreeTakeBack.svelte";
  import AskWho from "$parts/table/AskWho.svelte";
  import GameScreen from "$parts/table/GameScreen.svelte";
  import { texts as tableTexts } from "$parts/table/texts";
  import Board from "./board/Board.svelte";
  import type { Arrow } from "./board/geometry";
  import { diagramAfter, homeSide, linePicture, other, picture, seatOf, SIDES } from "./game";
  import { Match } from "./match.svelte";
  import MoveList from "./MoveList.svelte";
  import PlayerStrip from "./PlayerStrip.svelte";
  import Preferences from "./Preferences.svelte";
  import { confirmsMoves, seating } from "./preferences";
  import { studyPath } from "./study/open";
  import { texts } from "./texts/play";
  import { training } from "./texts/training";
  import { wordEnd } from "./texts/words";
  import Tools from "./Tools.svelte";

  let { session }: { session: Session<Types> } = $props();

  /** Lets a move be seen before the board turns to the other player. */
  const TURN_DELAY_MS = 450;

  const match = untrack(() => new Match(session));
  const isWide = new MediaQuery("min-aspect-ratio: 6/5");
  let isFlipped = $state(false);
  let turnedTo = $state(match.turn);
  let asked = $state<"takeBack" | "draw" | "resign">();

  const view = $derived(match.view);
  const mode = $derived(match.hasTwoPeople ? seating.value : "fixed");
  const near = $derived(mode === "turning" ? turnedTo : homeSide(session.table));
  const bottom = $derived(isFlipped ? other(near) : near);
  const advised = $derived.by(() => {
    const { advice, advicePlies } = match;
    if (!advice || match.shown < view.plies.length) return {};
    const step = linePicture(
      diagramAfter(view, view.plies.length),
      advice.line,
      advicePlies,
      advice.reason,
    );
    const best: Arrow = { move: advice.advice.best.move, look: "better" };
    return advicePlies > 0
      ? step
      : { arrows: [...step.arrows.filter(({ move }) => !best.move.startsWith(move)), best] };
  });
  const offerers = $derived(
    session.people.filter((seat) => view.may_offer[SIDES[seat] ?? "white"]),
  );

  const menu = $derived([
    { label: texts.flip, Icon: RefreshCw, run: () => (isFlipped = !isFlipped) },
    ...(view.imported && view.plies.length > 0
      ? [
          {
            label: common.review,
            Icon: ChartLine,
            run: () => router.go(`game/chess/review/${session.id}`),
          },
        ]
      : []),
    ...(view.imported || view.end
      ? [
          {
            label: training.analyse,
            Icon: Microscope,
            run: () => router.go(studyPath(session.id, match.shown)),
          },
        ]
      : []),
    ...(!view.end
      ? [
          {
            label: texts.offerDraw,
            Icon: Handshake,
            disabled: offerers.length === 0,
            run: () => (asked = "draw"),
          },
          { label: texts.resign, Icon: Flag, isDanger: true, run: () => (asked = "resign") },
        ]
      : []),
  ]);

  function takeBack(): void {
    if (match.hasTwoPeople) asked = "takeBack";
    else void session.act({ kind: "take_back" });
  }

  const onclose = () => (asked = undefined);

  let seen = match.view;
  $effect(() => {
    const now = view;
    untrack(() => match.notice(seen, now));
    seen = now;
  });

  $effect(() => {
    const side = view.end ? untrack(() => turnedTo) : match.turn;
    const timer = setTimeout(() => (turnedTo = side), TURN_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet player(side: Side)}
  <PlayerStrip
    {session}
    {side}
    plies={match.shown}
    isUpsideDown={mode === "facing" && side !== bottom}
  />
{/snippet}

<GameScreen
  {session}
  {menu}
  ending={{
    title: view.end && !view.end.winner ? texts.drawn : undefined,
    reason: view.end ? wordEnd(view.end) : undefined,
    hasReview: view.plies.length > 0,
  }}
>
  {#snippet top()}
    {#if isWide.current}{@render player(other(bottom))}{@render player(bottom)}{/if}
    <MoveList plies={view.plies} bind:shown={match.shown} />
  {/snippet}
  {#snippet board()}
    <div class={{ withPlayers: !isWide.current, isOver: view.end }}>
      {#if !isWide.current}{@render player(other(bottom))}{/if}
      <Board
        {...picture(view, match.shown)}
        {bottom}
        size="var(--side, 100cqmin)"
        legal={match.canMove ? view.legal : []}
        isFacing={mode === "facing"}
        isVeiled={session.phase.kind === "paused"}
        proposed={match.isBrowsing ? undefined : match.proposed}
        {...advised}
        onmove={match.propose}
        onstray={match.explain}
        onpick={() => confirmsMoves.value && match.propose(undefined)}
      />
      {#if !isWide.current}{@render player(bottom)}{/if}
    </div>
  {/snippet}
  {#snippet controls()}<Tools {session} {match} ontakeback={takeBack} />{/snippet}
  {#snippet settings()}<Preferences hasTwoPeople={match.hasTwoPeople} />{/snippet}
</GameScreen>

{#if asked === "takeBack" && match.taker && !view.end}
  <AgreeTakeBack {session} seat={seatOf(match.taker)} action={{ kind: "take_back" }} {onclose} />
{:else if (asked === "draw" || asked === "resign") && !view.end}
  {const question = $derived(texts.questions[asked])}
  <AskWho
    {session}
    action={{ kind: asked === "draw" ? "offer_draw" : "resign" }}
    seats={asked === "draw" ? offerers : session.people}
    alone={(seat) => question(session.nameOf(seat), session.nameOf(1 - seat))}
    among={asked === "draw" ? texts.whoOffers : tableTexts.whoResigns}
    isDanger={asked === "resign"}
    {onclose}
  />
{/if}

<style>
  .withPlayers {
    --side: min(100cqw, 100cqh - 72px);
    display: grid;
    grid-template-columns: var(--side);
    align-self: center;
  }
  /* The end panel would cut the near player's name in half. */
  @media (max-height: 639px) {
    .withPlayers.isOver > :global(:last-child) {
      visibility: hidden;
    }
  }
</style>
