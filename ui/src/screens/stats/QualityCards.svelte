<!-- How well a player plays, and the themes that cost them most, from the reviews of their games. -->
<script lang="ts">
  import type { Quality, Weakness } from "$generated/api";
  import { call } from "$lib/backend";
  import { language, number, percent } from "$lib/language";
  import { report } from "$lib/notices.svelte";
  import { reviews } from "$lib/reviews.svelte";
  import { router } from "$lib/router.svelte";
  import Button from "$parts/Button.svelte";
  import { trainingPath } from "$parts/coach/paths";
  import Change from "$parts/rating/Change.svelte";
  import { texts } from "./texts";

  let { game, unit, player }: { game: string; unit: string; player: number } = $props();

  let quality = $state.raw<Quality>();

  // Each review that the background stores changes the answer, and the old one stays meanwhile.
  $effect(() => {
    void reviews.revision;
    call("quality_of_play", { player, game }).then((answer) => (quality = answer), report);
  });

  const cost = ({ points_a_game, times }: Weakness, games: number): string =>
    points_a_game === null ? texts.timesIn(times, games) : texts.pointsAGame(points_a_game);
</script>

{#if quality && quality.percent !== null}
  <section class="card line" aria-label={texts.quality}>
    <p class="value">{percent(quality.percent / 100)}</p>
    <p class="words">
      <b>{unit}</b>
      <span class="soft">{texts.overReviewed(quality.percent_games)}</span>
    </p>
    {#if quality.change}
      {const { by, is_better } = $derived(quality.change)}
      <Change {by} isBetter={is_better} format={(points) => number(Math.round(points))} />
    {/if}
  </section>
{/if}

{#if quality?.weaknesses}
  {const { weaknesses, reviewed, reviews_missing } = $derived(quality)}
  <section class="card stack weaknesses" aria-label={texts.weaknesses}>
    <h2>{texts.weaknesses}</h2>
    {#each weaknesses as weakness (weakness.theme)}
      {const name = $derived(weakness[language()])}
      <div class="line">
        <p class="words"><b>{name}</b><span class="soft">{cost(weakness, reviewed)}</span></p>
        <Button
          look="quiet"
          aria-label={texts.trainOn(name)}
          onclick={() => router.go(trainingPath.theme(player, game, weakness.theme))}
        >
          {texts.train}
        </Button>
      </div>
    {:else}
      <p class="soft">
        {reviews_missing > 0 ? texts.tooFewReviews(reviews_missing) : texts.noWeakness}
      </p>
    {/each}
  </section>
{/if}

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    align-items: center;
  }
  .value {
    font: 650 1.5rem / 1.15 var(--display);
  }
  .words {
    display: grid;
    flex: 1 1 7em;
    min-width: 0;
  }
  b {
    font-weight: 650;
  }
  .weaknesses {
    gap: 6px;
  }
  .line > :global(button) {
    padding-inline: 0;
  }
</style>
