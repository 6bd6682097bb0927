/** What is played in the emulator. tests/phone plays it too, so that it is known to hold. */
import type { Page } from "playwright-core";
import { expect } from "vitest";

const click = (page: Page, name: RegExp) => page.getByRole("button", { name }).first().click();

const cells = (page: Page) => page.locator("button.cell");

const board = (page: Page) => cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel));

/** Starts a game of morpion in English and takes the centre. Gives the board. */
export async function playAMove(page: Page) {
  await click(page, /Tic-tac-toe/);
  await click(page, /^Start$/);
  const centre = cells(page).nth(4);
  const empty = await centre.getAttribute("aria-label");
  await centre.click();
  await expect.poll(() => centre.getAttribute("aria-label")).not.toBe(empty);
  return board(page);
}

export async function expectToResume(page: Page, expected: (string | null)[]) {
  await click(page, /^Resume$/);
  await expect.poll(() => board(page)).toEqual(expected);
}
