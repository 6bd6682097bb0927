import type { ExerciseQuestion, Prompt, View } from "$generated/scrabble";

export type BoardQuestion = Extract<ExerciseQuestion, { kind: "board" }>;

/** An exercise's board and rack, as the first turn of a puzzle that one person plays. */
export const viewOf = ({ lexicon, tiles, kit }: Prompt, { board, rack }: BoardQuestion): View => ({
  mode: { kind: "puzzle", practice: true },
  lexicon,
  tiles,
  kit,
  board,
  opening: board,
  rack,
  seat: 0,
  awaited: [0],
  players: [],
  draw: [],
  turns: [],
  rounds: [],
  house: { accepted: [], banned: [] },
  bag: 0,
  unseen: "",
  scoreless: 0,
  top_total: 0,
  reply: null,
  dispute: null,
  end: null,
  redrawn: false,
  can_exchange: false,
  can_take_back: false,
  hinted: false,
  assisted: false,
});
