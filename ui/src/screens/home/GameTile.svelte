<script lang="ts">
  import type { ProgressReport } from "$generated/api";
  import { gameName, type GameCard } from "$games/registry";
  import { router } from "$lib/router.svelte";
  import { liveFigure } from "./figures";

  let { card, report, isWide }: { card: GameCard; report?: ProgressReport; isWide: boolean } =
    $props();
</script>

<button
  class={{ isWide }}
  style:background="var(--{card.id}-card, var(--card))"
  onclick={() => router.go(`new/${card.id}`)}
>
  <span class="art" aria-hidden="true"><card.Art /></span>
  <span class="name">{gameName(card.id)}</span>
  <span class="soft">{(report && liveFigure(card, report, isWide)) ?? card.tagline()}</span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 12px 14px;
    border-radius: 20px;
    text-align: start;
    transition: transform var(--quick);
  }
  button:active {
    transform: scale(0.98);
  }
  .isWide {
    grid-column: 1 / -1;
  }
  .art {
    display: flex;
    align-items: center;
    height: 56px;
    margin-bottom: 4px;
  }
  .name {
    max-width: 100%;
    font: 650 1.2rem / 1.25 var(--display);
  }
  .soft {
    font-size: 0.8rem;
    line-height: 1.2;
  }
</style>
