/** One live figure for each game, of whoever finished it last. */
import type { ProgressReport } from "$generated/api";
import { botName, nextToBeat, type GameCard } from "$games/registry";
import { lastEndOf } from "$lib/careers";
import { catalogue, count, number, tied } from "$lib/language";

const texts = catalogue({
  fr: {
    rating: (points: string) => `Niveau ${points}`,
    next: (bot: string) => `à battre : ${bot}`,
    wins: (wins: number) => count(wins, "victoire", "victoires"),
    games: (games: number) => count(games, "partie", "parties"),
  },
  en: {
    rating: (points) => `Rating ${points}`,
    next: (bot) => `next up: ${bot}`,
    wins: (wins) => count(wins, "win", "wins"),
    games: (games) => count(games, "game", "games"),
  },
});

/** Undefined for a game that nobody has finished. `isWide` leaves room for the next opponent. */
export function liveFigure(
  card: GameCard,
  { careers, trends }: ProgressReport,
  isWide: boolean,
): string | undefined {
  const played = careers.filter(({ game, tally }) => game === card.id && tally.played > 0);
  const [career] = played.sort((a, b) => lastEndOf(b) - lastEndOf(a));
  if (!career) return undefined;
  const { player, tally } = career;
  const rating = trends.find(
    (one) => one.game === card.id && one.player === player.id && one.measure.kind === "rating",
  )?.value;
  const results = tally.won > 0 ? texts.wins(tally.won) : texts.games(tally.played);
  const next = isWide && nextToBeat(career);
  return [
    careers.some((other) => other.player.id !== player.id) && player.name,
    tied(card.figure?.(career) ?? (rating ? texts.rating(number(rating)) : results)),
    next && texts.next(botName(card.id, next)),
  ]
    .filter(Boolean)
    .join(" · ");
}
