import { catalogue, count } from "$lib/language";

export const texts = catalogue({
  fr: {
    run: "3 minutes",
    timeUp: "Temps écoulé",
    solved: (solved: number) => count(solved, "problème résolu", "problèmes résolus"),
    newBest: "Nouveau record !",
    best: (best: number) => `Votre record : ${best}`,
    finished: "Séance finie",
    flawless: "Tout juste du premier coup.",
    missedReturn: "Ce qui vous a échappé reviendra bientôt.",
    nothingDue: "Rien à revoir pour l’instant. Les erreurs de vos parties arriveront ici.",
    noExercise: "Plus d’exercice sur ce thème pour l’instant.",
    more: "Encore",
  },
  en: {
    run: "3 minutes",
    timeUp: "Time is up",
    solved: (solved) => count(solved, "puzzle solved", "puzzles solved"),
    newBest: "A new best!",
    best: (best) => `Your best: ${best}`,
    finished: "Sitting done",
    flawless: "All right at the first try.",
    missedReturn: "What you missed will come back soon.",
    nothingDue: "Nothing to go over for now. The mistakes of your games will come here.",
    noExercise: "No more exercises on this theme for now.",
    more: "More",
  },
});
