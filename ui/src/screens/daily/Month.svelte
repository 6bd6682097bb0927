<!-- A month of challenges: under each day, a dot for each game, filled once it is finished. -->
<script lang="ts">
  import { spelt } from "$lib/language";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Day } from "$generated/api";
  import type { Calendar } from "./calendar";
  import IconButton from "$parts/IconButton.svelte";
  import { cardTexts } from "./cardTexts";
  import { dayOf } from "./days";
  import { texts } from "./texts";

  interface Props {
    calendar: Calendar;
    today: Day;
    day: Day;
    onpick: (day: Day) => void;
  }

  let { calendar, today, day, onpick }: Props = $props();

  const [year, month] = $derived([Number(day.slice(0, 4)), Number(day.slice(5, 7)) - 1]);
  const length = $derived(Number(dayOf(year, month + 1, 0).slice(8)));
  const days = $derived(Array.from({ length }, (_, index) => dayOf(year, month, index + 1)));
  /** Weeks start on Monday. */
  const lead = $derived((new Date(dayOf(year, month, 1)).getUTCDay() + 6) % 7);
  const week = $derived(Array.from({ length: 7 }, (_, at) => dayOf(year, month, at + 1 - lead)));
  const nextMonth = $derived(dayOf(year, month + 1, 1));
</script>

<section class="card">
  <header>
    <IconButton
      Icon={ChevronLeft}
      label={texts.previous}
      onclick={() => onpick(dayOf(year, month, 0))}
    />
    <h2 aria-live="polite">{spelt(day, { month: "long", year: "numeric" })}</h2>
    <IconButton
      Icon={ChevronRight}
      label={texts.next}
      disabled={nextMonth > today}
      onclick={() => onpick(nextMonth.slice(0, 7) === today.slice(0, 7) ? today : nextMonth)}
    />
  </header>
  <div class="days">
    {#each week as weekday (weekday)}
      <span class="soft" aria-hidden="true">{spelt(weekday, { weekday: "narrow" })}</span>
    {/each}
    {#each days as one, index (one)}
      {const attempts = $derived(calendar.attempts.filter((row) => row.day === one))}
      {const marks = $derived(
        calendar.games.map((game) => attempts.some((row) => row.game === game && row.finished)),
      )}
      {const done = $derived(cardTexts.done(marks.filter(Boolean).length, marks.length))}
      <button
        class={{ isPlayed: marks.includes(true) }}
        style:grid-column-start={index === 0 ? lead + 1 : undefined}
        aria-label="{spelt(one, { day: 'numeric', month: 'long' })}, {done}"
        aria-pressed={one === day}
        aria-current={one === today ? "date" : undefined}
        disabled={one > today && attempts.length === 0}
        onclick={() => onpick(one)}
      >
        {index + 1}
        <span class="marks">
          {#if attempts.length > 0}
            {#each marks as isDone, at (at)}<i class={{ isDone }}></i>{/each}
          {/if}
        </span>
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    padding: 4px 6px 8px;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    font-size: min(1.15rem, 8vw);
    text-align: center;
  }
  h2::first-letter {
    text-transform: uppercase;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;
    text-align: center;
  }
  .days button {
    min-height: 44px;
    border-radius: var(--radius-small);
    font-size: min(1rem, 6.5vw);
    font-weight: 600;
  }
  .days button:disabled {
    opacity: 0.35;
  }
  .isPlayed {
    background: var(--action-soft);
  }
  [aria-current] {
    box-shadow: inset 0 0 0 2px var(--action);
  }
  .days [aria-pressed="true"] {
    background: var(--action);
    color: var(--on-action);
  }
  .marks {
    display: flex;
    gap: 2px;
    justify-content: center;
    height: 6px;
  }
  i {
    width: 6px;
    border: 1px solid;
    border-radius: 50%;
  }
  .isDone {
    background: currentColor;
  }
</style>
