import { catalogue } from "$lib/language";

export const texts = catalogue({
  fr: {
    art: "J8 E1 U1",
    tagline: "1 à 4 joueurs · classique, duplicate",
    bots: ["Novice", "Amateur", "Habitué", "Club", "Expert", "Champion"],
    variants: {
      solo: "Solo",
      duplicate: "Duplicate",
      topping: "Topping",
      joker: "Joker",
      top: "Trouver le top",
    } as Record<string, string>,
  },
  en: {
    art: "W4 I1 N1",
    tagline: "1 to 4 players · classic, duplicate",
    bots: ["Novice", "Amateur", "Regular", "Club", "Expert", "Champion"],
    variants: {
      solo: "Solo",
      duplicate: "Duplicate",
      topping: "Topping",
      joker: "Joker",
      top: "Find the top",
    },
  },
});
