<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import { onMount, untrack } from "svelte";
  import type { Types } from "$generated/motus";
  import { call } from "$lib/backend";
  import { isGameKey } from "$lib/keys";
  import { announce, notify } from "$lib/notices.svelte";
  import type { Session } from "$lib/session.svelte";
  import Confirm from "$parts/Confirm.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Pill from "$parts/Pill.svelte";
  import AskWho from "$parts/table/AskWho.svelte";
  import CountUp from "$parts/table/CountUp.svelte";
  import GameScreen from "$parts/table/GameScreen.svelte";
  import ScoreBar from "$parts/table/ScoreBar.svelte";
  import { texts as tableTexts } from "$parts/table/texts";
  import BetweenGrids from "./BetweenGrids.svelte";
  import Countdown from "./Countdown.svelte";
  import { isEditingKey } from "./draft";
  import Grid from "./Grid.svelte";
  import Keyboard from "./Keyboard.svelte";
  import Record from "./Record.svelte";
  import { Reveal } from "./reveal.svelte";
  import { spelled } from "./spelling.svelte";
  import StatusLine from "./StatusLine.svelte";
  import Summary from "./Summary.svelte";
  import { spokenRow, texts } from "./texts";
  import { Typing } from "./typing.svelte";

  /** People read a bot's row before its next one comes. */
  const BOT_DELAY_MS = 1700;
  /** A duel keeps room for the row that it may add. */
  const DUEL_ROWS = 7;

  let props: { session: Session<Types> } = $props();

  const session = untrack(() => props.session);
  const reveal = new Reveal(session.view);
  const typing = new Typing(session);
  session.botDelayMs = () => (session.view.grid.answer === null ? BOT_DELAY_MS : 0);

  let isResigning = $state(false);
  let keysHeight = $state(0);

  const view = $derived(session.view);
  const { grid, scores } = $derived(reveal.shown(view));
  const word = spelled(() => ({ word: view.grid.answer, lexicon: view.lexicon }));
  /** Nobody may study the grid while the clock is stopped. */
  const isVeiled = $derived(session.phase.kind === "paused" || session.phase.kind === "curtain");
  /** Why the hand has just passed, and with which bonus letter. */
  const handNews = $derived.by(() => {
    const row = view.grid.rows.at(-1);
    if (!row || view.grid.answer !== null || row.seat === view.hand) return undefined;
    const cause = row.fault ? texts.faults[row.fault] : texts.sixthMissed;
    const bonus = row.bonus === null ? null : view.grid.known[row.bonus];
    return bonus ? `${cause} · ${texts.bonus(bonus)}` : cause;
  });
  const status = $derived.by(() => {
    if (reveal.isPlaying) return "";
    const left = grid.height - grid.rows.length;
    return (
      handNews ?? (left === 1 ? texts.lastTry : texts.tryOf(grid.rows.length + 1, grid.height))
    );
  });
  const reason = $derived.by(() => {
    if (view.duel)
      return view.resigned === null ? undefined : texts.resigned(session.nameOf(view.resigned));
    return view.grid.finder === null
      ? texts.wordWas(word.text)
      : texts.foundIn(word.text, grid.rows.length);
  });

  $effect.pre(() => {
    const row = view.grid.rows.at(-1);
    untrack(() => {
      if (reveal.follow(view) && row) announce([spokenRow(row), handNews].join(" "));
    });
  });

  $effect(() => {
    if (session.isLastMoment && typing.isWhole) untrack(() => typing.press("Enter"));
  });

  onMount(() => () => reveal.stop());

  async function takeHint(): Promise<void> {
    const [place, typed] = [view.grid.known.indexOf(null), typing.draft];
    await session.takeHint();
    typing.restore(typed);
    const letter = view.grid.known[place];
    if (letter) notify(texts.hinted(letter, place + 1));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isGameKey(event) || !session.isMyTurn || view.grid.answer !== null) return;
    if (event.key === "Enter" ? event.repeat : !isEditingKey(event.key)) return;
    event.preventDefault();
    // Enter must then send the word, and not press the button that was used last.
    if (event.target instanceof HTMLButtonElement) event.target.blur();
    typing.press(event.key);
  }
