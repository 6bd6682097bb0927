<script lang="ts" module>
  import type { Day } from "$generated/api";

  /** The day whose challenge was just opened, shown again on the way back. */
  let dayLeft: Day | undefined;

  function takeDayLeft(): Day | undefined {
    const day = dayLeft;
    dayLeft = undefined;
    return day;
  }
</script>

<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Flame from "@lucide/svelte/icons/flame";
  import type { Player } from "$generated/api";
  import { gameName } from "$games/registry";
  import { call } from "$lib/backend";
  import { language, dayAndMonth } from "$lib/language";
  import { Live } from "$lib/live.svelte";
  import { router } from "$lib/router.svelte";
  import { enter } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import { trainingPath } from "$parts/coach/paths";
  import Confirm from "$parts/Confirm.svelte";
  import Failed from "$parts/Failed.svelte";
  import GameBadge from "$parts/GameBadge.svelte";
  import Page from "$parts/Page.svelte";
  import Row from "$parts/Row.svelte";
  import Select from "$parts/Select.svelte";
  import PlayerSheet from "../players/PlayerSheet.svelte";
  import { calendarOf, type Attempt } from "./calendar";
  import { cardTexts } from "./cardTexts";
  import { challenger, dayOf, lastChallenger, today } from "./days";
  import Month from "./Month.svelte";
  import { texts } from "./texts";

  let picked = $state(takeDayLeft());
  const now = $derived(today());
  const day = $derived(picked ?? now);

  const players = new Live(() => call("players", {}));
  const player = $derived(challenger(players.answer ?? []));
  const isShared = $derived((players.answer?.length ?? 0) > 1);
  const calendar = new Live(() => {
    const last = dayOf(Number(day.slice(0, 4)), Number(day.slice(5, 7)), 0);
    const month = { first: `${day.slice(0, 8)}01`, last };
    return players.answer && calendarOf({ player: player?.id, today: now, ...month });
  });

  /** The challenge that waits for a first player's name, or for its player to own up. */
  let waiting = $state<string>();
  let isStarting = false;

  const attemptAt = (game: string): Attempt | undefined =>
    calendar.answer?.attempts.find((row) => row.game === game && row.day === day);

  function stateOf(game: string, attempt?: Attempt): string | undefined {
    if (!attempt) return texts.goals[game];
    if (!attempt.finished) return common.inProgress;
    const verdict = attempt.isWon ? texts.won : texts.lost;
    return attempt.assisted ? `${verdict} · ${common.assisted}` : verdict;
  }

  function choose(game: string): void {
    if (player && !(isShared && attemptAt(game))) void start(game, player);
    else waiting = game;
  }

  async function start(game: string, { id }: Player): Promise<void> {
    if (isStarting) return;
    lastChallenger.value = id;
    if (calendar.answer?.exercises.includes(game)) {
      dayLeft = picked;
      return router.go(trainingPath.daily(id, game, day));
    }
    isStarting = true;
    const request = { player: id, game, day, language: language() };
    const table = await call("start_challenge", request).finally(() => (isStarting = false));
    dayLeft = picked;
    // `enter` takes the place of the top screen, and Back must lead here.
    router.go(router.path);
    enter(table);
  }

  function named(saved?: Player): void {
    if (saved && waiting) void start(waiting, saved);
    waiting = undefined;
  }
</script>

{#if players.error ?? calendar.error}
  <Failed error={players.error ?? calendar.error} />
{:else}
  <Page title={cardTexts.title}>
    {#if calendar.answer}
      {const { games, streak, best_streak } = $derived(calendar.answer)}
      {#if player && isShared}
        <Select
          label={texts.player}
          options={(players.answer ?? []).map(({ id, name }) => ({ value: id, label: name }))}
          bind:value={() => player.id, (id) => (lastChallenger.value = id)}
        />
      {/if}
      <div class="streak">
        <Flame size={30} />
        <p>
          <strong>{texts.streak(streak)}</strong>
          {best_streak > 0 ? texts.bestStreak(best_streak) : texts.noStreak}
        </p>
      </div>
      <h2>
        {day === now ? texts.today : dayAndMonth(day, "long")}
      </h2>
      <div class="rows">
        {#each games as game (game)}
          {const attempt = $derived(attemptAt(game))}
          <Row
            label={gameName(game)}
            detail={stateOf(game, attempt)}
            leadsOn
            onclick={() => choose(game)}
          >
            {#snippet lead()}<GameBadge {game} />{/snippet}
            {#if attempt?.isWon}
              <CircleCheck size={22} color="var(--action)" />
            {/if}
          </Row>
        {/each}
      </div>
      <Month calendar={calendar.answer} today={now} {day} onpick={(one) => (picked = one)} />
    {/if}
  </Page>
{/if}

{#if waiting && player}
  {const game = $derived(waiting)}
  <Confirm
    title={texts.spoilerTitle(player.name)}
    text={texts.spoiler}
    yes={texts.iAm(player.name)}
    onconfirm={() => start(game, player)}
    onclose={() => (waiting = undefined)}
  />
{:else if waiting}
  <PlayerSheet players={[]} onclose={named} />
{/if}

<style>
  .streak {
    display: flex;
    gap: 12px;
    align-items: center;
    padding: 12px 16px;
    border-radius: var(--radius);
    background: var(--felt);
    color: var(--on-felt-soft);
    font-size: 0.875rem;
  }
  strong {
    display: block;
    color: var(--on-felt);
    font: 650 1.3rem / 1.2 var(--display);
  }
  h2::first-letter {
    text-transform: uppercase;
  }
</style>
