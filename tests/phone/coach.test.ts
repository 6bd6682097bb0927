// The coach, from a lost game to a sitting, and each kind of training.
import { expect, test } from "vitest";
import { newPhone, type Phone } from "./harness";
import { Table } from "./scrabble/table";
import { played } from "./tour/household";

const FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4".split(" ").map((move) => ({ kind: "move", move }));

async function tapMove(phone: Phone, move: string) {
  await phone.page.locator(".playable").waitFor();
  for (const square of [move.slice(0, 2), move.slice(2, 4)])
    await phone.page.locator(`[data-square="${square}"]`).tap();
}

/** What solves the exercise on the screen. Asked for nobody, it leaves no attempt. */
async function solution(phone: Phone) {
  await phone.button("Solution").waitFor();
  const posed = phone.traffic.findLast(({ request }) => request.request === "next_exercise");
  const { token } = (posed?.reply as { ok: { token: string } }).ok;
  return (await phone.call("answer_exercise", { token })).explanation;
}

test("a blunder is found in the background, offered at home, solved, and not offered again", async () => {
  const phone = await newPhone({ size: "small" });
  await played(phone, { game: "chess" }, FOOLS_MATE);
  await phone.open();
  await phone.tap(/À revoir.*Anna · 1\sexercice/);
  await phone.sees(/contre Bilal, le coup joué était g4/);
  await tapMove(phone, "g2g4");
  await phone.sees(/fait mat/);
  await phone.tap("Réessayer");
  await tapMove(phone, (await solution(phone)).line[0].played.move);
  await phone.sees("Il reviendra demain.");
  await phone.tap("Terminer");
  await phone.sees("0 sur 1");
  await phone.killAndRelaunch();
  await phone.sees("Anna · fait pour aujourd’hui");
  expect(await phone.call("games")).toHaveLength(1);
});

test("an exercise can be dropped", async () => {
  const phone = await newPhone();
  await played(phone, { game: "chess" }, FOOLS_MATE);
  await phone.open();
  await phone.tap(/À revoir.*Anna/);
  await phone.tap("Ne plus revoir");
  await phone.tap(/^Retirer$/);
  await phone.sees("Rien à revoir");
  expect((await phone.call("sitting", { player: 1 })).due).toEqual([]);
});

test("a newcomer spells an anagram with the tiles, and the drill counts it as known", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.open("new/scrabble");
  await phone.choose("S’entraîner");
  await phone.tap("Anagrammes de 7 lettres");
  const rack = phone.page.getByRole("group", { name: "Lettres à placer" });
  for (const letter of (await solution(phone)).words[0])
    await rack.getByRole("button", { name: letter }).first().tap();
  await phone.tap("Valider");
  await phone.sees("Bravo");
  await phone.page.goBack();
  await phone.sees("Acquis : 1 sur 500");
});

test("a puzzle is played to its end against the defence, and raises the rating", async () => {
  const phone = await newPhone();
  await phone.open("game/chess/drills");
  await phone.tap("Mats à l’étouffée");
  const { line } = await solution(phone);
  for (let ply = 0; ply < line.length; ply += 2) await tapMove(phone, line[ply].played.move);
  await phone.sees("Bravo");
  expect((await phone.call("drills", { player: 1, game: "chess" })).rating).toBeGreaterThan(800);
});

test("the analysis board keeps a variation, and a game goes on from it", async () => {
  const phone = await newPhone({ size: "small" });
  const id = await played(phone, { game: "chess" }, FOOLS_MATE);
  await phone.open(`game/chess/study/${id}/2`);
  await tapMove(phone, "e2e4");
  await phone.sees("2. e4");
  await phone.tap("Jouer d’ici");
  await phone.tap("Commencer");
  await phone.page.getByRole("gridcell", { name: "e4, pion blanc" }).waitFor();
  expect((await phone.call("export_game", { id, format: "pgn" })).text).toMatch(/\( ?2\. e4 ?\)/);
});

test("pieces set up by touch are analysed", async () => {
  const phone = await newPhone();
  await phone.open("game/chess/editor");
  await phone.tap("dame blanche");
  await phone.page.locator(`[data-square="e2"]`).tap();
  await phone.tap(/^Analyser$/);
  const lines = phone.page.getByRole("region", { name: "Meilleures suites" }).locator("p");
  await expect.poll(() => lines.count()).toBe(3);
  await phone.page.getByRole("gridcell", { name: "e2, dame blanche" }).waitFor();
});

test("topping shows the top's score, and a clock and a head start show in a classic game", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.open("new/scrabble");
  await phone.tap("Options");
  await phone.choose("Topping");
  await phone.tap("Commencer");
  await phone.sees(/Top à trouver\s: \d+/);
  expect(await phone.scrolls()).toBe(false);

  const options = { extras: { minutes: 20, handicap: { seat: 0, points: 100 } } };
  const table = await Table.deal({ size: "small", seats: ["Anna", 1], options });
  await table.spell("H4", "DEPIT");
  await table.phone.tap("Jouer · 20");
  await table.phone.sees("120");
  expect(await table.phone.scrolls()).toBe(false);
});
