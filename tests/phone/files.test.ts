// Other programs' files, through the picker.
import { expect, test } from "vitest";
import { newPhone } from "./harness";
import { GRID } from "./tour/household";

test("a collection with a bad game names it, and the others are taken", async () => {
  const phone = await newPhone({ size: "small" });
  const pgn = `[White "Anna"]\n[Black "Bilal"]\n\n1. e4 e4 *\n\n[Event "B"]\n\n1. f3 e5 2. g4 Dh4 mat 0-1\n`;
  phone.plugins.offer("games.pgn", pgn);
  await phone.open("settings");
  await phone.tap("Restaurer ou importer");
  await phone.sees("Anna – Bilal");
  expect(await phone.accessFaults()).toEqual([]);
  await phone.tap("Prendre l’autre");
  await phone.sees("1 partie ajoutée");
});

test("a table shows its first words and what was skipped, and another column can be picked", async () => {
  const phone = await newPhone({ size: "small" });
  phone.plugins.offer("club.csv", "id;mot;english\n1;chat;cat\n2;loup;wolf\nTotal;2;\n");
  await phone.open("words/lists");
  await phone.tap("Importer une liste");
  await phone.sees("CHAT, LOUP");
  await phone.sees("Total 2");
  await phone.page.getByLabel("Colonne des mots").selectOption("3");
  await phone.sees("CAT, WOLF");
  await phone.tap(/^Importer$/);
  await phone.sees("Liste importée");
  expect((await phone.call("look_up", { lexicon: "list:club", word: "wolf" })).valid).toBe(true);
});

test("one grid of several is picked from a file", async () => {
  const phone = await newPhone({ size: "small" });
  const mirrored = [...GRID].reverse().join("");
  phone.plugins.offer("grids.sdm", [GRID, mirrored].join("\n").replaceAll(".", "0"));
  await phone.open("new/sudoku");
  await phone.tap(/Saisir|Recopier/);
  await phone.tap("Coller");
  await phone.tap("Ouvrir un fichier");
  await phone.tap("Grille suivante");
  expect(await phone.accessFaults()).toEqual([]);
  await phone.tap("Prendre cette grille");
  await phone.tap(/^Jouer$/);
  const dealt = () => phone.traffic.find(({ request }) => request.request === "new_game");
  await expect.poll(() => JSON.stringify(dealt() ?? {})).toContain(mirrored);
});
