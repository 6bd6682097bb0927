// What the web front carries differently from the shell: searches, data, files, leaving.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI } from "../phone/harness/api";
import { installedPhone, type WebPhone } from "./browser";

const terminal = (phone: WebPhone, words: string[], input = "") =>
  `${execFileSync(CLI, ["--data-dir", join(phone.folder, "native"), ...words], { input })}`;

const revision = async (phone: WebPhone, id: number) => (await phone.call("tick", { id })).revision;

test("with no network, each game's bot plays and a Sudoku is made", async () => {
  const phone = await installedPhone();
  phone.host.stop();
  for (const game of ["scrabble", "motus", "chess", "morpion"]) {
    const { id } = await phone.play(game, [3, "Anna"], { seed: 1 });
    // A game with a clock opens paused.
    if (game === "motus") await phone.tap("Reprendre");
    await expect.poll(() => revision(phone, id), { message: game }).toBeGreaterThan(0);
    await phone.page.goBack();
  }
  await phone.tap("Sudoku");
  await phone.tap("Commencer");
  await expect.poll(() => phone.page.getByRole("gridcell").count()).toBe(81);
});

test("leaving the tab pauses at once while a bot thinks, and the game goes on afterwards", async () => {
  const phone = await installedPhone();
  const fen = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9";
  const { id } = await phone.play("chess", [8, "Anna"], { options: { fen } });
  await expect.poll(() => phone.call("jobs"), { interval: 20 }).toHaveLength(1);
  await phone.setHidden(true);
  await expect.poll(() => phone.call("jobs")).toEqual([]);
  expect(await revision(phone, id)).toBe(0);
  await phone.setHidden(false);
  await expect.poll(() => revision(phone, id)).toBe(1);
});

test("leaving the tab drops the curtain, and Back closes a sheet, then the game", async () => {
  const phone = await installedPhone();
  await phone.play("scrabble", ["Anna", "Bilal"]);
  await phone.tap("Je suis");
  await phone.button("Menu").waitFor();
  await phone.setHidden(true);
  await phone.setHidden(false);
  await phone.tap("Je suis");
  await phone.tap("Menu");
  await phone.page.goBack();
  await phone.page.locator("dialog[open]").waitFor({ state: "detached" });
  await phone.page.goBack();
  await phone.sees("Prêt hors ligne");
});

test("a backup moves both ways between the web app and the native one", async () => {
  const phone = await installedPhone();
  const backup = join(phone.folder, "native.json");
  terminal(phone, ["play", "morpion", "--players", "Anna,Bilal"], "5\n");
  terminal(phone, ["backup", backup]);
  await phone.call("new_game", { game: "scrabble", seats: [{ name: "Anna" }, { bot: 2 }] });
  await phone.tap("Réglages");
  await phone.upload("Restaurer ou importer", backup);
  await phone.sees("1 partie ajoutée");

  terminal(phone, ["restore", await phone.download("Tout sauvegarder")]);
  const games = JSON.parse(terminal(phone, ["games", "--json"]));
  expect(games.map(({ game }: { game: string }) => game).sort()).toEqual(["morpion", "scrabble"]);
});

test("a PGN is imported and reviewed, and a long import can be cancelled", async () => {
  const phone = await installedPhone();
  const file = join(phone.folder, "games.pgn");
  const game = (white: string) => `[White "${white}"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n`;
  writeFileSync(file, Array.from({ length: 5000 }, (_, index) => game(`W${index}`)).join(""));
  await phone.tap("Réglages");
  await phone.upload("Restaurer ou importer", file);
  await phone.page.getByRole("progressbar").waitFor();
  await phone.tap("Annuler");
  await phone.sees("Rien n’a");
  expect(await phone.call("games")).toEqual([]);

  writeFileSync(file, game("Anna"));
  await phone.upload("Restaurer ou importer", file);
  await phone.sees("1 partie ajoutée");
  const [{ id }] = await phone.call("games");
  await phone.page.evaluate(`location.hash = "#/play/${id}"`);
  await phone.tap(/Bilan|Analyse/);
  await phone.sees("Précision");
  expect((await phone.call("export_game", { id, format: "pgn" })).text).toContain("2. g4 Qh4#");
});

test("an imported word list is searched by a bot, and a GCG comes back in", async () => {
  const phone = await installedPhone();
  const file = join(phone.folder, "club.txt");
  writeFileSync(file, "chat\nchats\nrat\nrats\n");
  await phone.page.evaluate(`location.hash = "#/words/lists"`);
  await phone.upload("Importer une liste", file);
  await phone.tap(/^Importer$/);
  await phone.sees(/4 mots/);
  await phone.tap("Fermer");
  const lexicon = (await phone.call("dictionaries")).at(-1).id;
  const options = { lexicon, bag: "CHATSXWEEEEEEE" };
  const { id } = await phone.play("scrabble", [5, "Anna"], { options });
  await expect.poll(() => revision(phone, id)).toBe(1);
  const { text } = await phone.call("export_game", { id, format: "gcg" });
  expect(text).toMatch(/ CHATS? \+/);

  writeFileSync(file, text);
  await phone.page.evaluate(`location.hash = "#/settings"`);
  await phone.upload("Restaurer ou importer", file);
  await phone.sees("1 partie ajoutée");
  expect(readFileSync(await phone.download("Tout sauvegarder"), "utf8")).toContain("CHATS RAT");
});

test("with no network, a game is reviewed in the background, and drills are set", async () => {
  const phone = await installedPhone();
  phone.host.stop();
  const seats = [{ name: "Anna" }, { name: "Bilal" }];
  const { id } = await phone.call("new_game", { game: "chess", seats });
  for (const [revision, move] of ["f2f3", "e7e5", "g2g4", "d8h4"].entries())
    await phone.call("act", { id, revision, action: { kind: "move", move } });
  await phone.page.reload();
  await phone.tap(/À revoir.*Anna/);
  await phone.tap("Solution");
  await phone.sees("Il reviendra demain.");
  for (const drill of ["chess/drill/fork", "scrabble/drill/top", "scrabble/drill/anagram_7"]) {
    await phone.page.evaluate(`location.hash = "#/train/1/${drill}"`);
    await phone.tap("Solution");
    await phone.button("Suivant").waitFor();
  }
  await phone.page.evaluate(`location.hash = "#/game/chess/study/${id}/3"`);
  await phone.sees("Dh4#");
});
