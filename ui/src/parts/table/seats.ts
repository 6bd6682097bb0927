import type { Occupant, Player } from "$generated/api";
import { texts } from "./texts";

export const sameName = (a: string, b: string): boolean =>
  a.trim().localeCompare(b.trim(), undefined, { sensitivity: "accent" }) === 0;

export const isSeated = (name: string, seats: Occupant[]): boolean =>
  seats.some((seat) => "name" in seat && sameName(seat.name, name));

/** Someone for one more seat: a known player if one is free, so that there is no form to fill in. */
export function nextPerson(seats: Occupant[], players: Player[]): Occupant {
  const numbered = Array.from({ length: seats.length + 1 }, (_, index) => texts.player(index + 1));
  const names = [...players.map(({ name }) => name), ...numbered.slice(seats.length), ...numbered];
  return { name: names.find((name) => !isSeated(name, seats)) ?? "" };
}
