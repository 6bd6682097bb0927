// Android's Back button, and a reload of the page.
import { expect, test } from "vitest";
import { annasTurn, expectCurtain, lay, liftCurtain, pressBack, sheets, tiles } from "./table";

test("Back closes each sheet, then leaves the game, then the app, and loses no tile", async () => {
  const phone = await annasTurn();
  await phone.tap("Menu");
  await phone.tap("Règles");
  await expect.poll(() => sheets(phone)).toBe(2);
  await pressBack(phone);
  expect(await sheets(phone)).toBe(1);
  await pressBack(phone);
  expect(await sheets(phone)).toBe(0);

  const laid = await lay(phone, "DEPIT");
  await pressBack(phone);
  await phone.sees("Reprendre");
  expect(await pressBack(phone)).toBe(false);

  await phone.tap("Reprendre");
  await expectCurtain(phone, "Anna");
  await liftCurtain(phone, "Anna");
  expect(await tiles(phone)).toEqual(laid);
});

test("Back at once after a move keeps the move, and never lifts the curtain", async () => {
  const phone = await annasTurn();
  const played = await lay(phone, "DEPIT");
  await phone.tap(/^Jouer ·/);
  await pressBack(phone);
  await phone.tap("Reprendre");
  await expectCurtain(phone, "Bilal");
  expect(await tiles(phone)).toEqual(played);

  await phone.tap("Menu");
  await pressBack(phone);
  await expectCurtain(phone, "Bilal");
  await pressBack(phone);
  await phone.page.evaluate(() => history.forward());
  await phone.tap("Reprendre");
  await expectCurtain(phone, "Bilal");
});

test("a reload at any moment of a turn returns to the game, behind its curtain", async () => {
  const phone = await annasTurn();
  const laid = await lay(phone, "DEPIT");
  await phone.tap("Menu");
  await phone.page.reload();
  await expectCurtain(phone, "Anna");
  await liftCurtain(phone, "Anna");
  expect(await tiles(phone)).toEqual(laid);

  await phone.tap(/^Jouer ·/);
  await phone.sees("Passer à Bilal");
  await phone.page.reload();
  await expectCurtain(phone, "Bilal");
  expect(await tiles(phone)).toEqual(laid);

  // The sheet that was open at the first reload has left no step in the history.
  await pressBack(phone);
  await phone.sees("Reprendre");
  expect(await pressBack(phone)).toBe(false);
});

test("a reload returns to the same screen outside a game too", async () => {
  const phone = await annasTurn();
  for (const path of ["settings", "words", "new/scrabble"]) {
    await phone.open(path);
    const title = () => phone.page.getByRole("heading", { level: 1 }).textContent();
    const before = await title();
    await phone.page.reload();
    expect(await title()).toBe(before);
    expect(before).not.toBe("Mallette");
  }
});
