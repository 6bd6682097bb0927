import { catalogue, count } from "$lib/language";

export const cardTexts = catalogue({
  fr: {
    tagline: "En solo ou en duel",
    art: "MOT",
    tries: (mean: number) => `${count(mean, "essai", "essais")} par mot`,
    bots: ["Écolier", "Lecteur", "Solveur"],
  },
  en: {
    tagline: "Solo or duel",
    art: "TRY",
    tries: (mean) => `${count(mean, "try", "tries")} a word`,
    bots: ["Pupil", "Reader", "Solver"],
  },
});
