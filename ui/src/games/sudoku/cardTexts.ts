import { catalogue } from "$lib/language";

export const cardTexts = catalogue({
  fr: {
    tagline: "5 niveaux, des indices",
    levels: {
      easy: "Facile",
      medium: "Moyen",
      hard: "Difficile",
      expert: "Expert",
      diabolic: "Diabolique",
      custom: "Grille saisie",
    } as Record<string, string>,
  },
  en: {
    tagline: "5 levels, with hints",
    levels: {
      easy: "Easy",
      medium: "Medium",
      hard: "Hard",
      expert: "Expert",
      diabolic: "Diabolic",
      custom: "Entered grid",
    },
  },
});

export const levelName = (level: string): string => cardTexts.levels[level] ?? level;
