<!-- A player's solo grids: found rate, streaks and the spread of tries. -->
<script lang="ts">
  import type { Career } from "$generated/api";
  import { number, percent } from "$lib/language";
  import { texts } from "./texts";

  /** The statistics screen already shows the rate and the streaks, for every game. */
  let { career, withRates = false }: { career: Career | undefined; withRates?: boolean } = $props();

  const solo = $derived(career?.variants.find(({ variant }) => variant === "solo")?.tally);
  const spread = $derived(
    [1, 2, 3, 4, 5, 6].map(
      (tries) => solo?.facts.find(({ name }) => name === `found_in_${tries}`)?.value ?? 0,
    ),
  );
</script>

{#if solo}
  <section class="card stack">
    {#if withRates}<div class="figures">
        <p><b>{percent(solo.won / solo.played)}</b> <span class="soft">{texts.foundRate}</span></p>
        <p><b>{number(solo.streak)}</b> <span class="soft">{texts.streak}</span></p>
        <p><b>{number(solo.best_streak)}</b> <span class="soft">{texts.bestStreak}</span></p>
      </div>{/if}
    <h3>{texts.spread}</h3>
    <div class="spread">
      {#each spread as words, index (index)}
        <div class="line" role="img" aria-label={texts.spreadLine(index + 1, words)}>
          {index + 1}
          <span class={{ some: words > 0 }} style:width="{(100 * words) / Math.max(1, ...spread)}%">
            {number(words)}
          </span>
        </div>
      {/each}
    </div>
  </section>
{/if}

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
    text-align: center;
  }
  b {
    display: block;
    font: 650 1.4rem var(--display);
  }
  .spread {
    display: grid;
    gap: 3px;
  }
  .line {
    display: grid;
    grid-template-columns: 1.2rem 1fr;
    font-size: 0.875rem;
  }
  .line span {
    min-width: fit-content;
    padding-inline: 8px;
    border-radius: 5px;
    background: var(--well);
    font-weight: 650;
    text-align: end;
  }
  .line .some {
    background: var(--motus-cell);
    color: var(--motus-ink);
  }
</style>
