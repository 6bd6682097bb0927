import { catalogue, count } from "$lib/language";

export const texts = catalogue({
  fr: {
    title: "Le fichier des parties était abîmé",
    recovered: (games: number) => `${count(games, "partie récupérée", "parties récupérées")}.`,
    shortened: (games: number) => `Il manque les derniers coups de ${games}.`,
    lost: (games: number) => `Au moins ${count(games, "perdue", "perdues")}.`,
    parts: {
      games: "des parties",
      players: "des joueurs",
      words: "des mots ou des listes",
      training: "des exercices faits",
    },
    mayLack: (parts: string) => `Il peut manquer ${parts}.`,
    mayLackSince: (parts: string, day: string) =>
      `La copie de secours du ${day} a comblé les trous. Seul ce qui est plus récent peut manquer : ${parts}.`,
    keptAs: (path: string) => `L’original est gardé : ${path}`,
  },
  en: {
    title: "The games file was damaged",
    recovered: (games) => `${count(games, "game", "games")} recovered.`,
    shortened: (games) => `The last moves of ${games} are missing.`,
    lost: (games) => `At least ${games} lost.`,
    parts: {
      games: "games",
      players: "players",
      words: "words or lists",
      training: "answers to exercises",
    },
    mayLack: (parts) => `Some ${parts} may be missing.`,
    mayLackSince: (parts, day) =>
      `The spare copy of ${day} filled the gaps. Only ${parts} newer than it may be missing.`,
    keptAs: (path) => `The original is kept: ${path}`,
  },
});
