import type { GameCard } from "../registry";
import Art from "./Art.svelte";
import { texts } from "./cardTexts";

export default {
  id: "scrabble",
  order: 1,
  Art,
  tagline: () => texts.tagline,
  hasScores: true,
  botName: (level) => texts.bots[level - 1] ?? "",
  variantName: (variant) => texts.variants[variant] ?? variant,
} satisfies GameCard;
