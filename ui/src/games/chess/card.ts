import type { GameCard } from "../registry";
import Art from "./Art.svelte";
import { cardTexts } from "./cardTexts";

export default {
  id: "chess",
  order: 4,
  Art,
  tagline: () => cardTexts.tagline,
  hasScores: false,
  botName: (level) => cardTexts.bots[level - 1] ?? "",
} satisfies GameCard;
