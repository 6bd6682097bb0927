// A message names the real cause, a clock is fair, and dailies stay apart from games.
import { expect, test } from "vitest";
import { newPhone } from "../harness";
import { Table } from "../scrabble/table";
import { played } from "../tour/household";

test("duplicate's time runs out with nothing laid", async () => {
  const table = await Table.deal({ bag: "DEPITAS", options: { duplicate: true, seconds: 1 } });
  await table.phone.sees("Temps écoulé : aucun mot posé");
});

test("asking where a word goes tells a false word, missing letters and A1 apart", async () => {
  const { phone } = await Table.deal({ bag: "DEPITAS" });
  await phone.tap(/Aide|Indice/);
  await phone.tap("Où placer un mot");
  for (const [word, cause] of [
    ["DEPT", /DEPT n’est pas/],
    ["PISTER", /il vous manque R/],
    ["A1", /sans chiffre ni signe/],
  ] as const) {
    await phone.page.locator("dialog input").fill(word);
    await phone.page.keyboard.press("Enter");
    await phone.sees(cause);
  }
});

test("in Motus another first letter is never sent, and a whole word is handed in when time runs out", async () => {
  const phone = await newPhone();
  await phone.play("motus", ["Anna", "Bilal"], { options: { answers: ["CARTON"], seconds: 5 } });
  await phone.tap("Je suis Anna");
  await phone.button("Valider").waitFor();
  await phone.page.keyboard.type("MAISON");
  await phone.page.keyboard.press("Enter");
  await phone.sees("Le mot commence par C");
  for (let letter = 0; letter < 6; letter++) await phone.page.keyboard.press("Backspace");
  await phone.page.keyboard.type("CARTON");
  await expect
    .poll(async () => (await phone.call("tick", { id: 1 })).seats[0].score)
    .toBeGreaterThan(0);
  expect(
    JSON.stringify(phone.traffic.filter(({ request }) => request.request === "act")),
  ).not.toContain("MAIS");
});

test("the rules stop the clock, and a stopped clock hides a duel's grid", async () => {
  const phone = await newPhone();
  await phone.play("motus", ["Anna", "Bilal"], { options: { answers: ["CARTON"], seconds: 60 } });
  await phone.tap("Je suis Anna");
  await phone.button("Valider").waitFor();
  await phone.page.keyboard.type("CANARD\n");
  await expect.poll(() => phone.page.locator("main").textContent()).toContain("N mal placée");
  await phone.tap("Menu");
  await phone.tap("Règles");
  await expect.poll(async () => (await phone.call("tick", { id: 1 })).clock.running).toBe(false);
  await expect.poll(() => phone.page.locator("main").textContent()).not.toContain("N mal placée");
});

test("castling through check is explained, and the board keeps its place to the end", async () => {
  const phone = await newPhone({ size: "small" });
  const options = { fen: "5rk1/8/8/8/8/8/8/4K2R w K - 0 1", clock: { seconds: 300 } };
  await phone.open(`play/${await played(phone, { game: "chess", options }, [])}`);
  const corner = phone.page.locator(`[data-square="h1"]`);
  const place = await corner.boundingBox();
  await phone.page.locator(`[data-square="e1"]`).tap();
  await phone.page.locator(`[data-square="g1"]`).tap();
  await phone.sees("Pas de roque");
  expect(await corner.boundingBox()).toEqual(place);
  await phone.tap("Menu");
  await phone.tap("Abandonner");
  await phone.tap("Anna abandonne");
  await phone.sees("Bilal gagne");
  expect(await corner.boundingBox()).toEqual(place);
});

test("dailies and practice positions push no game off home, and a daily says what it is", async () => {
  const phone = await newPhone();
  await phone.call("new_game", { game: "morpion", seats: [{ name: "Anna" }, { bot: 1 }] });
  for (const day of ["2026-12-24", "2026-12-25"])
    for (const game of ["motus", "sudoku", "scrabble"])
      await phone.call("start_challenge", { player: 1, game, day, language: "fr" });
  const position = { board: Array(15).fill(".".repeat(15)), rack: "DEPITAS", practice: true };
  await phone.call("new_game", {
    game: "scrabble",
    seats: [{ name: "Anna" }],
    options: { position },
  });
  await phone.open();
  await phone.sees(/Sudoku · Défi du 25/);
  await phone.tap("Reprendre");
  await phone.button("ligne 1, colonne 1").waitFor();
  await phone.open("new/sudoku");
  await phone.button("Commencer").waitFor();
  expect(await phone.page.getByText("En cours").count()).toBe(0);
});
