import type { Judgement } from "$generated/chess";
import { catalogue, number } from "$lib/language";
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
    punished: (reply: string) => `En réponse, ${reply}`,
    allows: (reply: string) => `L’adversaire peut répondre ${reply}.`,
    better: (advice: string) => `Mieux : ${advice}`,
    findBetter: "Trouver le meilleur coup",
    betterMove: "Le bon coup",
    challenge: (name: string, move: string) => `Ici, ${name} a joué ${move}. Trouvez mieux.`,
    found: "Bravo !",
    holds: (move: string) => `${move} est un bon coup.`,
    notThat: (move: string) => `Il y a mieux que ${move}.`,
    solution: "Solution",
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
    punished: (reply) => `In reply, ${reply}`,
    allows: (reply) => `The opponent can answer ${reply}.`,
    better: (advice) => `Better: ${advice}`,
    findBetter: "Find the better move",
    betterMove: "The better move",
    challenge: (name, move) => `Here ${name} played ${move}. Find better.`,
    found: "Well done!",
    holds: (move) => `${move} is a good move.`,
    notThat: (move) => `There is better than ${move}.`,
    solution: "Solution",
    skip: "Skip",
    finish: "Finish",
    progress: {
      solved: "Well done!",
      missed: "Not quite.",
      stalemated: "That is stalemate: the black king is not in check.",
    },
  },
});

/** What the opponent can do about a faulty move. Only a blow is worth explaining. */
export function wordFault({ reply }: Judgement): string {
  if (!reply) return "";
  const isBlow = ["mates", "wins", "forks", "promotes"].includes(reply.idea.kind);
  return isBlow ? coach.punished(wordAdvice(reply)) : coach.allows(notation(reply.best));
}

/** White's lead in pawns after the move, or how far the mate is. */
export function wordScore({ score, mark }: Judgement): string {
  if (score.kind === "centipawns") {
    const pawns = Math.round(score.value / 10) / 10;
    return (pawns > 0 ? "+" : "") + number(pawns || 0);
  }
  const moverMates = score.moves > 0 === (mark.side === "white");
  const left = Math.abs(score.moves) - (moverMates ? 1 : 0);
  return left === 0 ? coach.mate : coach.mateIn(left);
}
