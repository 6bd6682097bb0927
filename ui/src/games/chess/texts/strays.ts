/** Why a piece may not go where it was sent. */
import type { Move, Refusal } from "$generated/chess";
import { catalogue } from "$lib/language";
import { follower, origin } from "../board/geometry";
import { wordRefusal } from "./refusals";

const texts = catalogue({
  fr: {
    attacked: "Pas de roque si le roi est en échec, ou traverse ou rejoint une case attaquée.",
    barred: "Pour roquer, roi et tour ne doivent pas avoir bougé, ni rien avoir entre eux.",
  },
  en: {
    attacked: "The king may not castle out of, through or into check.",
    barred: "To castle, king and rook must not have moved, nor have anything between them.",
  },
});

export function isCastling(move: Move, placement: string): boolean {
  const man = follower()(placement).find(({ square }) => square === origin(move));
  return man?.role === "king" && /^e([18])[cg]\1$/.test(move);
}

export function wordStray(refusal: Refusal, move: Move, placement: string): string {
  if (!isCastling(move, placement)) return wordRefusal(refusal);
  return refusal.kind === "king_in_check" ? texts.attacked : texts.barred;
}
