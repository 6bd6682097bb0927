import type { Advice, Reason, Score, Side } from "$generated/chess";
import { catalogue, language, number } from "$lib/language";
import { notation } from "../game";
import { wordAdvice } from "./words";

export const coach = catalogue({
  fr: {
    analysis: "Analyse de la partie",
    analysed: (done: number, all: number) => `Coups analysés : ${done} sur ${all}`,
    stop: "Arrêter l’analyse",
    goOn: "Poursuivre l’analyse",
    chart: "L’avantage au fil des coups",
    ahead: (name: string) => `Avantage ${name}`,
    accuracy: "Précision",
    counts: { inaccuracies: "Imprécisions", mistakes: "Erreurs", blunders: "Gaffes" },
    grades: {
      best: "Meilleur coup",
      good: "Bon coup",
      inaccuracy: "Imprécision",
      mistake: "Erreur",
      blunder: "Gaffe",
    },
    couldHave: "Ce qu’il fallait jouer",
    flawless: "Aucune erreur à revoir.",
    start: "Départ",
    mate: "Mat",
    mateIn: (moves: number) => `Mat en ${moves}`,
    better: (advice: string) => `Mieux : ${advice}`,
    findBetter: "Trouver le meilleur coup",
    skip: "Passer",
    finish: "Terminer",
    progress: {
      solved: "Bravo !",
      missed: "Pas tout à fait.",
      stalemated: "C’est pat : le roi noir n’est pas en échec.",
    },
  },
  en: {
    analysis: "Analysing the game",
    analysed: (done, all) => `Moves analysed: ${done} of ${all}`,
    stop: "Stop the analysis",
    goOn: "Go on with the analysis",
    chart: "The advantage, move by move",
    ahead: (name) => `Advantage ${name}`,
    accuracy: "Accuracy",
    counts: { inaccuracies: "Inaccuracies", mistakes: "Mistakes", blunders: "Blunders" },
    grades: {
      best: "Best move",
      good: "Good move",
      inaccuracy: "Inaccuracy",
      mistake: "Mistake",
      blunder: "Blunder",
    },
    couldHave: "What to play instead",
    flawless: "No mistake to go over.",
    start: "Start",
    mate: "Mate",
    mateIn: (moves) => `Mate in ${moves}`,
    better: (advice) => `Better: ${advice}`,
    findBetter: "Find the better move",
    skip: "Skip",
    finish: "Finish",
    progress: {
      solved: "Well done!",
      missed: "Not quite.",
      stalemated: "That is stalemate: the black king is not in check.",
    },
  },
});

/** Aims that are plain from the move itself. */
const PLAIN_IDEAS = ["castles", "develops", "takes_centre", "answers_check", "saves"];

/** A move with its reason. Where none is found, nothing is claimed. */
export function wordSuggestion(advice: Advice, reason: Reason | null): string {
  if (reason?.is_defence) return reason[language()];
  if (reason) return `${notation(advice.best)}. ${reason[language()]}`;
  return PLAIN_IDEAS.includes(advice.idea.kind) ? wordAdvice(advice) : `${notation(advice.best)}.`;
}

/** White's lead in pawns, or how far the mate is; with `mover`, once that side has moved. */
export function wordScore(score: Score, mover?: Side): string {
  if (score.kind === "centipawns") {
    const pawns = Math.round(score.value / 10) / 10;
    return (pawns > 0 ? "+" : "") + number(pawns || 0);
  }
  const moverMates = mover === (score.moves > 0 ? "white" : "black");
  const left = Math.abs(score.moves) - (moverMates ? 1 : 0);
  return left === 0 ? coach.mate : coach.mateIn(left);
}
