import { catalogue } from "$lib/language";

export const cardTexts = catalogue({
  fr: { tagline: "En solo ou en duel", art: "MOT", bots: ["Écolier", "Lecteur", "Solveur"] },
  en: { tagline: "Solo or duel", art: "TRY", bots: ["Pupil", "Reader", "Solver"] },
});
