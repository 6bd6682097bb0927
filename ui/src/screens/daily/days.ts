/** Days as the device's calendar has them, written as 2026-12-25. */
import { createSubscriber } from "svelte/reactivity";
import type { Day, Player } from "$generated/api";
import { preference } from "$lib/preferences.svelte";

/** `month` counts from 0, and both it and `day` may overflow. */
export const dayOf = (year: number, month: number, day: number): Day =>
  new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);

const followClock = createSubscriber((update) => {
  const timer = setInterval(update, 10_000);
  return () => clearInterval(timer);
});

/** It follows midnight and a change of time zone. */
export function today(): Day {
  followClock();
  const now = new Date();
  return dayOf(now.getFullYear(), now.getMonth(), now.getDate());
}

export const lastChallenger = preference<number>("daily_player", 0);

export const challenger = (players: Player[]): Player | undefined =>
  players.find(({ id }) => id === lastChallenger.value) ?? players[0];
