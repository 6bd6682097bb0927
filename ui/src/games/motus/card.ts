import type { GameCard } from "../registry";
import Art from "./Art.svelte";
import { cardTexts } from "./cardTexts";

export default {
  id: "motus",
  order: 2,
  Art,
  tagline: () => cardTexts.tagline,
  hasScores: (variant) => variant === "duel",
  botName: (level) => cardTexts.bots[level - 1] ?? "",
  figure({ tally }) {
    const tries = tally.facts.find(({ name }) => name === "tries");
    return tries && cardTexts.tries(Math.round(10 * tries.value) / 10);
  },
  variantName: (variant) => (variant === "duel" ? "Duel" : "Solo"),
} satisfies GameCard;
