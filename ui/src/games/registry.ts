/** Finds the games: each folder here has a light `card.ts`, and an `index.ts` loaded on demand. */
import type { Component } from "svelte";
import type { Career, GameRow, SeatRow } from "$generated/api";
import { language, number } from "$lib/language";
import type { Session } from "$lib/session.svelte";
import type { Setup } from "$lib/setup.svelte";
import { common } from "$lib/texts";
import type { Exercise } from "$parts/coach/exercise.svelte";
import names from "../../../names.json";

/** The shape of `Types` in each game's generated file. */
export type GameTypes = Record<
  | "options"
  | "action"
  | "refusal"
  | "view"
  | "query"
  | "answer"
  | "detail"
  | "prompt"
  | "reply"
  | "explanation",
  unknown
>;

/** What home and the lists need. It is loaded at start-up, so it stays small. */
export interface GameCard {
  id: string;
  order: number;
  /** A small picture, about 56 px high. */
  Art: Component;
  tagline(): string;
  /** False where a score is only 1 or 0, and so not worth showing. */
  hasScores: boolean | ((variant: string | null) => boolean);
  /** Empty past the strongest level. */
  botName?(level: number): string;
  /** The figure on home, where it is neither a rating nor a count of wins. */
  figure?(career: Career): string | undefined;
  /** Words the `variant` of a standing. */
  variantName?(variant: string): string;
}

export type Screen = Component<{ params: string[] }>;

export interface GameModule<T extends GameTypes = GameTypes> {
  /** The fewest and most seats, and who takes them in a first game: a bot's level, or a person. */
  seats: { least: number; most: number; first: (number | "person")[] };
  /** One line for each bot level, from 1. */
  botDescriptions?(): string[];
  /** What a first game takes from the device, in place of the defaults. */
  firstOptions?(): Partial<T["options"]>;
  /** Replaces "Rejouer". */
  playAgain?(): string;
  Setup: Component<{ setup: Setup<T> }>;
  Play: Component<{ session: Session<T> }>;
  /** A view that cannot be played, for replays. Its parent is a size container. */
  Board: Component<{ view: T["view"] }>;
  Rules: Component;
  Controls: Component;
  /** More screens, at `game/<id>/<page>/…`. The one named `review` gets a finished game's id. */
  pages?: Record<string, () => Promise<{ default: Screen | Component<Record<string, never>> }>>;
  /** Draws one exercise, in an `ExerciseFrame`. */
  loadExercise?(): Promise<{ default: Component<{ exercise: Exercise<T> }> }>;
  wordRefusal(refusal: T["refusal"]): string;
  /** Follows the percentage that its reviews give: "de précision". */
  qualityUnit(): string;
  /** Names and formats the game's facts in the statistics, in the order to show them. */
  facts?(): Record<string, { label: string; format?: (value: number) => string }>;
  /** A card of the game's own on a player's statistics page. */
  Record?: Component<{ career: Career }>;
}

export const cards = Object.values(
  import.meta.glob<GameCard>("./*/card.ts", { eager: true, import: "default" }),
).sort((a, b) => a.order - b.order);

const modules = import.meta.glob<GameModule>("./*/index.ts", { import: "default" });

export function loadGame(game: string): Promise<GameModule> {
  return modules[`./${game}/index.ts`]?.() ?? Promise.reject(new Error(`no game "${game}"`));
}

export const cardOf = (game: string): GameCard | undefined => cards.find(({ id }) => id === game);

export function gameName(game: string): string {
  return game in names ? names[game as keyof typeof names][language()] : game;
}

/** Rust's `MATCHED_LEVEL`: the bot that plays at its opponent's rating. */
export const MATCHED_LEVEL = 128;

export function botName(game: string, level: number): string {
  if (level === MATCHED_LEVEL) return common.matchedBot;
  return cardOf(game)?.botName?.(level) ?? common.botLevel(level);
}

/** The level above the strongest that a player has beaten, while there is one. */
export function nextToBeat({ game, best_bot }: Career): number | undefined {
  const level = (best_bot ?? 0) + 1;
  return cardOf(game)?.botName?.(level) ? level : undefined;
}

export function seatName(game: string, seat: Pick<SeatRow, "name" | "bot">): string {
  return seat.bot === null ? seat.name : botName(game, seat.bot);
}

export function hasScores(game: string, variant: string | null): boolean {
  const has = cardOf(game)?.hasScores ?? false;
  return typeof has === "function" ? has(variant) : has;
}

/** "Anna 84 · Bilal 61", or "Anna · Difficile". */
export function lineUp({
  game,
  seats,
  variant,
}: Pick<GameRow, "game" | "seats" | "variant">): string {
  const card = cardOf(game);
  const players = seats.map((seat) => {
    const [name, score] = [seatName(game, seat), number(seat.score)];
    if (!hasScores(game, variant)) return name;
    // "Joueur 1 84" would read as one number.
    return /\d$/.test(name) ? `${name} (${score})` : `${name} ${score}`;
  });
  return [...players, variant && card?.variantName?.(variant)].filter(Boolean).join(" · ");
}
