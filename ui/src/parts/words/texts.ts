import type { Dictionary } from "$generated/api";
import { catalogue, count } from "$lib/language";

export const wordTexts = catalogue({
  fr: {
    ownList: "Liste importée",
    definition: "Définition",
    dictionary: "Dictionnaire",
    languages: { fr: "Français", en: "Anglais" },
    words: (total: number) => count(total, "mot", "mots"),
    valid: "Mot valable",
    invalid: "Absent du dictionnaire",
    accepted: "Accepté par la maison",
    banned: "Interdit par la maison",
    acceptedHere: "Accepté pour cette partie",
    bannedHere: "Interdit pour cette partie",
    noMeaning: "Pas de définition pour ce mot.",
    more: "Plus",
    hooks: {
      front: "Devant",
      back: "Derrière",
      benjamins: "Benjamins",
      anagrams: "Anagrammes",
      oneMore: "Avec une lettre de plus",
    },
    accept: "Accepter ce mot",
    ban: "Interdire ce mot",
    forget: "Suivre le dictionnaire",
  },
  en: {
    ownList: "Imported list",
    definition: "Definition",
    dictionary: "Dictionary",
    languages: { fr: "French", en: "English" },
    words: (total) => count(total, "word", "words"),
    valid: "Valid word",
    invalid: "Not in the dictionary",
    accepted: "Accepted by the house",
    banned: "Banned by the house",
    acceptedHere: "Accepted for this game",
    bannedHere: "Banned for this game",
    noMeaning: "No definition for this word.",
    more: "More",
    hooks: {
      front: "In front",
      back: "Behind",
      benjamins: "Three in front",
      anagrams: "Anagrams",
      oneMore: "With one more letter",
    },
    accept: "Accept this word",
    ban: "Ban this word",
    forget: "Follow the dictionary",
  },
});

export const nameOf = (dictionary: Dictionary): string =>
  dictionary.name ?? wordTexts.languages[dictionary.language];

/** A dictionary in a word or two, known by its id alone. */
export const languageName = (id: string): string =>
  id === "fr" || id === "en" ? wordTexts.languages[id] : wordTexts.ownList;
