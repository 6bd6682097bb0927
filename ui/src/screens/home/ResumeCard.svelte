<script lang="ts">
  import type { GameRow } from "$generated/api";
  import { gameName, lineUp, seatName } from "$games/registry";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";

  let { row }: { row: GameRow } = $props();

  const next = $derived(row.seats.length > 1 ? row.seats.find((seat) => seat.awaited) : undefined);
  const heading = $derived.by(() => {
    if (row.day) return common.challengeOf(row.day);
    return next ? common.turnOf(seatName(row.game, next)) : common.inProgress;
  });
</script>

<section aria-label={common.inProgress}>
  <div>
    <p class="turn clipped">{heading}</p>
    <h2>{gameName(row.game)}</h2>
    <p class="players">{lineUp(row)}</p>
  </div>
  <Button look="tile" onclick={() => router.go(`play/${row.id}`)}>{common.resume}</Button>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 14px;
    border-radius: 20px;
    background: var(--felt);
    color: var(--on-felt);
  }
  div {
    flex: 1 1 7rem;
    min-width: 0;
  }
  .turn {
    color: var(--on-felt-soft);
    font-size: 0.8rem;
  }
  h2 {
    font-size: 1.35rem;
  }
  .players {
    font-size: 0.94rem;
  }
</style>
