import type { Types } from "$generated/sudoku";
import { duration } from "$lib/language";
import type { GameModule, Screen } from "../registry";
import Board from "./Board.svelte";
import Controls from "./Controls.svelte";
import Play from "./Play.svelte";
import Rules from "./Rules.svelte";
import Setup from "./Setup.svelte";
import { entryTexts } from "./texts/entry";
import { texts } from "./texts/texts";

/** A page that reads nothing from its path. */
const plain = (page: Promise<{ default: unknown }>) => page as Promise<{ default: Screen }>;

export default {
  seats: { least: 1, most: 1, first: ["person"] },
  Setup,
  Play,
  Board,
  Rules,
  Controls,
  playAgain: () => texts.newGrid,
  pages: {
    enter: () => plain(import("./Enter.svelte")),
    techniques: () => plain(import("./learn/Techniques.svelte")),
    review: () => import("./learn/Review.svelte"),
    practice: () => import("./learn/Practice.svelte"),
  },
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
