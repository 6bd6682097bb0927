import type { Types } from "$generated/chess";
import type { GameModule } from "../registry";
import Controls from "./Controls.svelte";
import Play from "./Play.svelte";
import Replay from "./Replay.svelte";
import Rules from "./Rules.svelte";
import Setup from "./Setup.svelte";
import { texts } from "./texts/play";
import { wordRefusal } from "./texts/refusals";

export default {
  seats: { least: 2, most: 2, first: ["person", 1] },
  botDescriptions: () => texts.bots,
  Setup,
  Play,
  Board: Replay,
  Rules,
  Controls,
  pages: {
    review: () => import("./review/Review.svelte"),
    moves: () => import("./review/Moves.svelte"),
    study: () => import("./study/Study.svelte"),
    editor: () => import("./study/Editor.svelte"),
    drills: () => import("./Drills.svelte"),
    tutorial: () => import("./Tutorial.svelte"),
  },
  loadExercise: () => import("./Exercise.svelte"),
  qualityUnit: () => texts.qualityUnit,
  wordRefusal,
  facts: () => ({
    checkmates: { label: texts.facts.checkmates },
    quickest_mate: { label: texts.facts.quickestMate },
    moves_per_game: { label: texts.facts.movesPerGame },
  }),
} satisfies GameModule<Types>;
