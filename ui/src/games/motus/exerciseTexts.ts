import { catalogue } from "$lib/language";

export const texts = catalogue({
  fr: {
    task: "Un mot qui suit tous les indices",
    played: (word: string) => `vous avez tenté ${word}`,
    timeUp: "le temps vous a manqué",
    answer: (word: string) => `Le mot était ${word}.`,
    overlooks: (word: string, clue: string) => `${word} ne pouvait pas aller : ${clue}.`,
    placed: (letter: string, place: number) => `le ${letter} est placé en case ${place}`,
    not_there: (letter: string, place: number) => `le ${letter} n’est pas en case ${place}`,
    at_least: (letter: string, times: number) =>
      times > 1 ? `il y a ${times} ${letter}` : `il y a un ${letter}`,
    at_most: (letter: string, times: number) =>
      times > 0 ? `il n’y a que ${times} ${letter}` : `il n’y a pas de ${letter}`,
  },
  en: {
    task: "A word that fits every clue",
    played: (word) => `you tried ${word}`,
    timeUp: "you ran out of time",
    answer: (word) => `The word was ${word}.`,
    overlooks: (word, clue) => `${word} could not fit: ${clue}.`,
    placed: (letter, place) => `the ${letter} is placed in cell ${place}`,
    not_there: (letter, place) => `the ${letter} is not in cell ${place}`,
    at_least: (letter, times) =>
      times > 1 ? `there are ${times} of ${letter}` : `the word has ${letter}`,
    at_most: (letter, times) =>
      times > 0 ? `there is only ${times} ${letter}` : `there is no ${letter}`,
  },
});
