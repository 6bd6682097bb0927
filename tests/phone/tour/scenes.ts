/** Every screen of the app, and how to reach it in either language. */
import type { Phone } from "../harness/phone";
import { GAMES, type Household } from "./household";

export interface Scene {
  name: string;
  path: string;
  /** A board and its controls, which must never scroll. */
  isBoard?: boolean;
  /** One of a few values side by side, to choose before any tap. */
  choice?: RegExp;
  /** Buttons to tap once there. */
  taps?: RegExp[];
  /** Stays on the page of the scene before. */
  follows?: boolean;
}

const GATES: Record<string, RegExp[]> = {
  scrabble: [/^(Je suis|I am)/],
  sudoku: [/^(Reprendre|Resume)/],
};
const CLOSE = /^(Fermer|Close)$/;

const TRAIN = /^(S’entraîner|Train)$/;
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
    ...["scrabble", "sudoku", "chess"].map((game) => ({
      name: `${game}-training`,
      path: `new/${game}`,
      choice: TRAIN,
    })),
    { name: "scrabble-turn", path: `game/scrabble/review/${scrabble.over}/3`, isBoard: true },
    { name: "chess-drills", path: "game/chess/drills" },
    { name: "chess-run", path: "train/1/chess/run", isBoard: true },
    { name: "chess-moves", path: `game/chess/moves/${chess.over}/18`, isBoard: true },
    { name: "chess-study", path: `game/chess/study/${chess.over}/18`, isBoard: true },
    { name: "chess-editor", path: "game/chess/editor", isBoard: true },
  ];
}

/** The sheets and tabs that no path opens. */
function sheetScenes({ scrabble, motus, stalemate }: Household): Scene[] {
  const inMenu = (name: string, item: RegExp): Scene => ({
    name: `scrabble-${name}`,
    path: `play/${scrabble.going}`,
    taps: [...GATES.scrabble!, /^Menu$/, item],
  });
  const RESULT = /^(Résultat|Result)$/;
  return [
    { name: "chess-bots", path: "new/chess", choice: /^(Un robot|A bot)$/ },
    { name: "seat", path: "new/scrabble", taps: [/Changer|Change/] },
    { name: "chess-stalemate", path: `play/${stalemate}`, isBoard: true },
    { name: "motus-result", path: `play/${motus.over}`, taps: [RESULT] },
    { name: "scrabble-result", path: `play/${scrabble.over}`, taps: [RESULT] },
    { name: "words-rack", path: "words", choice: /^(Tirage|Rack)$/ },
    { name: "player", path: "players", taps: [/^(Anna|Dominique)/] },
    { name: "licence", path: "credits", taps: [/^Grammalecte/] },
    { name: "lesson", path: "game/sudoku/techniques", taps: [/^X-wing/i] },
    { name: "chess-import", path: "new/chess", choice: TRAIN, taps: [/^Import/] },
    { name: "dictionaries", path: "words", taps: [/^(Dictionnaire|Dictionary),/] },
    { name: "definition", path: `play/${motus.over}`, taps: [RESULT, /^(CHÂTEAU|COMMANDANT)/i] },
    {
      name: "scrabble-exchange",
      path: `play/${scrabble.going}`,
      taps: [...GATES.scrabble!, /^(Échanger|Exchange|Swap)/],
    },
    inMenu("moves", /^(Coups joués|Moves)/),
    inMenu("unseen", /^(Lettres non vues|Unseen tiles)/),
    inMenu("help", /^(Aide|Help)/),
    inMenu("resign", /^(Abandonner|Resign)/),
  ];
}

export function scenes(games: Household): Scene[] {
  const plain = (path: string): Scene => ({ name: path.replaceAll("/", "-") || "home", path });
  const ofGame = (game: string): Scene[] => {
    const { going, over } = games.byKind[game]!;
    const path = `play/${going}`;
    return [
      { name: `${game}-setup`, path: `new/${game}` },
      { name: `${game}-options`, path: `new/${game}`, follows: true, taps: [/Options/] },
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
    ...sheetScenes(games),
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
  if (!scene.follows) await phone.loadAgain(scene.path);
  if (scene.choice) await phone.choose(scene.choice);
  for (const name of scene.taps ?? []) await phone.tap(name);
  await settle(phone);
}
