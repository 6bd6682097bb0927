/** A game of Scrabble between Anna and Bilal, on Anna's first turn. */
import { expect } from "vitest";
import type { Phone } from "../harness";
import { Table } from "../scrabble/table";

export const annasTurn = async () => (await Table.deal()).phone;

export const rack = (phone: Phone) => phone.page.locator("[data-slot]");

export async function liftCurtain(phone: Phone, name: string) {
  await phone.tap(`Je suis ${name}`);
  await rack(phone).first().waitFor();
}

export async function expectCurtain(phone: Phone, name: string) {
  await phone.sees(`Je suis ${name}`);
  expect(await rack(phone).count()).toBe(0);
}

/** The squares that hold a tile, as a screen reader begins to say them: "H8, D". */
export async function tiles(phone: Phone) {
  const labels = await phone.page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.flatMap((label) => label!.match(/^\w+, [A-Z](?=,)/) ?? []);
}

/** Lays a word from the centre, across, and gives what `tiles` should find from then on. */
export async function lay(phone: Phone, word: string) {
  await phone.page.keyboard.type(word.toLowerCase());
  const laid = [...word].map((letter, index) => `H${8 + index}, ${letter}`);
  await expect.poll(() => tiles(phone)).toEqual(laid);
  return laid;
}

/** What the Android activity does on Back. False when that would leave the app. */
export async function pressBack(phone: Phone) {
  const { currentIndex, entries } = await phone.cdp.send("Page.getNavigationHistory");
  if (entries[currentIndex - 1].url === "about:blank") return false;
  await phone.page.evaluate(
    () =>
      new Promise((arrived) => {
        addEventListener("popstate", () => setTimeout(arrived), { once: true });
        history.back();
      }),
  );
  return true;
}

export const sheets = (phone: Phone) => phone.page.locator("dialog[open]").count();
