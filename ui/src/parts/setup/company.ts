/** The first choice of a game: with whom. */
import type { GameRow, Occupant, Player } from "$generated/api";
import { nextPerson } from "../table/seats";

export type Company = "solo" | "bot" | "people";

export function companyOf(seats: Occupant[]): Company {
  if (seats.length === 1) return "solo";
  const bots = seats.filter((seat) => "bot" in seat);
  return seats.length === 2 && bots.length === 1 ? "bot" : "people";
}

/** The seats for that company. The first person keeps theirs, and the bot is the last one met. */
export function seatsFor(
  company: Company,
  seats: Occupant[],
  players: Player[],
  latestGames: GameRow[],
): Occupant[] {
  const bot = latestGames.flatMap((game) => game.seats).find((seat) => seat.bot)?.bot ?? 1;
  const person = seats.find((seat) => "name" in seat) ?? nextPerson([], players);
  if (company === "solo") return [person];
  return [person, company === "bot" ? { bot } : nextPerson([person], players)];
}
