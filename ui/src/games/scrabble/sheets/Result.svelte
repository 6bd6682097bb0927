<!-- How each final score came about. -->
<script lang="ts">
  import type { Seat } from "$generated/api";
  import type { Types } from "$generated/scrabble";
  import { percent } from "$lib/language";
  import type { Session } from "$lib/session.svelte";
  import Avatar from "$parts/Avatar.svelte";
  import WordCard from "$parts/words/WordCard.svelte";
  import Word from "../board/Word.svelte";
  import { wordOf } from "../sheet";
  import { texts as playTexts } from "../texts";
  import RoundRows from "./RoundRows.svelte";
  import { texts } from "./texts";

  let { session, ondefine }: { session: Session<Types>; ondefine: (words: string[]) => void } =
    $props();

  const view = $derived(session.view);
  const lastRound = $derived(view.rounds.at(-1));
  const ranked = $derived(
    view.players
      .map((player, seat) => ({ ...player, ...lines(seat), seat }))
      .sort((a, b) => Number(a.resigned) - Number(b.resigned) || b.score - a.score),
  );

  function lines(seat: Seat) {
    const all = [...view.turns, ...view.rounds.flatMap((round) => round.turns)];
    const own = all.filter((turn) => turn.seat === seat);
    const plays = own.flatMap(({ deed }) => (deed.kind === "played" ? deed.play : []));
    const isTop = ({ top, turns }: (typeof view.rounds)[number]) =>
      turns.some((turn) => turn.seat === seat && turn.score === top?.score);
    return {
      best: plays.toSorted((a, b) => b.score - a.score)[0],
      scrabbles: plays.filter((play) => play.bonus > 0).length,
      tops: view.rounds.filter(isTop).length,
      adjustments: own.flatMap(({ deed, score }) =>
        deed.kind === "adjusted" ? { ...deed, score } : [],
      ),
    };
  }

  const cause = $derived.by(() => {
    const { end } = view;
    if (end?.kind === "went_out") return texts.end.wentOut(session.nameOf(end.seat));
    if (end?.kind === "cannot_refill") return texts.end.cannotRefill(session.nameOf(end.seat));
    return end?.kind === "stalled" ? texts.end.stalled : null;
  });
</script>

{#if cause}<p class="soft">{cause}</p>{/if}
{#if view.mode.kind !== "puzzle"}
  {#each ranked as player (player.seat)}
    {const row = $derived(session.table.seats[player.seat])}
    {const adjusted = $derived(player.adjustments.reduce((sum, { score }) => sum + score, 0))}
    <section class="card">
      <h3>
        {#if row}<Avatar {...row} size={28} />{/if}
        <span class="clipped">{session.nameOf(player.seat)}</span>
        <span class="score">{player.score}</span>
      </h3>
      <dl>
        {#if player.resigned}<dt>{playTexts.deeds.resigned}</dt>
          <dd></dd>{/if}
        {#if player.adjustments.length > 0}
          <dt>{texts.end.played}</dt>
          <dd>{player.score - adjusted}</dd>
        {/if}
        {#each player.adjustments as { reason, tiles, score }, index (index)}
          <dt>
            {playTexts.adjustments[reason]}
            {#if tiles}<Word word={tiles} values={view.kit.values} size={22} />{/if}
          </dt>
          <dd>{score < 0 ? "−" : "+"}{Math.abs(score)}</dd>
        {/each}
        {#if player.percent !== null}
          <dt>{texts.end.tops}</dt>
          <dd>{texts.end.outOf(player.tops, view.rounds.length)}</dd>
          <dt>{texts.end.outOf(player.score, view.top_total)}</dt>
          <dd>{texts.end.ofTop(percent(player.percent / 100))}</dd>
        {/if}
        {#if player.best}
          <dt>{texts.end.best}</dt>
          <dd>{wordOf(player.best)} · {player.best.score}</dd>
        {/if}
        {#if player.scrabbles > 0}
          <dt>{texts.end.scrabbles}</dt>
          <dd>{player.scrabbles}</dd>
        {/if}
      </dl>
    </section>
  {/each}
{/if}
{#if lastRound}
  <RoundRows {session} round={lastRound} {ondefine} />
  {#if lastRound.top}<WordCard
      canRule={false}
      word={wordOf(lastRound.top)}
      lexicon={view.lexicon}
    />{/if}
{/if}

<style>
  section {
    padding-block: 10px;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .score {
    margin-left: auto;
    font-size: 1.4rem;
  }
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px 8px;
    margin-top: 4px;
    font-size: 0.9rem;
  }
  dt {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
    color: var(--ink-soft);
  }
  dd {
    font-weight: 650;
    text-align: right;
  }
</style>
