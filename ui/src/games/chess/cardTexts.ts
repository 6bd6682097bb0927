import { catalogue } from "$lib/language";

export const cardTexts = catalogue({
  fr: {
    tagline: "8 niveaux, un tutoriel",
    bots: ["Poussin", "Novice", "Amateur", "Habitué", "Club", "Expert", "Maître", "Champion"],
  },
  en: {
    tagline: "8 levels, a tutorial",
    bots: ["Rookie", "Novice", "Amateur", "Regular", "Club", "Expert", "Master", "Champion"],
  },
});
