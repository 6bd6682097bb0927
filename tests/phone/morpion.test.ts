import { expect, test } from "vitest";
import { newPhone, type Phone } from "./harness";

async function mark(phone: Phone, row: number, column: number, expected: "X" | "O") {
  await phone.tap(`ligne ${row}, colonne ${column}, libre`);
  await phone.button(`ligne ${row}, colonne ${column}, ${expected}`).waitFor();
}

test("a game starts in two taps, the bot replies, and undo takes back both moves", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.open();
  await phone.tap("Morpion");
  await phone.tap("Règles");
  await phone.sees("La double menace");
  await phone.tap("Fermer");
  await phone.tap("Commencer");
  await mark(phone, 2, 2, "X");
  await phone.button(/, O$/).waitFor();
  expect(await phone.accessFaults()).toEqual([]);
  await phone.tap("Annuler le coup");
  await expect.poll(() => phone.button(/libre$/).count()).toBe(9);
});

test("keypad digits and arrows play, the line is drawn, and the other player starts the rematch", async () => {
  const phone = await newPhone({ size: "desktop" });
  await phone.play("morpion", ["Anna", "Bilal"]);
  const turns = [
    { keys: ["1"], cell: "ligne 3, colonne 1, X" },
    { keys: ["ArrowDown", "Enter"], cell: "ligne 1, colonne 1, O" },
    { keys: ["5"], cell: "ligne 2, colonne 2, X" },
    { keys: ["2"], cell: "ligne 3, colonne 2, O" },
    { keys: ["9"], cell: "ligne 1, colonne 3, X" },
  ];
  for (const { keys, cell } of turns) {
    for (const key of keys) await phone.page.keyboard.press(key);
    await phone.button(cell).waitFor();
  }
  await phone.sees("Anna gagne");
  expect(await phone.page.locator("path.line").getAttribute("d")).toBe("M2.5 0.5L0.5 2.5");
  await phone.tap("Bilan");
  await phone.sees("Il restait une ligne adverse à bloquer.");
  await phone.tap("Revanche");
  await phone.sees("Au tour de Bilal");
});

test("10×10 fits a small phone, a taken cell costs no turn, and a kill loses nothing", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.play("morpion", ["Anna", "Bilal"], { options: { size: 10 } });
  await mark(phone, 10, 10, "X");
  await phone.tap("ligne 10, colonne 10, X");
  await phone.sees("Cette case est prise.");
  expect(await phone.scrolls()).toBe(false);
  await phone.killAndRelaunch();
  await phone.tap("Reprendre");
  await mark(phone, 1, 1, "O");
});
