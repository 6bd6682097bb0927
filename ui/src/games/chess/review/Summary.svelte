<!-- The chart, each player's accuracy, and the moves that cost something. -->
<script lang="ts">
  import Target from "@lucide/svelte/icons/target";
  import { language, percent } from "$lib/language";
  import { router } from "$lib/router.svelte";
  import Button from "$parts/Button.svelte";
  import { trainingPath } from "$parts/coach/paths";
  import LineChart from "$parts/LineChart.svelte";
  import Progress from "$parts/Progress.svelte";
  import Row from "$parts/Row.svelte";
  import { nameOf, notation, numbered, SIDES } from "../game";
  import { coach } from "../texts/coach";
  import { training } from "../texts/training";
  import type { Analysis } from "./analysis.svelte";
  import Badge from "./Badge.svelte";

  let { analysis }: { analysis: Analysis } = $props();

  const COUNTS = [
    ["inaccuracy", "inaccuracies"],
    ["mistake", "mistakes"],
    ["blunder", "blunders"],
  ] as const;

  const { table, view, judgements, tally } = $derived(analysis);
  const progress = $derived(coach.analysed(judgements.length, view.plies.length));
  let pointed = $state<number>();

  const showMove = (ply: number): void => router.go(`game/chess/moves/${table.id}/${ply + 1}`);
</script>

{#if !tally}
  <section class="card stack">
    <p>{progress}</p>
    <Progress label={coach.analysis} share={judgements.length / Math.max(1, view.plies.length)} />
    <Button onclick={analysis.isRunning ? analysis.halt : analysis.run}>
      {analysis.isRunning ? coach.stop : coach.goOn}
    </Button>
  </section>
{/if}

{#if analysis.opening}
  {const opening = $derived(analysis.opening)}
  {const left = $derived(view.plies[opening.left_at ?? -1])}
  <div class="rows">
    <Row
      label={opening[language()]}
      detail={[opening.code, left && training.leftBy(numbered(left))].filter(Boolean).join(" · ")}
      leadsOn
      onclick={() => showMove(opening.left_at ?? 0)}
    />
  </div>
{/if}

<section class="card">
  <h2>{coach.chart}</h2>
  <p class="soft clipped">{coach.ahead(nameOf(table, "white"))}</p>
  <LineChart
    label={coach.chart}
    values={judgements.map(({ chance }) => chance - 50)}
    range={[-50, 50]}
    steps={view.plies.length}
    selected={pointed}
    onpick={(ply) => (pointed = ply)}
  />
  <p class="soft clipped">{coach.ahead(nameOf(table, "black"))}</p>
  {#if pointed !== undefined}
    {const ply = $derived(pointed)}
    {const played = $derived(view.plies[ply])}
    {#if played}<Row label={numbered(played)} leadsOn onclick={() => showMove(ply)} />{/if}
  {/if}
</section>

{#if tally}
  <section class="card">
    <table>
      <thead>
        <tr>
          <td></td>
          {#each SIDES as side (side)}<th scope="col" class="clipped">
              {nameOf(table, side)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        <tr class="accuracy">
          <th scope="row">{coach.accuracy}</th>
          {#each SIDES as side (side)}
            {const { accuracy } = $derived(tally[side])}
            <td>{accuracy === null ? "–" : percent(accuracy / 100)}</td>
          {/each}
        </tr>
        {#each COUNTS as [grade, key] (key)}
          <tr>
            <th scope="row"><Badge {grade} /> {coach.counts[key]}</th>
            {#each SIDES as side (side)}<td>{tally[side][key]}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

{#if analysis.ownFaults.length > 0}
  <Button
    Icon={Target}
    onclick={() =>
      router.go(
        trainingPath.steps(
          "chess",
          table.id,
          analysis.ownFaults.map(({ ply }) => ply),
        ),
      )}
  >
    {coach.findBetter}
  </Button>
{/if}

{#if analysis.faults.length > 0}
  <h2>{coach.couldHave}</h2>
  <div class="rows">
    {#each analysis.faults as { ply, judgement: { mark, better } } (ply)}
      {const played = $derived(view.plies[ply])}
      {#if played && better}
        <Row
          label="{numbered(played)} → {notation(better.best)}"
          detail="{nameOf(table, mark.side)} · {coach.grades[mark.grade]}"
          leadsOn
          onclick={() => showMove(ply)}
        >
          {#snippet lead()}<Badge grade={mark.grade} />{/snippet}
        </Row>
      {/if}
    {/each}
  </div>
{:else if tally}
  <p class="card">{coach.flawless}</p>
{/if}

<style>
  h2 + p {
    margin-top: 6px;
  }
  table {
    width: 100%;
    border-spacing: 0 4px;
    table-layout: fixed;
    font-size: min(1rem, 6vw);
    text-align: center;
  }
  thead td {
    width: 48%;
  }
  [scope="row"] {
    font-size: 0.94em;
    font-weight: 500;
    text-align: left;
  }
  .accuracy td {
    font: 700 1.3em var(--display);
  }
</style>
