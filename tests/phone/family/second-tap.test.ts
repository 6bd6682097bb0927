// A second tap never lands on what the first one uncovered, and quick typing loses nothing.
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { newPhone, type Phone } from "../harness";
import { Table } from "../scrabble/table";
import { GRID } from "../tour/household";

async function tapTwice(phone: Phone, target: Locator, gapMs: number) {
  await target.tap({ trial: true });
  const point = await phone.centre(target);
  const at = (millis: number) => ({ timestamp: (start + millis) / 1000 });
  const start = Date.now();
  for (const millis of [0, gapMs]) {
    await phone.page.waitForTimeout(Math.max(0, start + millis - Date.now()));
    await Promise.all([
      phone.cdp.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [point],
        ...at(millis),
      }),
      phone.cdp.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        ...at(millis + 1),
      }),
    ]);
  }
  await phone.page.waitForTimeout(700);
}

const revision = async (phone: Phone) => (await phone.call("tick", { id: 1 })).revision;
const digit = (phone: Phone, number: number) => phone.button(new RegExp(`^${number}, reste`));

async function sudoku() {
  const phone = await newPhone();
  await phone.play("sudoku", ["Anna"], { options: { grid: GRID } });
  await phone.tap("Reprendre");
  await phone.page.locator(`[data-cell="${GRID.indexOf(".")}"]`).tap();
  return phone;
}

test("on Sudoku's Reprendre it enters no digit", async () => {
  const phone = await sudoku();
  await phone.tap("Pause");
  await tapTwice(phone, phone.button("Reprendre"), 150);
  expect(await revision(phone)).toBe(0);
});

test("on a note it does not erase it, and the pencil is still held after a kill", async () => {
  const phone = await sudoku();
  await phone.tap("Notes");
  await tapTwice(phone, digit(phone, 4), 150);
  await phone.page.getByRole("gridcell", { name: /notes? 4/ }).waitFor();
  await phone.killAndRelaunch();
  await phone.tap("Reprendre");
  await phone.sees("Partie en pause");
  await phone.tap("Reprendre");
  await expect.poll(() => phone.button("Notes").getAttribute("aria-pressed")).toBe("true");
});

test("on the curtain of a Motus duel it sends no word, and a doubled letter is typed", async () => {
  const phone = await newPhone();
  await phone.play("motus", ["Anna", "Bilal"], { options: { answers: ["CARROSSE"] } });
  await phone.tap("Je suis Anna");
  await phone.tap(/^A$/);
  await tapTwice(phone, phone.button(/^R$/), 60);
  expect(await phone.page.locator("li[aria-current=true]").textContent()).toContain("C, A, R, R");
  await phone.setHidden(true);
  await phone.setHidden(false);
  await tapTwice(phone, phone.button("Je suis Anna"), 150);
  expect(await revision(phone)).toBe(0);
});

test("450 ms after duplicate's Valider it does not close the round's result", async () => {
  const table = await Table.deal({ seats: ["Anna"], bag: "DEPITAS", options: { duplicate: true } });
  await table.spell("H4", "DEPIT");
  await tapTwice(table.phone, table.phone.button("Valider · 20"), 450);
  await table.phone.sees("Coup 1 · ADEIPST");
});
