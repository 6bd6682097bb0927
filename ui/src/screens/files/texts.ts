import { catalogue } from "$lib/language";

export const texts = catalogue({
  fr: {
    title: "Vos données",
    players: "Joueurs",
    playersDetail: "Noms et couleurs",
    backup: "Tout sauvegarder",
    backupDetail: "Parties, joueurs et mots, dans un fichier",
    restore: "Restaurer ou importer",
    restoreDetail: "S’ajoute à vos parties, sans doublon",
    tooLarge:
      "Vos données dépassent 25 Mo : Android ne les sauvegarde plus de lui-même. Pensez à « Tout sauvegarder ».",
  },
  en: {
    title: "Your data",
    players: "Players",
    playersDetail: "Names and colours",
    backup: "Back everything up",
    backupDetail: "Games, players and words, in one file",
    restore: "Restore or import",
    restoreDetail: "Adds to your games, without duplicates",
    tooLarge:
      "Your data is over 25 MB, so Android no longer backs it up by itself. Use “Back everything up”.",
  },
});
