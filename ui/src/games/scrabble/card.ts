import type { GameCard } from "../registry";
import Art from "./Art.svelte";
import { texts } from "./cardTexts";

export default {
  id: "scrabble",
  order: 1,
  Art,
  tagline: () => texts.tagline,
  // The score of a daily top would give its answer away.
  hasScores: (variant) => variant !== "top",
  botName: (level) => texts.bots[level - 1] ?? "",
  variantName: (variant) => texts.variants[variant] ?? variant,
} satisfies GameCard;
