import { expect, test } from "vitest";
import { newPhone, type Phone } from "./harness";

const GRID = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

const cell = (phone: Phone, row: number, column: number) =>
  phone.page.getByRole("gridcell", { name: `ligne ${row}, colonne ${column},` });

const key = (phone: Phone, digit: number | string) =>
  phone.page
    .getByRole("group", { name: "Chiffres" })
    .getByRole("button")
    .nth(Number(digit) - 1);

/** Waits until a screen reader would say that of the cell. */
const holds = (phone: Phone, row: number, column: number, content: string) =>
  phone.page
    .getByRole("gridcell", { name: `ligne ${row}, colonne ${column}, ${content}`, exact: true })
    .waitFor();

const hearts = (phone: Phone, left: number) =>
  phone.page.getByRole("img", { name: `${left} cœur` }).waitFor();

async function write(phone: Phone, row: number, column: number, digit: number) {
  await cell(phone, row, column).tap();
  await key(phone, digit).tap();
}

async function play(phone: Phone, options: object = {}) {
  await phone.play("sudoku", ["Anna"], { options: { grid: GRID, ...options } });
  await phone.tap("Reprendre");
  await key(phone, 1).waitFor();
}

test("digits, notes, hearts and undo survive a kill, and the pause hides the grid", async () => {
  const phone = await newPhone({ size: "small" });
  await play(phone, { help: true });
  await phone.tap("Menu");
  await phone.tap("Remplir les notes");
  await holds(phone, 2, 2, "notes 2 4 7");
  await write(phone, 1, 3, 1);
  await key(phone, 1).tap();
  await phone.sees("Chiffres possibles : 1, 2, 4");
  await key(phone, 4).tap();
  await holds(phone, 2, 2, "notes 2 7");
  await hearts(phone, 2);
  await phone.button("4, reste 6").waitFor();
  expect(await phone.scrolls()).toBe(false);
  expect(await phone.accessFaults()).toEqual([]);

  await phone.killAndRelaunch();
  await phone.tap("Reprendre");
  await holds(phone, 1, 1, "vide");
  await phone.tap("Reprendre");
  await phone.tap("Annuler");
  await holds(phone, 2, 2, "notes 2 4 7");
  await phone.tap("Rétablir");
  await holds(phone, 1, 3, "4");
  await hearts(phone, 2);
});

test("a wrong digit is announced", async () => {
  const phone = await newPhone();
  await play(phone);
  await write(phone, 1, 3, 1);
  await hearts(phone, 2);
  const spoken = phone.page.locator(".spoken[aria-live]");
  await expect.poll(() => spoken.textContent()).toBe("Le 1 ne va pas ici. 2 cœurs restants.");
});

test("with the digit first and confirmation, a stray tap costs no heart", async () => {
  const preferences = { sudoku_digit_first: true, sudoku_confirm: true, sudoku_timer: false };
  const phone = await newPhone({ preferences });
  await play(phone);
  await key(phone, 4).tap();
  await cell(phone, 1, 4).tap();
  await cell(phone, 1, 3).tap();
  await phone.tap("Poser le 4");
  await holds(phone, 1, 3, "4");
  await hearts(phone, 3);
  expect(await phone.page.getByRole("timer").count()).toBe(0);
});

test("a keyboard alone wins: arrows wrap, and quick keys are all played", async () => {
  const phone = await newPhone({ size: "desktop" });
  await play(phone, { grid: `..${SOLUTION.slice(2, 80)}.`, free: true });
  for (const name of "ArrowDown 3".split(" ")) await phone.page.keyboard.press(name);
  await holds(phone, 1, 1, "3, à revoir");
  const keys = "5 ArrowRight 3 ArrowLeft ArrowLeft ArrowUp 9";
  for (const name of keys.split(" ")) await phone.page.keyboard.press(name);
  await phone.sees("Gagné");
  await phone.tap("Bilan");
  await phone.sees("Un 3 en ligne 1, colonne 1");
  await phone.sees("Cette case voyait déjà un 3. Il fallait le 5.");
  await phone.tap(/Dernière case/);
  await phone.sees("Pour la repérer");
});

test("after a loss the player sees the solution, goes on, or starts again", async () => {
  const phone = await newPhone({ size: "small" });
  await play(phone);
  await write(phone, 1, 3, 4);
  for (const digit of [1, 2, 3]) await write(phone, 1, 4, digit);
  await phone.tap("Solution");
  await holds(phone, 1, 4, "6");
  expect(await phone.scrolls()).toBe(false);
  await phone.tap("Continuer");
  await phone.sees("sans record");
  await holds(phone, 1, 3, "4");
  await holds(phone, 1, 4, "vide");
  await phone.tap("Menu");
  await phone.tap("Abandonner");
  await phone.sees("La partie sera perdue");
  await phone.tap("Abandonner");
  await phone.tap("Recommencer");
  await holds(phone, 1, 3, "vide");
  await hearts(phone, 3);
});

test("a hint comes in stages, and points out a wrong digit first", async () => {
  const phone = await newPhone({ size: "small" });
  await play(phone, { free: true });
  await write(phone, 1, 3, 1);
  await phone.tap("Indice");
  await phone.tap("Voir l’indice");
  await phone.tap("Montrer");
  await holds(phone, 1, 3, "1, à revoir");
  await phone.tap("Appliquer");
  await phone.tap(/^Indice/);
  await phone.sees("Regardez le bloc du haut.");
  await phone.tap("Quelle technique");
  await phone.sees("Une seule place");
  await phone.tap("Montrer");
  await phone.sees("les autres cases voient déjà un 8");
  expect(await phone.scrolls()).toBe(false);
  expect(await phone.accessFaults()).toEqual([]);
  await phone.tap("Appliquer");
  await holds(phone, 1, 6, "8");
});

test("an entered grid shows its conflict, and plays once it has one solution", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.open("new/sudoku");
  await phone.tap("Saisir une grille");
  await key(phone, 5).tap();
  await phone.tap("Case vide");
  await key(phone, 5).tap();
  await holds(phone, 1, 3, "5, donné, à revoir");
  await write(phone, 1, 3, 4);
  await phone.tap("Jouer");
  await phone.sees("Plusieurs solutions.");
  expect(await phone.scrolls()).toBe(false);

  await phone.tap("Coller");
  await phone.page.getByRole("textbox").fill(GRID.slice(1));
  await phone.tap("Valider");
  await phone.sees("ce texte en a 80");
  await phone.page.getByRole("textbox").fill(GRID.replaceAll(".", "0").replace(/.{9}/g, "$&\n"));
  await phone.tap("Valider");
  await phone.sees("Une seule solution.");
  await phone.tap("Jouer");
  await phone.sees("Grille saisie · 51 cases");
});

test("a technique has its page, and its practice accepts a note that it removes", async () => {
  const phone = await newPhone();
  await phone.open("game/sudoku/techniques");
  await phone.tap(/^X-wing/);
  await phone.sees("Retirez l");
  await phone.tap("S’entraîner");
  await phone.page.getByRole("gridcell", { name: "notes" }).first().waitFor();
  const posed = phone.traffic.findLast(({ request }) => request.request === "next_exercise");
  const { token } = (posed?.reply as { ok: { token: string } }).ok;
  const { explanation } = await phone.call("answer_exercise", { token });
  const { cell: index, digit } = explanation.explained.step.removed[0];
  await write(phone, Math.floor(index / 9) + 1, (index % 9) + 1, digit);
  await phone.sees("Bien vu !");
  expect(await phone.accessFaults()).toEqual([]);
});
