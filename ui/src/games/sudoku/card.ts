import type { GameCard } from "../registry";
import Art from "./Art.svelte";
import { cardTexts, levelName } from "./cardTexts";

export default {
  id: "sudoku",
  order: 3,
  Art,
  tagline: () => cardTexts.tagline,
  hasScores: false,
  variantName: levelName,
} satisfies GameCard;
