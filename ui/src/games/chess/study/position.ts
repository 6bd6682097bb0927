/** A position that the analysis board hands to the set-up screen, to be played on. */
export const positionToPlay: { fen?: string } = {};

export const USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

/** The 64 squares from a8, each a FEN letter or a dot. */
export const squaresOf = (placement: string): string[] => [
  ...placement.replaceAll("/", "").replace(/\d/g, (run) => ".".repeat(+run)),
];

export const placementOf = (squares: string[]): string =>
  squares
    .join("")
    .replace(/.{8}(?!$)/g, "$&/")
    .replace(/\.+/g, (run) => String(run.length));

export const indexOf = (square: string): number =>
  8 * (8 - Number(square[1])) + square.charCodeAt(0) - 97;

/** A king and a rook that stand at home are taken not to have moved. */
export function fenOf(squares: string[], turn: "white" | "black"): string {
  const rights = Object.entries({ K: "Ke1 Rh1", Q: "Ke1 Ra1", k: "ke8 rh8", q: "ke8 ra8" })
    .filter(([, men]) => men.split(" ").every((man) => squares[indexOf(man.slice(1))] === man[0]))
    .map(([right]) => right);
  return `${placementOf(squares)} ${turn[0]} ${rights.join("") || "-"} - 0 1`;
}
