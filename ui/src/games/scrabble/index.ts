import type { Types } from "$generated/scrabble";
import { duration, language, percent } from "$lib/language";
import type { GameModule } from "../registry";
import Replay from "./board/Replay.svelte";
import Controls from "./pages/Controls.svelte";
import Rules from "./pages/Rules.svelte";
import Play from "./Play.svelte";
import { wordRefusal } from "./refusalTexts";
import Setup from "./Setup.svelte";
import { texts } from "./setupTexts";

export default {
  seats: { least: 1, most: 4, first: ["person", "person"] },
  botDescriptions: () => texts.bots,
  firstOptions: () => ({ lexicon: language() }),
  Setup,
  Play,
  Board: Replay,
  Rules,
  Controls,
  pages: {
    review: () => import("./review/Review.svelte"),
  },
  loadExercise: () => import("./train/Exercise.svelte"),
  qualityUnit: () => texts.qualityUnit,
  wordRefusal,
  facts: () => ({
    best_time: { label: texts.facts.best_time, format: duration },
    average_time: { label: texts.facts.average_time, format: duration },
    best_word: { label: texts.facts.best_word },
    points_a_turn: { label: texts.facts.points_a_turn },
    scrabbles: { label: texts.facts.scrabbles },
    scrabbles_a_game: { label: texts.facts.scrabbles_a_game },
    percent_of_top: { label: texts.facts.percent_of_top, format: (value) => percent(value / 100) },
  }),
} satisfies GameModule<Types>;
