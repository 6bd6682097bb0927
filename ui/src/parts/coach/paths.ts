/** The paths of the screen that plays exercises. */
import type { Day, GameId, PlayerId } from "$generated/api";

export const trainingPath = {
  sitting: (player: PlayerId): string => `train/${player}`,
  theme: (player: PlayerId, game: string, theme: string): string =>
    `train/${player}/${game}/theme/${theme}`,
  /** Without a player, nothing is remembered. */
  drill: (player: PlayerId | undefined, game: string, theme: string, lexicon?: string): string =>
    `train/${player ?? 0}/${game}/drill/${theme}/${encodeURIComponent(lexicon ?? "")}`,
  run: (player: PlayerId, game: string): string => `train/${player}/${game}/run`,
  daily: (player: PlayerId, game: string, day: Day): string =>
    `train/${player}/${game}/daily/${day}`,
  steps: (game: string, id: GameId, steps: number[]): string =>
    `train/0/${game}/steps/${id}/${steps.join(",")}`,
};
