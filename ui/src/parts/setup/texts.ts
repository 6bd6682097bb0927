import { catalogue, count } from "$lib/language";

export const setupTexts = catalogue({
  fr: {
    company: "Avec qui ?",
    ways: { solo: "Solo", bot: "Un robot", people: "À deux", training: "S’entraîner" },
    play: "Jouer",
    options: "Options",
    bots: "Les robots",
    nextToBeat: "À battre",
    record: (won: number, lost: number) =>
      `${count(won, "victoire", "victoires")}, ${count(lost, "défaite", "défaites")}`,
  },
  en: {
    company: "With whom?",
    ways: { solo: "Solo", bot: "A bot", people: "Friends", training: "Train" },
    play: "Play",
    options: "Options",
    bots: "The bots",
    nextToBeat: "Next up",
    record: (won, lost) => `${count(won, "win", "wins")}, ${count(lost, "loss", "losses")}`,
  },
});
