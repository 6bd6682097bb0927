import type { Merit } from "$generated/api";
import { catalogue, count } from "$lib/language";
import { of } from "$lib/texts";

export const ratingTexts = catalogue({
  fr: {
    ratingOf: (name: string) => `Niveau ${of(name)}`,
    rating: (points: string, isProvisional: boolean) =>
      `Niveau ${isProvisional ? "provisoire " : ""}${points}`,
    provisional: "provisoire",
    none: "Pour connaître votre niveau, jouez une partie classique sans aide, contre quelqu’un ou un robot.",
    settlesIn: (games: number) =>
      `Trop tôt pour une tendance : votre niveau se précise pendant encore ${count(games, "partie", "parties")}.`,
    ownScale: "L’échelle est propre à Mallette : ce n’est pas un classement officiel.",
    follows: (points: string) => `Suit votre niveau, et joue à ${points}`,
    up: "en hausse de",
    down: "en baisse de",
    unchanged: "stable",
    unrated: {
      assisted: "Avec aide : le niveau ne change pas.",
      set_up: "Départ choisi ou handicap : le niveau ne change pas.",
      cut_short: "Partie écourtée : le niveau ne change pas.",
    } as Partial<Record<Merit, string>>,
  },
  en: {
    ratingOf: (name) => `${name}’s rating`,
    rating: (points, isProvisional) =>
      `${isProvisional ? "Provisional rating" : "Rating"} ${points}`,
    provisional: "provisional",
    none: "To get a rating, play a classic game without help, against someone or a bot.",
    settlesIn: (games) =>
      `Too early for a trend: your rating settles over ${count(games, "more game", "more games")}.`,
    ownScale: "The scale is Mallette’s own: it is not an official rating.",
    follows: (points) => `Follows your rating, and plays at ${points}`,
    up: "up",
    down: "down",
    unchanged: "steady",
    unrated: {
      assisted: "Assisted: no change of rating.",
      set_up: "Chosen start or handicap: no change of rating.",
      cut_short: "Cut short: no change of rating.",
    },
  },
});
