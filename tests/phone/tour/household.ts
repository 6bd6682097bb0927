/** Fills a device with games of every kind, finished or not, by playing them through Rust. */
import names from "../../../names.json";
import type { Phone } from "../harness/phone";

export const GAMES = Object.keys(names);

const PEOPLE = [{ name: "Anna" }, { name: "Bilal" }];
export const GRID =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** Morphy's "Opera game", Paris 1858. */
export const OPERA =
  "e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6 c1g5 b7b5 " +
  "c3b5 c6b5 c4b5 b8d7 e1c1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8 d1d8";

/** Deals a game and plays those actions, handing the device over when asked. Gives its id. */
export async function played(
  phone: Pick<Phone, "call">,
  deal: object,
  actions: object[],
): Promise<number> {
  let table = await phone.call("new_game", { seats: PEOPLE, seed: 1, ...deal });
  const { id } = table;
  for (const action of actions) {
    if (table.phase.kind === "over") break;
    if (table.phase.kind === "hand_over") table = await phone.call("hand_over", { id });
    if (table.phase.kind === "curtain")
      table = await phone.call("reveal", { id, seat: table.phase.next });
    table = await phone.call("act", { id, revision: table.revision, action });
  }
  return id;
}

/** The plays of two bots on that seed, which two people can repeat on the same one. */
export async function scrabblePlays(phone: Phone, seed: number) {
  let table = await phone.call("new_game", {
    game: "scrabble",
    seats: [{ bot: 3 }, { bot: 3 }],
    seed,
  });
  while (table.phase.kind === "bot") table = await phone.call("think", { id: table.id });
  await phone.call("delete_game", { id: table.id });
  const plays = [];
  for (const { deed } of table.view.turns) {
    if (deed.kind !== "played") break;
    plays.push({ kind: "play", tiles: deed.play.tiles, appeal: false });
  }
  return plays;
}

/** For a game with no script below: one that two bots finish, and one that a person has to begin. */
async function byBots(phone: Phone, game: string, person: object) {
  const bot = { bot: 1 };
  let table = await phone.call("new_game", { game, seats: [bot, bot], seed: 1 });
  while (table.phase.kind === "bot") table = await phone.call("think", { id: table.id });
  return { over: table.id, going: await played(phone, { game, seats: [person, bot] }, []) };
}

const SHORT = { people: PEOPLE, tries: ["CARTONS", "CULTIVE", "CHAPEAU", "CHATEAU"] };
export type Cast = typeof SHORT;
export const LONG: Cast = {
  people: [{ name: "Dominique" }, { name: "Marie-Charlotte" }],
  tries: ["CATHEDRALE", "COMPRENDRE", "COMMERCANT", "COMMANDANT"],
};

export async function household(phone: Phone, { people, tries }: Cast = SHORT) {
  const both = async (deal: object, actions: object[], part: number) => ({
    over: await played(phone, { seats: people, ...deal }, actions),
    going: await played(phone, { seats: people, ...deal }, actions.slice(0, part)),
  });
  const solo = { seats: people.slice(0, 1) };
  const digits = [...GRID].flatMap((given, cell) =>
    given === "." ? [{ kind: "place", cell, digit: Number(SOLUTION[cell]) }] : [],
  );
  const plays = await scrabblePlays(phone, 1);
  const scripted = {
    morpion: await both(
      { game: "morpion" },
      [4, 1, 0, 8, 6, 3, 2].map((cell) => ({ kind: "place", cell })),
      4,
    ),
    chess: await both(
      { game: "chess" },
      OPERA.split(" ").map((move) => ({ kind: "move", move })),
      18,
    ),
    sudoku: await both({ game: "sudoku", ...solo, options: { grid: GRID } }, digits, 9),
    motus: await both(
      { game: "motus", ...solo, options: { answers: tries.slice(-1) } },
      tries.map((word) => ({ kind: "try", word })),
      3,
    ),
    scrabble: await both({ game: "scrabble" }, [...plays, ...Array(6).fill({ kind: "pass" })], 10),
  };
  const byKind: Record<string, { over: number; going: number }> = { ...scripted };
  for (const game of GAMES) byKind[game] ??= await byBots(phone, game, people[0]!);
  const games = {
    ...scripted,
    byKind,
    stalemate: await played(
      phone,
      { game: "chess", seats: people, options: { fen: "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1" } },
      [{ kind: "move", move: "g5g6" }],
    ),
    plays,
  };
  while (await phone.call("review_next"));
  return games;
}

export type Household = Awaited<ReturnType<typeof household>>;
