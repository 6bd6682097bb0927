/** Between what the page says of a tile and what the terminal's tools read and write. */

const SIDE = 15;

/** "E, 1 point" is E, "E, joker" is e, "joker" is ?, and an empty square a dot. */
export function faceOf(label: string) {
  const [, letter, blank] = /(?:^|, )([A-Z]), (joker)?/.exec(label) ?? [];
  if (!letter) return label === "joker" ? "?" : ".";
  return blank ? letter.toLowerCase() : letter;
}

export const isAcross = (move: string) => /^[A-O]/.test(move);

/** The tiles of a move such as "H4 DEPiT" that are not on the board yet. */
export function squaresOf(move: string, board: string) {
  const [place, word] = move.split(" ");
  const start = (/[A-O]/.exec(place)![0].charCodeAt(0) - 65) * SIDE + Number(/\d+/.exec(place)) - 1;
  return [...word]
    .map((face, index) => ({ face, square: start + index * (isAcross(move) ? 1 : SIDE) }))
    .filter(({ square }) => board[square] === ".");
}
