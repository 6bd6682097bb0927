<!-- One player's game at a glance. Turns are analysed one by one, for as long as it is on screen. -->
<script lang="ts" module>
  import { SvelteMap } from "svelte/reactivity";
  import type { GameId, Seat } from "$generated/api";

  /** Outlives the screen, so that coming back from a turn finds the same player. */
  const chosenSeats = new SvelteMap<GameId, Seat>();
</script>

<script lang="ts">
  import { onMount } from "svelte";
  import { percent } from "$lib/language";
  import { report } from "$lib/notices.svelte";
  import { router } from "$lib/router.svelte";
  import Choice from "$parts/Choice.svelte";
  import LineChart from "$parts/LineChart.svelte";
  import Progress from "$parts/Progress.svelte";
  import ReviewScreen from "$parts/table/ReviewScreen.svelte";
  import { resignation } from "../play/ending";
  import { reviewOf, turnPath, type Finished } from "./game";
  import { chartOf, shareOfTop, type Reviewed } from "./reading";
  import { texts } from "./texts";
  import TurnList from "./TurnList.svelte";

  const LESSONS = 3;

  let { game }: { game: Finished } = $props();

  const firstPerson = $derived(game.table.seats.findIndex(({ bot }) => bot === null));
  const seat = $derived(chosenSeats.get(game.table.id) ?? Math.max(0, firstPerson));
  let reviewed = $state.raw<Reviewed[]>([]);
  let analysed = $state(0);
  let pickedMove = $state<number>();

  const chart = $derived(chartOf(game.view, game.moments, seat));
  const title = $derived(texts.charts[chart.kind]);
  const shownMove = $derived(pickedMove ?? chart.values.length - 1);
  const own = $derived(reviewed.filter(({ moment }) => moment.turn.seat === seat));
  const graded = $derived(own.filter(({ review }) => !review.partial));
  const share = $derived(shareOfTop(graded));
  const bestMoves = $derived(graded.filter(({ review }) => review.grade === "best").length);
  const missed = $derived(graded.filter(({ review }) => review.missed_scrabbles.length > 0));
  const lessons = $derived(
    graded
      .filter(({ review }) => review.grade === "poor" || review.grade === "fair")
      .sort((a, b) => b.review.loss - a.review.loss)
      .slice(0, LESSONS),
  );

  const open = (index: number) => router.go(turnPath(game, index));

  onMount(() => {
    let isShown = true;
    async function analyse(): Promise<void> {
      for (const [index, moment] of game.moments.entries()) {
        const review = await reviewOf(game, index);
        if (!isShown) return;
        if (review) reviewed = [...reviewed, { index, moment, review }];
        analysed += 1;
      }
    }
    analyse().catch(report);
    return () => (isShown = false);
  });
  const picked = $derived(game.moments.findIndex(({ number }) => number === pickedMove));
</script>

<ReviewScreen
  table={game.table}
  reason={resignation(game.table, game.view)}
  onreplay={() => open(Math.max(0, picked))}
>
  {#if game.names.length > 1}
    <Choice
      label={texts.player}
      hidesLabel
      options={game.names.map((label, value) => ({ label, value }))}
      bind:value={() => seat, (chosen) => chosenSeats.set(game.table.id, chosen)}
    />
  {/if}

  <section class="card">
    <div class="heading">
      <h2>{title}</h2>
      <span class="soft">
        {texts.move(shownMove)} · <b>{texts.signed(chart.values[shownMove] ?? 0)}</b>
      </span>
    </div>
    <LineChart
      label={texts.chart(
        title,
        Math.min(...chart.values),
        Math.max(...chart.values),
        chart.values.at(-1) ?? 0,
      )}
      values={chart.values}
      selected={shownMove}
      onpick={(move) => (pickedMove = move)}
    />
  </section>

  {#if analysed < game.moments.length}
    <section class="card stack">
      <p>{texts.analysing}</p>
      <Progress label={texts.analysing} share={analysed / game.moments.length} />
    </section>
  {:else if own.length === 0}
    <p class="card">{texts.noTurn}</p>
  {:else}
    <section class="card figures">
      <p><b>{share === null ? "–" : percent(share)}</b> <span class="soft">{texts.share}</span></p>
      <p>
        <b>{bestMoves}/{graded.length}</b> <span class="soft">{texts.bestMoves(bestMoves)}</span>
      </p>
      <p><b>{missed.length}</b> <span class="soft">{texts.missedCount(missed.length)}</span></p>
    </section>
    {#if graded.length < own.length}
      <p class="soft">{texts.partialTurns(own.length - graded.length)}</p>
    {/if}
    <TurnList title={texts.lessons} turns={lessons} onopen={open} />
    <TurnList title={texts.missed} turns={missed} showsScrabble onopen={open} />
    <TurnList title={texts.allTurns} turns={own} onopen={open} />
  {/if}
</ReviewScreen>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 8px;
    margin-bottom: 6px;
  }
  h2 {
    font: 700 1rem var(--text);
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    text-align: center;
  }
  .figures p {
    display: grid;
    flex: 1 1 4.5rem;
    align-content: start;
    line-height: 1.2;
  }
  .figures b {
    font: 700 1.5rem var(--display);
  }
</style>
