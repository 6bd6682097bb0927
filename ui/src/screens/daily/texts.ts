import { catalogue, count } from "$lib/language";

export const texts = catalogue({
  fr: {
    player: "Joueur",
    today: "Aujourd’hui",
    goals: {
      motus: "Le mot du jour",
      sudoku: "La grille du jour",
      scrabble: "Trouvez le meilleur coup",
      chess: "Le problème du jour",
    } as Record<string, string>,
    won: "Réussi",
    lost: "Manqué",
    streak: (days: number) => `${count(days, "jour", "jours")} de suite`,
    bestStreak: (days: number) => `Record : ${days}`,
    noStreak: "Un défi par jour fait une série.",
    previous: "Mois précédent",
    next: "Mois suivant",
    spoilerTitle: (name: string) => `Réservé à ${name}`,
    spoiler: "Cet essai dévoile le défi. Chaque joueur a le sien.",
    iAm: (name: string) => `Je suis ${name}`,
  },
  en: {
    player: "Player",
    today: "Today",
    goals: {
      motus: "The word of the day",
      sudoku: "The grid of the day",
      scrabble: "Find the top play",
      chess: "The puzzle of the day",
    },
    won: "Solved",
    lost: "Missed",
    streak: (days) => `${count(days, "day", "days")} in a row`,
    bestStreak: (days) => `Best: ${days}`,
    noStreak: "A challenge a day makes a streak.",
    previous: "Previous month",
    next: "Next month",
    spoilerTitle: (name) => `For ${name} only`,
    spoiler: "This attempt gives the challenge away. Each player has their own.",
    iAm: (name) => `I am ${name}`,
  },
});
