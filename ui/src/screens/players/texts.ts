import { catalogue } from "$lib/language";

export const texts = catalogue({
  fr: {
    title: "Joueurs",
    none: "Ajoutez un joueur, ou commencez simplement une partie.",
    add: "Ajouter un joueur",
    name: "Nom",
    colour: "Couleur",
    colours: ["Brique", "Bleu", "Vert", "Violet", "Ocre", "Framboise", "Canard", "Olive"],
    merge: "Fusionner",
    mergeDetail: "La même personne sous deux noms",
    mergeWith: (name: string) => `Fusionner ${name} avec…`,
    mergeQuestion: (from: string, into: string) =>
      `${into} reçoit toutes les parties et les résultats, et le nom ${from} disparaît. C’est définitif.`,
    delete: "Supprimer",
    deleteTitle: (name: string) => `Supprimer ${name} ?`,
    deleteQuestion:
      "Ses statistiques, ses défis et ses parties en solo ou contre un robot seront effacés. Ses adversaires gardent leur historique.",
  },
  en: {
    title: "Players",
    none: "Add a player, or simply start a game.",
    add: "Add a player",
    name: "Name",
    colour: "Colour",
    colours: ["Brick", "Blue", "Green", "Violet", "Ochre", "Raspberry", "Teal", "Olive"],
    merge: "Merge",
    mergeDetail: "One person under two names",
    mergeWith: (name) => `Merge ${name} into…`,
    mergeQuestion: (from, into) =>
      `${into} gets all the games and results, and the name ${from} goes. This cannot be undone.`,
    delete: "Delete",
    deleteTitle: (name) => `Delete ${name}?`,
    deleteQuestion:
      "Their statistics, challenges, solo games and games against a bot will be erased. Their opponents keep their history.",
  },
});
