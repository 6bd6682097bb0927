/** Squares, and where the men of a FEN stand on the screen. */
import type { Move, Role, Side, Square } from "$generated/chess";

export interface Spot {
  /** Both count squares from the top left of the screen. */
  x: number;
  y: number;
}

export interface Arrow {
  move: Move;
  /** A faulty move is dashed as well as red; what the opponent can do is orange. */
  look: "better" | "faulty" | "threat";
}

export interface Man {
  /** Stays the same as it moves, so that it slides. */
  id: number;
  side: Side;
  role: Role;
  square: Square;
}

const FILES = "abcdefgh";
const ROLES: Record<string, Role> = {
  p: "pawn",
  n: "knight",
  b: "bishop",
  r: "rook",
  q: "queen",
  k: "king",
};

export const origin = (move: Move): Square => move.slice(0, 2);
export const target = (move: Move): Square => move.slice(2, 4);
export const promotion = (move: Move): Role | undefined => ROLES[move.charAt(4)];

const turned = ({ x, y }: Spot, bottom: Side): Spot =>
  bottom === "white" ? { x, y } : { x: 7 - x, y: 7 - y };

export const spotOf = (square: Square, bottom: Side): Spot =>
  turned({ x: FILES.indexOf(square.charAt(0)), y: 8 - Number(square.charAt(1)) }, bottom);

/** `undefined` off the board. */
export function squareAt(spot: Spot, bottom: Side): Square | undefined {
  const { x, y } = turned({ x: Math.floor(spot.x), y: Math.floor(spot.y) }, bottom);
  return x >= 0 && x < 8 && y >= 0 && y < 8 ? `${FILES.charAt(x)}${8 - y}` : undefined;
}

function read(placement: string): Omit<Man, "id">[] {
  const men: Omit<Man, "id">[] = [];
  let [file, rank] = [0, 8];
  for (const sign of placement.split(" ", 1)[0] ?? "") {
    const role = ROLES[sign.toLowerCase()];
    const side = sign < "a" ? "white" : "black";
    if (role) men.push({ side, role, square: `${FILES.charAt(file++)}${rank}` });
    else if (sign === "/") [file, rank] = [0, rank - 1];
    else file += Number(sign);
  }
  return men;
}

/** The men of a FEN. Each keeps the id of the like that stood there, or that has left its square. */
function follow(before: readonly Man[], placement: string): Man[] {
  const now = read(placement);
  const isLike = (a: Omit<Man, "id">, b: Man): boolean => a.side === b.side && a.role === b.role;
  const stood = new Map(before.map((man) => [man.square, man]));
  const kept = now.map((man) => {
    const old = stood.get(man.square);
    return old && isLike(man, old) ? old : undefined;
  });
  const gone = before.filter((old) => !kept.includes(old));
  let lastId = Math.max(0, ...before.map(({ id }) => id));
  const men = now.map((man, at) => {
    const stayed = kept[at];
    if (stayed) return stayed;
    const moved = gone.findIndex((old) => isLike(man, old));
    const [old] = moved >= 0 ? gone.splice(moved, 1) : [];
    return { ...man, id: old?.id ?? ++lastId };
  });
  // An element that changes its place in the page loses its transition.
  return men.sort((a, b) => a.id - b.id);
}

/** Reads one FEN after another, following each man from the last. */
export function follower(): (placement: string) => Man[] {
  let men: Man[] = [];
  return (placement) => (men = follow(men, placement));
}
