import { catalogue, count } from "$lib/language";

export const cardTexts = catalogue({
  fr: {
    title: "Défis du jour",
    done: (done: number, all: number) => `${done} sur ${all}`,
    streak: (days: number) => `série de ${count(days, "jour", "jours")}`,
  },
  en: {
    title: "Daily challenges",
    done: (done, all) => `${done} of ${all}`,
    streak: (days) => `${days}-day streak`,
  },
});
