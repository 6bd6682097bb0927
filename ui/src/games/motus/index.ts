import type { Types } from "$generated/motus";
import { language } from "$lib/language";
import type { GameModule } from "../registry";
import Board from "./Board.svelte";
import Controls from "./Controls.svelte";
import Play from "./Play.svelte";
import Record from "./Record.svelte";
import Rules from "./Rules.svelte";
import Setup from "./Setup.svelte";
import { texts, wordRefusal } from "./texts";

export default {
  seats: { least: 1, most: 2, first: ["person"] },
  botDescriptions: () => texts.bots,
  firstOptions: () => ({ lexicon: language() }),
  Setup,
  Play,
  Board,
  Rules,
  Controls,
  pages: { review: () => import("./Review.svelte") },
  loadExercise: () => import("./Exercise.svelte"),
  qualityUnit: () => texts.qualityUnit,
  wordRefusal,
  Record,
  facts: () => ({
    words_found: { label: texts.wordsFound },
    duels_won: { label: texts.duelsWon },
    tries: { label: texts.meanTries },
  }),
} satisfies GameModule<Types>;
