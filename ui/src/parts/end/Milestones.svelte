<!-- What a game has added to its players' careers. -->
<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import type { Feat, Milestone, TableView } from "$generated/api";
  import { botName } from "$games/registry";
  import { number } from "$lib/language";
  import { useGame } from "../table/context";
  import { endTexts as texts } from "./texts";

  let { table, milestones }: { table: TableView; milestones: Milestone[] } = $props();

  const { facts } = useGame();
  const hasSeveralPeople = $derived(table.seats.filter(({ bot }) => bot === null).length > 1);

  function worded(feat: Feat): string {
    switch (feat.kind) {
      case "bot_beaten":
        return texts.botBeaten(botName(table.game, feat.level));
      case "best_score":
        return texts.bestScore(number(feat.score));
      case "record": {
        const { label = "", format = number } = facts?.()[feat.fact] ?? {};
        return texts.record(label.toLowerCase(), format(feat.value));
      }
      case "streak":
        return texts.streak(feat.wins);
      case "games_played":
        return texts.gamesPlayed(number(feat.games));
    }
  }
</script>

{#each milestones as { seat, feat } (seat)}
  <p>
    <Star size="1em" fill="currentColor" />
    {hasSeveralPeople ? `${table.seats[seat]?.name} · ` : ""}{worded(feat)}
  </p>
{/each}

<style>
  p {
    display: flex;
    align-items: center;
    justify-self: center;
    gap: 5px;
    padding: 2px 10px;
    border-radius: 14px;
    background: var(--tile-last);
    color: var(--tile-ink);
    font-size: calc(0.82 * var(--text-size));
    font-weight: 700;
    animation: rise var(--calm) ease-out;
  }
</style>
