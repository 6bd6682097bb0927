import { catalogue, count } from "$lib/language";

export const cardTexts = catalogue({
  fr: {
    left: (left: number) => count(left, "exercice", "exercices"),
    done: "fait pour aujourd’hui",
  },
  en: { left: (left) => count(left, "exercise", "exercises"), done: "done for today" },
});
