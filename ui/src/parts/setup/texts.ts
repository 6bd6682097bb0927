import { catalogue, count } from "$lib/language";

export const setupTexts = catalogue({
  fr: {
    company: "Avec qui ?",
    ways: { solo: "Solo", bot: "Un robot", people: "À deux", training: "S’entraîner" },
    crowds: { 3: "À trois", 4: "À quatre" } as Record<number, string>,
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
    crowds: { 3: "Friends", 4: "Friends" },
    play: "Play",
    options: "Options",
    bots: "The bots",
    nextToBeat: "Next up",
    record: (won, lost) => `${count(won, "win", "wins")}, ${count(lost, "loss", "losses")}`,
  },
});
