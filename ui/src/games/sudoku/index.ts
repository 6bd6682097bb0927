import type { Types } from "$generated/sudoku";
import { duration } from "$lib/language";
import type { GameModule } from "../registry";
import Board from "./Board.svelte";
import Controls from "./Controls.svelte";
import Play from "./Play.svelte";
import Rules from "./Rules.svelte";
import Setup from "./Setup.svelte";
import { entryTexts } from "./texts/entry";
import { texts } from "./texts/texts";

export default {
  seats: { least: 1, most: 1, first: ["person"] },
  Setup,
  Play,
  Board,
  Rules,
  Controls,
  playAgain: () => texts.newGrid,
  pages: {
    enter: () => import("./Enter.svelte"),
    techniques: () => import("./learn/Techniques.svelte"),
    review: () => import("./learn/Review.svelte"),
  },
  loadExercise: () => import("./learn/Exercise.svelte"),
  qualityUnit: () => texts.qualityUnit,
  wordRefusal: (refusal) =>
    refusal.kind === "bad_grid"
      ? entryTexts.flaws[refusal.flaw.kind].title
      : texts.refusals[refusal.kind],
  facts: () => ({
    best_time: { label: texts.bestTime, format: duration },
    average_time: { label: texts.averageTime, format: duration },
    mistakes: { label: texts.mistakes },
    hints: { label: texts.hints },
  }),
} satisfies GameModule<Types>;
