import { catalogue, count, list } from "./language";

export const texts = catalogue({
  fr: {
    saved: "Fichier enregistré.",
    leftOut: (items: number) =>
      `Fichier enregistré, sans ${count(items, "élément illisible", "éléments illisibles")}.`,
    saving: "Enregistrement",
    importing: "Lecture du fichier",
    cancelled: "Annulé.",
    notSaved: "Rien n’a été enregistré.",
    notWritten: (cause: string) =>
      `Le fichier n’a pas pu être écrit (${cause}). Choisissez un autre emplacement.`,
    nothingNew: "Tout était déjà là.",
    added: (games: number) => count(games, "partie ajoutée", "parties ajoutées"),
    updated: (games: number) => count(games, "partie mise à jour", "parties mises à jour"),
    houseWords: (words: number) => count(words, "mot de la maison", "mots de la maison"),
    wordLists: (lists: number) => count(lists, "liste de mots", "listes de mots"),
    unchanged: "Rien n’a changé.",
    empty: "Ce fichier est vide.",
    foreign: "Ce n’est ni un fichier de Mallette, ni un GCG, un PGN ou un FEN.",
    truncated: "Ce fichier est tronqué.",
    edited: "Ce fichier est abîmé ou a été modifié.",
    newer: "Ce fichier vient d’une version plus récente. Mettez Mallette à jour.",
    tooComplex: "Ce fichier est bien trop complexe pour être une partie.",
    badGame: (game: number, detail: string) =>
      `La partie ${game} du fichier ne suit pas les règles (${detail}).`,
    badEntry: (detail: string) => `Ce fichier est incohérent (${detail}).`,
    needsLanguage: "Ce fichier se lit autrement en français et en anglais.",
    whichLanguage: "Langue du fichier",
    gameNumber: (game: number) => `Partie ${game}`,
    unreadableGames: (games: number) => count(games, "partie illisible", "parties illisibles"),
    andOthers: (games: number) => `Et ${count(games, "autre", "autres")}.`,
    takeOthers: (games: number) => (games > 1 ? `Prendre les ${games} autres` : "Prendre l’autre"),
    cutShort: (games: number[]) =>
      games.length > 1
        ? `${games.length} parties s’arrêtent avant un coup nul (--).`
        : `La partie ${games[0]} s’arrête avant un coup nul (--).`,
    formats: (formats: string[]) => `Ce jeu s’exporte en ${list(formats)}.`,
  },
  en: {
    saved: "File saved.",
    leftOut: (items) =>
      `File saved, without ${count(items, "unreadable item", "unreadable items")}.`,
    saving: "Saving",
    importing: "Reading the file",
    cancelled: "Cancelled.",
    notSaved: "Nothing was saved.",
    notWritten: (cause) => `The file could not be written (${cause}). Choose another place.`,
    nothingNew: "Everything was already here.",
    added: (games) => count(games, "game added", "games added"),
    updated: (games) => count(games, "game updated", "games updated"),
    houseWords: (words) => count(words, "house word", "house words"),
    wordLists: (lists) => count(lists, "word list", "word lists"),
    unchanged: "Nothing has changed.",
    empty: "This file is empty.",
    foreign: "This is neither a Mallette file nor GCG, PGN or FEN.",
    truncated: "This file is truncated.",
    edited: "This file is damaged or was edited.",
    newer: "This file comes from a later version. Update Mallette.",
    tooComplex: "This file is far too complex to be a game.",
    badGame: (game, detail) => `Game ${game} of the file breaks the rules (${detail}).`,
    badEntry: (detail) => `This file is inconsistent (${detail}).`,
    needsLanguage: "This file reads differently in French and in English.",
    whichLanguage: "Language of the file",
    gameNumber: (game) => `Game ${game}`,
    unreadableGames: (games) => count(games, "unreadable game", "unreadable games"),
    andOthers: (games) => `And ${games} more.`,
    takeOthers: (games) => (games > 1 ? `Take the other ${games}` : "Take the other one"),
    cutShort: (games) =>
      games.length > 1
        ? `${games.length} games stop before a null move (--).`
        : `Game ${games[0]} stops before a null move (--).`,
    formats: (formats) => `This game exports as ${list(formats)}.`,
  },
});
