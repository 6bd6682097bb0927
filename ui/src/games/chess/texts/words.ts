/** The words of chess itself: pieces, moves, ends and ideas. */
import type { Advice, End, Ply, Role, Side } from "$generated/chess";
import { catalogue } from "$lib/language";
import { origin, promotion, target } from "../board/geometry";
import { notation } from "../game";

const FRENCH = {
  pawn: "pion",
  knight: "cavalier",
  bishop: "fou",
  rook: "tour",
  queen: "dame",
  king: "roi",
};
const ENGLISH = {
  pawn: "pawn",
  knight: "knight",
  bishop: "bishop",
  rook: "rook",
  queen: "queen",
  king: "king",
};
const SIGNS = { best: "", good: "", inaccuracy: "?!", mistake: "?", blunder: "??" };

const isFeminine = (role: Role): boolean => role === "rook" || role === "queen";
const one = (role: Role): string =>
  ({ queen: "la dame", king: "le roi", rook: "une tour" })[role as string] ?? `un ${FRENCH[role]}`;
const an = (role: Role): string => `${role === "queen" || role === "king" ? "the" : "a"} ${role}`;

export const words = catalogue({
  fr: {
    board: "Échiquier",
    moves: "Coups",
    signs: SIGNS,
    sides: { white: "Blancs", black: "Noirs" },
    roles: FRENCH,
    man: (side: Side, role: Role) =>
      `${FRENCH[role]} ${(isFeminine(role) ? { white: "blanche", black: "noire" } : { white: "blanc", black: "noir" })[side]}`,
    inCheck: "en échec",
    canGo: "coup possible",
    canTake: "prise possible",
    promoteTo: "Promotion",
    castles: "roque",
    goes: (role: Role, from: string, to: string) => `${FRENCH[role]} de ${from} en ${to}`,
    takes: (role: Role) => `prend ${one(role)}`,
    becomes: (role: Role) => `devient ${FRENCH[role]}`,
    check: "échec",
    ends: {
      checkmate: "Échec et mat",
      stalemate: "Pat : aucun coup possible, sans être en échec",
      insufficient_material: "Il ne reste pas de quoi mater",
      fifty_moves: "Cinquante coups sans prise ni coup de pion",
      repetition: "Trois fois la même position",
      agreement: "D’un commun accord",
      resignation: "Par abandon",
      time: "Temps écoulé",
      recorded: "Résultat du fichier importé",
    },
    timeWithoutMaterial: "Temps écoulé, mais l’adversaire ne peut pas mater",
    mates: (moves: number) => (moves === 1 ? "fait mat" : `fait mat en ${moves} coups`),
    wins: (role: Role) => `gagne ${one(role)}`,
    saves: (role: Role) => `sauve ${one(role)}`,
    ideas: {
      promotes: "promeut le pion",
      answers_check: "pare l’échec",
      forks: "attaque deux pièces à la fois",
      trades: "fait un échange",
      castles: "met le roi à l’abri",
      develops: "sort une pièce",
      takes_centre: "occupe le centre",
      checks: "donne un échec utile",
      improves: "améliore la position",
    },
  },
  en: {
    board: "Chessboard",
    moves: "Moves",
    signs: SIGNS,
    sides: { white: "White", black: "Black" },
    roles: ENGLISH,
    man: (side, role) => `${side} ${role}`,
    inCheck: "in check",
    canGo: "possible move",
    canTake: "possible capture",
    promoteTo: "Promotion",
    castles: "castles",
    goes: (role, from, to) => `${role} from ${from} to ${to}`,
    takes: (role) => `takes ${an(role)}`,
    becomes: (role) => `becomes a ${role}`,
    check: "check",
    ends: {
      checkmate: "Checkmate",
      stalemate: "Stalemate: no move, and no check",
      insufficient_material: "Nothing is left to mate with",
      fifty_moves: "Fifty moves with no capture or pawn move",
      repetition: "The same position three times",
      agreement: "By agreement",
      resignation: "By resignation",
      time: "Out of time",
      recorded: "Result from the imported file",
    },
    timeWithoutMaterial: "Out of time, but the opponent cannot mate",
    mates: (moves) => (moves === 1 ? "mates" : `mates in ${moves} moves`),
    wins: (role) => `wins ${an(role)}`,
    saves: (role) => `saves ${an(role)}`,
    ideas: {
      promotes: "promotes the pawn",
      answers_check: "answers the check",
      forks: "attacks two pieces at once",
      trades: "makes a trade",
      castles: "brings the king to safety",
      develops: "develops a piece",
      takes_centre: "takes the centre",
      checks: "gives a useful check",
      improves: "improves the position",
    },
  },
});

export const wordEnd = ({ cause, winner }: End): string =>
  cause === "time" && !winner ? words.timeWithoutMaterial : words.ends[cause];

/** "Cxe5 gagne un pion." */
export function wordAdvice({ best, idea }: Advice): string {
  const purpose =
    idea.kind === "mates"
      ? words.mates(idea.moves)
      : "role" in idea
        ? words[idea.kind](idea.role)
        : words.ideas[idea.kind];
  return `${notation(best)} ${purpose}.`;
}

/** A move as a screen reader should say it. */
export function spokenMove({ played: { move, role, captured, castles }, after }: Ply): string {
  const promoted = promotion(move);
  const parts = [
    castles && words.castles,
    words.goes(role, origin(move), target(move)),
    captured && words.takes(captured),
    promoted && words.becomes(promoted),
    after.check && words.check,
  ];
  return parts.filter(Boolean).join(", ");
}
