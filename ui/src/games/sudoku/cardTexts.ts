import { catalogue } from "$lib/language";

export const cardTexts = catalogue({
  fr: {
    tagline: "5 niveaux, des indices",
    solvedIn: (level: string, time: string) => `${level} en ${time}`,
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
    solvedIn: (level, time) => `${level} in ${time}`,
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
