import type { Types } from "$generated/morpion";
import type { GameModule } from "../registry";
import Board from "./Board.svelte";
import Controls from "./Controls.svelte";
import Play from "./Play.svelte";
import Rules from "./Rules.svelte";
import Setup from "./Setup.svelte";
import { texts } from "./texts";

export default {
  seats: { least: 2, most: 2, first: ["person", 1] },
  botDescriptions: () => texts.bots,
  Setup,
  Play,
  Board,
  Rules,
  Controls,
  pages: { review: () => import("./Review.svelte") },
  qualityUnit: () => texts.qualityUnit,
  wordRefusal: ({ kind }) => texts.refusals[kind],
} satisfies GameModule<Types>;
