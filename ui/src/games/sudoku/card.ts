import { duration } from "$lib/language";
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
  /** The best time at the hardest level that was solved. */
  figure({ variants }) {
    const times = Object.keys(cardTexts.levels).flatMap((level) => {
      const facts = variants.find(({ variant }) => variant === level)?.tally.facts;
      const best = facts?.find(({ name }) => name === "best_time");
      return best && level !== "custom"
        ? cardTexts.solvedIn(levelName(level), duration(best.value))
        : [];
    });
    return times.at(-1);
  },
} satisfies GameCard;
