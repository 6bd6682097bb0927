/** Finding one's way on the 15 by 15 grid. What may be played on it is for Rust to say. */
import type { Board, Direction, Scored, Square, TileSet } from "$generated/scrabble";

export const SIDE = 15;
export const LINES = Array.from({ length: SIDE }, (_, line) => line);
export const CENTRE = 112;

/** A place on the board, in squares from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** Where the next tile goes, and which way the word then runs. */
export interface Cursor {
  square: Square;
  direction: Direction;
}

export const rowOf = (square: Square) => Math.floor(square / SIDE);
export const columnOf = (square: Square) => square % SIDE;
export const centreOf = (square: Square): Point => ({
  x: columnOf(square) + 0.5,
  y: rowOf(square) + 0.5,
});

export function squareAt({ x, y }: Point): Square | null {
  const isInside = x >= 0 && x < SIDE && y >= 0 && y < SIDE;
  return isInside ? Math.floor(y) * SIDE + Math.floor(x) : null;
}

export function step(square: Square, direction: Direction, by = 1): Square | null {
  const { x, y } = centreOf(square);
  return squareAt(direction === "across" ? { x: x + by, y } : { x, y: y + by });
}

/** The letter on a square, in lower case for a blank. */
export function faceAt(board: Board, square: Square): string | null {
  const face = board[rowOf(square)]?.[columnOf(square)] ?? ".";
  return face === "." ? null : face;
}

export const isBlank = (face: string) => face !== face.toUpperCase();

export function nearestFree(point: Point, isFree: (square: Square) => boolean): Square | null {
  let nearest: Square | null = null;
  let shortest = Infinity;
  for (let square = 0; square < SIDE * SIDE; square++) {
    const { x, y } = centreOf(square);
    const distance = Math.hypot(x - point.x, y - point.y);
    if (distance < shortest && isFree(square)) [nearest, shortest] = [square, distance];
  }
  return nearest;
}

/** The first free square from this one on, in a direction. */
export function firstFree(
  { square, direction }: Cursor,
  isFree: (square: Square) => boolean,
): Square | null {
  let next: Square | null = square;
  while (next !== null && !isFree(next)) next = step(next, direction);
  return next;
}

/** The words that run through a square, the longer first. */
export function wordsThrough(board: Board, square: Square): string[] {
  const read = (direction: Direction, by: number) => {
    const next = step(square, direction, by);
    const face = next === null ? null : faceAt(board, next);
    return face === null ? "" : face;
  };
  const word = (direction: Direction) => {
    let [letters, by] = ["", 0];
    while (read(direction, by - 1)) by--;
    for (; read(direction, by); by++) letters += read(direction, by);
    return letters.toUpperCase();
  };
  const words = faceAt(board, square) ? [word("across"), word("down")] : [];
  return words.filter((found) => found.length > 1).sort((a, b) => b.length - a.length);
}

/** The squares of a play's main word, board letters included. */
export function squaresOf({ main }: Scored): Square[] {
  return main.letters.flatMap((_, index) => step(main.start, main.direction, index) ?? []);
}

const lineName = (line: number, lettered: boolean) =>
  lettered ? String.fromCharCode(65 + line) : String(line + 1);
export const rowName = (row: number, set: TileSet) => lineName(row, set === "fr");
export const columnName = (column: number, set: TileSet) => lineName(column, set === "en");

/** The start of a word as players write it: the row comes first for a word across. */
export function startName(square: Square, direction: Direction, set: TileSet): string {
  const [row, column] = [rowName(rowOf(square), set), columnName(columnOf(square), set)];
  return direction === "across" ? row + column : column + row;
}

/** A square with its letter first, as in H8. */
export const squareName = (square: Square, set: TileSet) =>
  startName(square, set === "fr" ? "across" : "down", set);
