import { catalogue, count, list, plural } from "$lib/language";
import { of } from "$lib/texts";

export const texts = catalogue({
  fr: {
    blank: "Lettre du joker",
    skip: {
      exchangeTitle: "Échanger ou passer",
      choose: "Touchez les lettres à rendre. L’échange prend votre tour.",
      exchange: (tiles: number) => (tiles ? `Échanger · ${tiles}` : "Échanger"),
      pass: "Passer mon tour",
      passTitle: "Passer votre tour ?",
      noExchange: "Il reste moins de sept lettres dans le sac : l’échange n’est plus permis.",
      noWord: "Vous marquerez 0 pour ce coup.",
      stalling: (turns: number) =>
        `${count(turns, "coup", "coups")} de suite sans mot. Après trois tours de table, la partie s’arrête.`,
    },
    unseen: {
      where: (bag: number, racks: number) =>
        `${bag} dans le sac` + (racks ? `, ${racks} sur les chevalets cachés.` : "."),
      balance: (vowels: number, consonants: number) =>
        `${count(vowels, "voyelle", "voyelles")}, ${count(consonants, "consonne", "consonnes")}`,
    },
    moves: {
      none: "Les coups s’inscriront ici, avec leurs définitions.",
      round: (number: number) => `Coup ${number}`,
      top: "Top",
      goOn: "Continuer",
    },
    ruling: {
      refused: (words: number) => plural(words, "Mot refusé", "Mots refusés"),
      why: "Notre liste n’est pas l’officielle : si tout le monde est d’accord, acceptez.",
      acceptForGame: "Accepter pour cette partie",
      acceptForGood: "Accepter pour toujours",
      ban: "Bannir ce mot…",
      banForGame: "Bannir pour cette partie",
      banForGood: "Bannir pour toujours",
      correct: "Corriger mon coup",
      loseTurn: "Perdre mon tour",
      accepted: (word: string) => `${word} est accepté.`,
      banned: (word: string) => `${word} est banni.`,
    },
    help: {
      title: "Aide",
      assisted: "Avec de l’aide, votre résultat ne compte pour aucun record.",
      steps: "Un indice, pas à pas",
      words: "Les mots de mon chevalet",
      noWords: "Votre chevalet ne forme aucun mot à lui seul.",
      more: (words: number) => `Et ${count(words, "autre", "autres")}.`,
      places: "Où placer un mot ?",
      word: "Le mot à placer",
      noRoom: (word: string) => `Le plateau n’a aucune place pour ${word}.`,
      missing: (word: string, tiles: string[], blanks: number) =>
        `Pour ${word}, il vous manque ${list(tiles)}` +
        (blanks
          ? ` : ${plural(blanks, "votre joker ne suffit", "vos jokers ne suffisent")} pas.`
          : "."),
      crossWords: (word: string) =>
        `Vous avez les lettres de ${word}, mais il formerait partout un mot refusé.`,
      across: "horizontal",
      down: "vertical",
    },
    takeBack: {
      undone: (name: string, later: number) =>
        later === 0
          ? `Le dernier coup ${of(name)} sera annulé.`
          : `Le dernier coup ${of(name)} sera annulé, avec ${plural(later, "le suivant", "les suivants")}.`,
      alone: "Vous retrouvez vos lettres.",
      agreed: (names: string[]) => `Il faut l’accord ${of(list(names))}.`,
      yes: "Annuler le coup",
      no: "Garder",
    },
    stop: {
      title: "Arrêter ici ?",
      text: (rounds: number, scores: string) =>
        `La partie compte sur son résultat après ${count(rounds, "coup", "coups")} : ${scores}.`,
    },
    resign: {
      title: (name: string) => `${name} abandonne ?`,
      ends: "La partie s’arrête et compte comme perdue.",
      goesOn: "La partie compte comme perdue. Les autres continuent.",
    },
    end: {
      wentOut: (name: string) => `${name} a posé toutes ses lettres.`,
      cannotRefill: (name: string) => `${name} ne peut plus compléter son chevalet.`,
      stalled: "Trois tours de table sans un mot.",
      ofTop: (share: string) => `${share} du top`,
      outOf: (score: number, top: number) => `${score} sur ${top}`,
      resigned: (scores: string) => `Par abandon · ${scores}`,
      topFound: "Top trouvé",
      played: "Points des mots",
      best: "Meilleur mot",
      scrabbles: "Scrabbles",
      tops: "Tops trouvés",
      done: "Terminer",
    },
  },
  en: {
    blank: "The blank’s letter",
    skip: {
      exchangeTitle: "Exchange or pass",
      choose: "Tap the tiles to give back. An exchange uses your turn.",
      exchange: (tiles) => (tiles ? `Exchange · ${tiles}` : "Exchange"),
      pass: "Pass my turn",
      passTitle: "Pass your turn?",
      noExchange: "The bag holds fewer than seven tiles, so there are no more exchanges.",
      noWord: "You will score 0 for this round.",
      stalling: (turns) =>
        `${count(turns, "turn", "turns")} in a row with no word. After three rounds, the game ends.`,
    },
    unseen: {
      where: (bag, racks) => `${bag} in the bag` + (racks ? `, ${racks} on hidden racks.` : "."),
      balance: (vowels, consonants) =>
        `${count(vowels, "vowel", "vowels")}, ${count(consonants, "consonant", "consonants")}`,
    },
    moves: {
      none: "Moves will be listed here, with their definitions.",
      round: (number) => `Round ${number}`,
      top: "Top",
      goOn: "Continue",
    },
    ruling: {
      refused: (words) => plural(words, "Word refused", "Words refused"),
      why: "Our list is not the official one: if everyone agrees, accept.",
      acceptForGame: "Accept for this game",
      acceptForGood: "Accept for good",
      ban: "Ban this word…",
      banForGame: "Ban for this game",
      banForGood: "Ban for good",
      correct: "Change my play",
      loseTurn: "Lose my turn",
      accepted: (word) => `${word} is accepted.`,
      banned: (word) => `${word} is banned.`,
    },
    help: {
      title: "Help",
      assisted: "With help, your result sets no record.",
      steps: "A hint, step by step",
      words: "The words in my rack",
      noWords: "Your rack makes no word by itself.",
      more: (words) => `And ${words} more.`,
      places: "Where can I place a word?",
      word: "The word to place",
      noRoom: (word) => `The board has no room for ${word}.`,
      missing: (word, tiles, blanks) =>
        `For ${word}, you lack ${list(tiles)}` +
        (blanks ? `: your ${plural(blanks, "blank is", "blanks are")} not enough.` : "."),
      crossWords: (word) =>
        `You have the tiles for ${word}, but it would form a bad word anywhere.`,
      across: "across",
      down: "down",
    },
    takeBack: {
      undone: (name, later) =>
        later === 0
          ? `${name}’s last move will be undone.`
          : `${name}’s last move will be undone, with ${plural(later, "the one", "those")} after it.`,
      alone: "You get your tiles back.",
      agreed: (names) => `${list(names)} must agree.`,
      yes: "Take it back",
      no: "Keep it",
    },
    stop: {
      title: "Stop here?",
      text: (rounds, scores) =>
        `The game counts on its result after ${count(rounds, "round", "rounds")}: ${scores}.`,
    },
    resign: {
      title: (name) => `${name} resigns?`,
      ends: "The game stops and counts as lost.",
      goesOn: "The game counts as lost. The others go on.",
    },
    end: {
      wentOut: (name) => `${name} went out.`,
      cannotRefill: (name) => `${name} cannot refill to seven.`,
      stalled: "Three rounds with no word.",
      ofTop: (share) => `${share} of the top`,
      outOf: (score, top) => `${score} out of ${top}`,
      resigned: (scores) => `By resignation · ${scores}`,
      topFound: "Top found",
      played: "Points for words",
      best: "Best word",
      scrabbles: "Bingos",
      tops: "Tops found",
      done: "Done",
    },
  },
});
