import type { Digit } from "$generated/sudoku";
import { catalogue, count } from "$lib/language";

export const reviewTexts = catalogue({
  fr: {
    flawless: "Aucun chiffre faux, aucune longue recherche.",
    mistakes: "Vos chiffres faux",
    wrong: (digit: Digit, cell: string) => `Un ${digit} en ${cell}`,
    clashed: (digit: Digit, answer: Digit) =>
      `Cette case voyait déjà un ${digit}. Il fallait le ${answer}.`,
    guessed: (answer: Digit) =>
      `Il fallait le ${answer}. Un chiffre possible n’est pas encore un chiffre sûr.`,
    searches: "Où vous avez cherché",
    searched: (time: string) => `${time} de recherche`,
    stopped: "Pour continuer",
    techniques: "Ce que demandait la grille",
    times: (times: number) => count(times, "fois", "fois"),
  },
  en: {
    flawless: "No wrong digit, and no long search.",
    mistakes: "Your wrong digits",
    wrong: (digit, cell) => `${digit} in ${cell}`,
    clashed: (digit, answer) =>
      `This cell could already see the ${digit}. It needed the ${answer}.`,
    guessed: (answer) => `It needed the ${answer}. A digit that fits is not yet a certain one.`,
    searches: "Where you searched",
    searched: (time) => `${time} of searching`,
    stopped: "The way on",
    techniques: "What the grid called for",
    times: (times) => count(times, "time", "times"),
  },
});
