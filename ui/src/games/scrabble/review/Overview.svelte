<!-- One player's game at a glance.  -->
<script lang="ts" module>
  import { SvelteMap } from "svelte/reactivity";
  import type { GameId, Seat } from "$generated/api";

  /** Outlives the screen, so that coming back from a turn finds the same player. */
  const chosenSeats = new SvelteMap<GameId, Seat>();
</script>

<script lang="ts">
  import { percent } from "$lib/language";

  import { router } from "$lib/router.svelte";
  import Choice from "$parts/Choice.svelte";
  import LineChart from "$parts/LineChart.svelte";

  import ReviewScreen from "$parts/table/ReviewScreen.svelte";
  import { resignation } from "../play/ending";
  import { adviceAt, turnPath, type Finished } from "./game";
  import { chartOf, gradeOf, shareOfTop, type Reviewed } from "./reading";
  import { texts } from "./texts";
  import TurnList from "./TurnList.svelte";
  import WordsToLearn from "./WordsToLearn.svelte";

  const LESSONS = 3;

  let { game }: { game: Finished } = $props();

  const firstPerson = $derived(game.table.seats.findIndex(({ bot }) => bot === null));
  const seat = $derived(chosenSeats.get(game.table.id) ?? Math.max(0, firstPerson));
  const reviewed: Reviewed[] = $derived(
    game.moments.flatMap((moment, index) => {
      const review = game.reviews[index];
      return review ? { index, moment, review, advice: adviceAt(game, index) } : [];
    }),
  );
  let pickedMove = $state<number>();

  const chart = $derived(chartOf(game.view, game.moments, seat));
  const title = $derived(texts.charts[chart.kind]);
  const shownMove = $derived(pickedMove ?? chart.values.length - 1);
  const own = $derived(reviewed.filter(({ moment }) => moment.turn.seat === seat));
  const graded = $derived(own.filter(({ review }) => !review.partial));
  const share = $derived(shareOfTop(graded));
  const bestMoves = $derived(graded.filter((turn) => gradeOf(turn) === "best").length);
  const missed = $derived(graded.filter(({ review }) => review.missed_scrabbles.length > 0));
  const lossOf = ({ review, advice }: Reviewed): number =>
    advice?.best ? advice.best.score - review.scored : review.loss;
  const lessons = $derived(
    graded
      .filter((turn) => gradeOf(turn) === "poor" || gradeOf(turn) === "fair")
      .sort((a, b) => lossOf(b) - lossOf(a))
      .slice(0, LESSONS),
  );

  const open = (index: number) => router.go(turnPath(game, index));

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

  {#if own.length === 0}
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
    <TurnList title={texts.lessons} turns={lessons} showsReason onopen={open} />
    <TurnList title={texts.missed} turns={missed} showsScrabble onopen={open} />
    <TurnList title={texts.allTurns} turns={own} onopen={open} />
    <WordsToLearn
      words={game.advice[seat]?.words ?? []}
      lexicon={game.view.lexicon}
      player={game.table.seats[seat]?.player ?? null}
    />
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
