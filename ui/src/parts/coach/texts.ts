import { catalogue, count, dayAndMonth, list } from "$lib/language";

export const coachTexts = catalogue({
  fr: {
    toReview: "À revoir",
    train: "S’entraîner",
    outOf: (done: number, all: number) => `${done} sur ${all}`,
    here: (played: string) => `Ici, ${played}.`,
    origin: (day: string, rivals: string[], played?: string) =>
      [`Le ${dayAndMonth(day)}`, rivals.length > 0 && `contre ${list(rivals)}`, played]
        .filter(Boolean)
        .join(", ") + ".",
    solution: "Solution",
    submit: "Valider",
    next: "Suivant",
    finish: "Terminer",
    right: "Bravo !",
    wrong: "Pas tout à fait.",
    rating: (points: string) => `Niveau ${points}.`,
    backIn: (days: number) =>
      days <= 1 ? "Il reviendra demain." : `Il reviendra dans ${count(days, "jour", "jours")}.`,
    drop: "Ne plus revoir",
    dropTitle: "Retirer cet exercice ?",
    dropText: "Il ne vous sera plus proposé.",
    dropYes: "Retirer",
  },
  en: {
    toReview: "Revision",
    train: "Train",
    outOf: (done, all) => `${done} of ${all}`,
    here: (played) => `Here ${played}.`,
    origin: (day, rivals, played) =>
      [`On ${dayAndMonth(day)}`, rivals.length > 0 && `against ${list(rivals)}`, played]
        .filter(Boolean)
        .join(", ") + ".",
    solution: "Solution",
    submit: "Submit",
    next: "Next",
    finish: "Finish",
    right: "Well done!",
    wrong: "Not quite.",
    rating: (points) => `Rating ${points}.`,
    backIn: (days) => (days <= 1 ? "It comes back tomorrow." : `It comes back in ${days} days.`),
    drop: "Drop this one",
    dropTitle: "Drop this exercise?",
    dropText: "It will not be offered again.",
    dropYes: "Drop",
  },
});
