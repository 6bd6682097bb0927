/** A player's challenges over some days, whether they are games or exercises. */
import type { Challenges, Day } from "$generated/api";
import { call } from "$lib/backend";

export interface Attempt {
  game: string;
  day: Day | null;
  finished: boolean;
  isWon: boolean;
  assisted: boolean;
}

export interface Calendar {
  games: string[];
  /** Those of the games whose challenge is an exercise. */
  exercises: string[];
  attempts: Attempt[];
  streak: number;
  best_streak: number;
}

export async function calendarOf(request: Challenges): Promise<Calendar> {
  const [played, exercises] = await Promise.all([
    call("challenges", request),
    call("daily_exercises", { player: request.player }),
  ]);
  const attempts = [
    ...played.attempts.map((row) => ({ ...row, isWon: row.seats[0]?.verdict === "won" })),
    ...exercises.attempts.map((one) => ({
      ...one,
      finished: true,
      isWon: one.is_solved,
      assisted: false,
    })),
  ];
  return {
    ...played,
    games: [...played.games, ...exercises.games],
    exercises: exercises.games,
    attempts,
  };
}
