/** Every screen of the app, and how to reach it in either language. */
import type { Phone } from "../harness/phone";
import type { Household } from "./household";

export interface Scene {
  name: string;
  path: string;
  /** A board and its controls, which must never scroll. */
  isBoard?: boolean;
  /** Buttons to tap once there. */
  taps?: RegExp[];
  /** Stays on the page of the scene before. */
  follows?: boolean;
}

const GAMES = ["scrabble", "motus", "sudoku", "chess", "morpion"] as const;
const GATES: Record<string, RegExp[]> = {
  scrabble: [/^(Je suis|I am)/],
  sudoku: [/^(Reprendre|Resume)/],
};
const CLOSE = /^(Fermer|Close)$/;

const SOLUTION = /^Solution$/;

/** Anna is player 1, and Bilal player 2. */
function trainingScenes({ chess, scrabble }: Household): Scene[] {
  const exercise = (name: string, path: string, answer = SOLUTION): Scene[] => [
    { name, path, isBoard: true },
    { name: `${name}-shown`, path, isBoard: true, follows: true, taps: [answer] },
  ];
  const drill = (game: string, theme: string, answer?: RegExp) =>
    exercise(`${game}-${theme}`, `train/1/${game}/drill/${theme}`, answer);
  return [
    ...exercise("sitting", "train/2"),
    ...exercise("motus-exercise", "train/1/motus/theme/placed_letter"),
    ...["top", "anagram_8", "hooks", "benjamins"].flatMap((theme) => drill("scrabble", theme)),
    ...drill("scrabble", "three_letters", /^(Valable|Valid)$/),
    ...["fork", "lesson_pawn"].flatMap((theme) => drill("chess", theme)),
    ...drill("sudoku", "x_wing"),
    { name: "scrabble-drills", path: "game/scrabble/drills" },
    { name: "scrabble-turn", path: `game/scrabble/review/${scrabble.over}/3`, isBoard: true },
    { name: "chess-drills", path: "game/chess/drills" },
    { name: "chess-run", path: "train/1/chess/run", isBoard: true },
    { name: "chess-moves", path: `game/chess/moves/${chess.over}/18`, isBoard: true },
    { name: "chess-study", path: `game/chess/study/${chess.over}/18`, isBoard: true },
    { name: "chess-editor", path: "game/chess/editor", isBoard: true },
  ];
}

export function scenes(games: Household): Scene[] {
  const plain = (path: string): Scene => ({ name: path.replaceAll("/", "-") || "home", path });
  const ofGame = (game: (typeof GAMES)[number]): Scene[] => {
    const { going, over } = games[game];
    const path = `play/${going}`;
    return [
      { name: `${game}-setup`, path: `new/${game}` },
      { name: game, path, isBoard: true, taps: GATES[game] },
      { name: `${game}-menu`, path, follows: true, taps: [/^Menu$/] },
      { name: `${game}-rules`, path, follows: true, taps: [/^(Règles|Rules)$/] },
      { name: `${game}-controls`, path, follows: true, taps: [CLOSE, /^(Commandes|Controls)$/] },
      { name: `${game}-end`, path: `play/${over}`, isBoard: true },
      { name: `${game}-replay`, path: `games/${over}`, isBoard: true },
      { name: `${game}-review`, path: `game/${game}/review/${over}` },
    ];
  };
  return [
    ...["", "games", "stats", "stats/1", "players", "daily", "settings", "credits"].map(plain),
    ...["words", "words/house", "words/lists"].map(plain),
    ...["game/chess/tutorial", "game/sudoku/techniques"].map(plain),
    { name: "sudoku-enter", path: "new/sudoku", taps: [/^(Saisir une grille|Enter a grid)/] },
    { name: "scrabble-curtain", path: `play/${games.scrabble.going}`, isBoard: true },
    ...GAMES.flatMap(ofGame),
    ...trainingScenes(games),
  ];
}

/** Waits until the page has had every answer that it asked for. */
async function settle(phone: Phone) {
  let seen;
  while (seen !== phone.traffic.length || phone.api.isBusy) {
    seen = phone.traffic.length;
    await phone.page.waitForTimeout(120);
  }
}

export async function visit(phone: Phone, scene: Scene) {
  if (!scene.follows) await phone.open(scene.path);
  for (const name of scene.taps ?? []) await phone.tap(name);
  await settle(phone);
}