</script>

<svelte:window {onkeydown} />

{#snippet details()}
  <Summary id={session.id} {view} index={view.earlier.length} />
  {#if !view.duel}
    {#await call("statistics", {}) then careers}
      {const { game, seats } = $derived(session.table)}
      <Record
        withRates
        career={careers.find((it) => it.game === game && it.player.id === seats[0]?.player)}
      />
    {/await}
  {/if}
{/snippet}

<GameScreen
  {session}
  menu={view.hand === null
    ? []
    : [{ label: texts.resign, Icon: Flag, isDanger: true, run: () => (isResigning = true) }]}
  ending={{ reason, details, hasReview: view.grid_count > 1 }}
  curtainDetail={handNews ?? texts.clockWaits}
  isAnimating={reveal.isPlaying}
>
  {#snippet badge()}
    {#if !view.duel && view.grid.answer === null}
      <IconButton
        Icon={Lightbulb}
        label={texts.hint}
        data-toggles
        disabled={view.grid.known.filter((letter) => letter === null).length < 2}
        onclick={takeHint}
      />
    {/if}
    <Pill>
      {view.grid_count > 1
        ? texts.gridOf(view.earlier.length + 1, view.grid_count)
        : texts.letters(grid.known.length)}
    </Pill>
  {/snippet}
  {#snippet top()}
    {#if view.duel}
      <ScoreBar {session}>
        {#snippet figure(seat)}<CountUp value={scores[seat] ?? 0} />{/snippet}
      </ScoreBar>
    {/if}
    {#if view.seconds > 0}
      <div style:visibility={session.table.clock ? undefined : "hidden"}>
        <Countdown millis={session.clock.millis} seconds={view.seconds} />
      </div>
    {/if}
  {/snippet}
  {#snippet board()}
    <Grid
      grid={reveal.isPlaying && view.grid.answer !== null ? { ...grid, answer: "" } : grid}
      draft={session.isMyTurn ? typing.draft : undefined}
      isRevealing={reveal.isPlaying}
      {isVeiled}
      rows={view.duel ? DUEL_ROWS : undefined}
    />
  {/snippet}
  {#snippet controls()}
    <!-- A game opened between two grids draws its keys once, unseen, to measure them. -->
    {#if grid.answer === null || keysHeight === 0}
      <div bind:offsetHeight={keysHeight} style:visibility={grid.answer ? "hidden" : undefined}>
        <StatusLine
          {status}
          isNews={handNews !== undefined}
          refusal={typing.refusal}
          oncontest={(word) => (typing.contested = word)}
        />
        <Keyboard
          language={view.language}
          letters={grid.letters}
          disabled={!session.isMyTurn}
          onkey={typing.press}
        />
      </div>
    {/if}
    {#if grid.answer !== null}<BetweenGrids {session} word={word.text} height={keysHeight} />{/if}
  {/snippet}
</GameScreen>

{#if isResigning && view.hand !== null}
  <AskWho
    {session}
    action={{ kind: "resign" }}
    seats={session.people}
    alone={(seat) => ({
      title: texts.resign,
      text: view.duel ? texts.resignDuel(session.nameOf(seat)) : texts.resignSolo,
      yes: texts.resign,
    })}
    among={tableTexts.whoResigns}
    isDanger
    onclose={() => (isResigning = false)}
  />
{/if}

{#if typing.contested}
  <Confirm
    title={texts.acceptTitle(typing.contested)}
    text={texts.acceptText}
    yes={texts.accept}
    onconfirm={typing.acceptContested}
    onclose={() => (typing.contested = undefined)}
  />
{/if}
