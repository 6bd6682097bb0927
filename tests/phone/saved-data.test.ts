import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newPhone, type Phone } from "./harness";

const MARKUP = '<img src=x> "Zoé" 🦊';

/** A game of morpion that the first player wins, unless it stops short. */
async function morpion(phone: Phone, names: string[], cells = [0, 3, 1, 4, 2]) {
  const seats = names.map((name) => ({ name }));
  const { id } = await phone.call("new_game", { game: "morpion", seats });
  for (const [revision, cell] of cells.entries()) {
    await phone.call("act", { id, revision, action: { kind: "place", cell } });
  }
}

const savedText = (phone: Phone) => Buffer.from([...phone.plugins.files.values()][0]!).toString();

test("games are filtered, replayed, deleted and brought back", async () => {
  const phone = await newPhone({ size: "small" });
  await morpion(phone, ["Anna", "Bilal"]);
  await morpion(phone, [MARKUP, "Bilal"], [4]);
  await phone.open("games");
  await phone.sees(MARKUP);
  expect(await phone.accessFaults()).toEqual([]);
  await phone.page.getByRole("combobox", { name: "Joueur" }).selectOption("Anna");
  await phone.page.getByRole("heading", { name: "En cours" }).waitFor({ state: "detached" });

  await phone.tap(/Anna gagne/);
  await phone.tap("Revoir coup par coup");
  await phone.sees("Début");
  await phone.page.keyboard.press("End");
  await phone.sees("Étape 5 sur 5");
  expect(await phone.scrolls()).toBe(false);
  await phone.tap("Retour");

  await phone.tap(/Anna gagne/);
  await phone.tap("Supprimer");
  await phone.sees("Aucune partie ne correspond.");
  await phone.tap("Rétablir");
  await phone.sees(/Anna gagne/);
});

test("the statistics show who has won most, a chart and a head-to-head, and export", async () => {
  const phone = await newPhone();
  for (const first of ["Anna", "Anna", "Bilal"]) {
    await morpion(phone, [first, first === "Anna" ? "Bilal" : "Anna"]);
  }
  await phone.open("stats");
  await phone.tap("Exporter pour un tableur");
  await phone.sees("Fichier enregistré.");
  expect(savedText(phone)).toContain('"Anna";"Morpion";;3;2;0;1;');
  expect(await phone.accessFaults()).toEqual([]);
  await phone.tap("Anna 2 victoires en 3 parties");
  await phone.sees("2 gagnées · 0 nulle · 1 perdue");
  await phone.page.getByRole("img", { name: /Réussite/ }).waitFor();
  expect(await phone.accessFaults()).toEqual([]);
});

test("a player is renamed, merged and deleted, the last two after a confirmation", async () => {
  const phone = await newPhone({ size: "small" });
  await morpion(phone, ["Ana", "Bilal"]);
  await morpion(phone, ["Anna", "Bilal"]);
  const names = async () =>
    (await phone.call("players")).map(({ name }: { name: string }) => name).sort();
  await phone.open("players");
  await phone.tap("Bilal");
  await phone.page.getByRole("textbox", { name: "Nom" }).fill("anna");
  await phone.tap("Valider");
  await phone.sees("Anna existe déjà");
  await phone.page.getByRole("textbox", { name: "Nom" }).fill(MARKUP);
  await phone.page.getByRole("radio", { name: "Olive" }).tap();
  expect(await phone.accessFaults()).toEqual([]);
  await phone.tap("Valider");
  await phone.button(MARKUP).waitFor();

  await phone.tap(/^Ana$/);
  await phone.tap(/Fusionner/);
  await phone.tap("Anna");
  await phone.tap("Fusionner");
  await expect.poll(names).toEqual([MARKUP, "Anna"]);
  await phone.page.locator("dialog").waitFor({ state: "detached" });
  await phone.tap("Anna");
  await phone.tap("Supprimer");
  await phone.sees("Ses adversaires gardent leur historique");
  await phone.tap("Supprimer");
  await expect.poll(names).toEqual([MARKUP]);
});

test("a backup made on one phone restores on another, and a cut one is refused", async () => {
  const [old, phone] = [await newPhone(), await newPhone()];
  await morpion(old, ["Anna", "Bilal"]);
  await old.open("settings");
  await old.tap(/Tout sauvegarder/);
  await old.sees("Fichier enregistré.");
  await phone.open("settings");
  for (const [file, outcome] of [
    [savedText(old).slice(0, 300), "Ce fichier est tronqué. Rien n’a changé."],
    [savedText(old), "1 partie ajoutée."],
    [savedText(old), "Tout était déjà là."],
  ] as const) {
    phone.plugins.offer("content://picked/1", file);
    await phone.tap(/Restaurer/);
    await phone.sees(outcome);
  }
});

test("the app starts on a damaged database and says what it recovered", async () => {
  const phone = await newPhone();
  await morpion(phone, ["Anna", "Bilal"], [4]);
  const path = join(phone.dataDir, "mallette.db");
  writeFileSync(path, readFileSync(path).fill(0, 0, 100));
  await phone.killAndRelaunch();
  await phone.sees("1 partie récupérée.");
  await phone.button("Reprendre").waitFor();
  expect(await phone.accessFaults()).toEqual([]);
});

test("a challenge begun before midnight counts for its day, and makes a streak", async () => {
  const phone = await newPhone();
  await phone.page.clock.setFixedTime(new Date(2026, 11, 25, 23, 59));
  await phone.open();
  await phone.tap(/Défis du jour/);
  await phone.tap(/Motus/);
  await phone.page.getByRole("textbox", { name: "Nom" }).fill("Anna");
  await phone.tap("Valider");
  await phone.page.getByRole("heading", { name: "Motus", level: 1 }).waitFor();
  await phone.page.clock.setFixedTime(new Date(2026, 11, 26, 0, 1));
  await phone.call("act", { id: 1, revision: 0, action: { kind: "resign" } });
  await phone.tap("Retour");
  await phone.sees("1 jour de suite");
  expect(await phone.button("27 décembre").isDisabled()).toBe(true);
  await phone.tap("25 décembre, 1 sur 4");
  await phone.sees("Manqué");
  expect(await phone.accessFaults()).toEqual([]);
});

test("home offers an attempt at a challenge only while its player is alone", async () => {
  const phone = await newPhone();
  const { id: player } = await phone.call("save_player", { name: "Anna" });
  await phone.call("start_challenge", { player, game: "motus", day: "2026-12-25", language: "fr" });
  await phone.open();
  await phone.button("Reprendre").waitFor();
  await phone.call("save_player", { name: "Bilal" });
  await phone.page.reload();
  await phone.button(/Défis du jour/).waitFor();
  expect(await phone.button("Reprendre").count()).toBe(0);
});
