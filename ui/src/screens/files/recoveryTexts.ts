import { catalogue, count } from "$lib/language";

export const texts = catalogue({
  fr: {
    title: "Le fichier des parties était abîmé",
    recovered: (games: number) => `${count(games, "partie récupérée", "parties récupérées")}.`,
    shortened: (games: number) => `Il manque les derniers coups de ${games}.`,
    lost: (games: number) => `Au moins ${count(games, "perdue", "perdues")}.`,
    keptAs: (path: string) => `L’original est gardé : ${path}`,
  },
  en: {
    title: "The games file was damaged",
    recovered: (games) => `${count(games, "game", "games")} recovered.`,
    shortened: (games) => `The last moves of ${games} are missing.`,
    lost: (games) => `At least ${games} lost.`,
    keptAs: (path) => `The original is kept: ${path}`,
  },
});
