import { catalogue } from "$lib/language";

export const endTexts = catalogue({
  fr: {
    botBeaten: (bot: string) => `Première victoire contre ${bot}`,
    bestScore: (score: string) => `Record : ${score} points`,
    record: (what: string, value: string) => `Record, ${what} : ${value}`,
    streak: (wins: number) => `${wins} victoires de suite`,
    gamesPlayed: (games: string) => `${games} parties jouées`,
    challenge: (bot: string) => `Défier ${bot}`,
  },
  en: {
    botBeaten: (bot) => `First win against ${bot}`,
    bestScore: (score) => `Record: ${score} points`,
    record: (what, value) => `Record, ${what}: ${value}`,
    streak: (wins) => `${wins} wins in a row`,
    gamesPlayed: (games) => `${games} games played`,
    challenge: (bot) => `Take on ${bot}`,
  },
});
