/** What is played in the emulator. tests/phone plays it too, so that it is known to hold. */
import type { Page } from "playwright-core";
import { expect } from "vitest";

/** A phone set to English, with the app open, and what its owner does outside the page. */
export interface Device {
  readonly page: Page;
  pressBack(): Promise<void>;
  rotate(way: "portrait" | "landscape"): Promise<void>;
  setTextScale(scale: number): Promise<void>;
  setTheme(theme: "light" | "dark"): Promise<void>;
  killAndRelaunch(): Promise<void>;
  eraseAndRelaunch(): Promise<void>;
  /** Answers the picker that `open` brings up, by saving under the name that it suggests. */
  saveInPicker(open: () => Promise<void>): Promise<void>;
  /** Answers the picker that `open` brings up, with the file that was saved. */
  chooseInPicker(open: () => Promise<void>): Promise<void>;
  shot(name: string): Promise<void>;
}

const CENTRE = 112;

async function click({ page }: Device, name: RegExp) {
  await page.getByRole("button", { name }).filter({ visible: true }).first().click();
}

const sees = ({ page }: Device, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

const rack = ({ page }: Device) => page.getByRole("group", { name: "Rack", exact: true });

/** The letters on the board, in reading order. */
const board = ({ page }: Device) =>
  page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => /^\w+, ([A-Z]),/.exec(cell.ariaLabel!)?.[1]))
    .then((letters) => letters.join(""));

async function liftCurtain(device: Device, name: string) {
  await sees(device, `I am ${name}`);
  expect(await device.page.locator("[data-slot]").count()).toBe(0);
  await click(device, new RegExp(`^I am ${name}`));
  await rack(device).waitFor();
}

async function resume(device: Device, name: string, letters: string) {
  await click(device, /^Resume$/);
  await liftCurtain(device, name);
  await expect.poll(() => board(device)).toBe(letters);
}

/** The set-up screen has no field for the order of the bag, so this game is dealt by a request. */
async function deal({ page }: Device) {
  const request = {
    request: "new_game",
    game: "scrabble",
    seats: [{ name: "Anna" }, { name: "Bilal" }],
    options: { lexicon: "en", bag: "GARDENTSOLIUMB" },
    curtain: true,
  };
  await page.evaluate(`__TAURI_INTERNALS__.invoke("request", ${JSON.stringify({ request })})`);
  await page.reload();
}

async function play(device: Device, square: number, letters: string, next: string) {
  await device.page.locator(`main [data-square="${square}"]`).click();
  for (const letter of letters) {
    const tile = rack(device).getByRole("button", { name: new RegExp(`^${letter}, `) });
    await tile.first().click();
  }
  await click(device, /^Play ·/);
  await click(device, new RegExp(`^Pass to ${next}`));
  await sees(device, `I am ${next}`);
}

async function playThroughTheCurtain(device: Device) {
  await deal(device);
  await resume(device, "Anna", "");
  await device.shot("first-turn");
  await play(device, CENTRE, "GARDEN", "Bilal");
  await device.shot("curtain");
  await liftCurtain(device, "Bilal");
  await play(device, CENTRE + 6, "S", "Anna");
  await liftCurtain(device, "Anna");
}

async function goBack(device: Device) {
  await click(device, /^Menu$/);
  const sheet = device.page.locator("dialog[open]");
  await sheet.waitFor();
  await device.pressBack();
  await sheet.waitFor({ state: "detached" });
  await rack(device).waitFor();
  await device.pressBack();
  await resume(device, "Anna", "GARDENS");
}

const fitsTheScreen = ({ page }: Device) =>
  page
    .locator("main")
    .evaluate(
      (main) =>
        Math.max(main.scrollHeight - main.clientHeight, main.scrollWidth - main.clientWidth) <= 1,
    );

async function rotate(device: Device) {
  for (const way of ["landscape", "portrait"] as const) {
    await device.rotate(way);
    const isWide = () => device.page.evaluate(() => innerWidth > innerHeight);
    await expect.poll(isWide).toBe(way === "landscape");
    await expect.poll(() => fitsTheScreen(device)).toBe(true);
    expect(await board(device)).toBe("GARDENS");
    await device.shot(way);
  }
}

/** Text in `rem` follows the system. Text in `px`, as on the boards, must not. */
async function enlargeText(device: Device) {
  const widthAt = (fontSize: string) =>
    device.page.evaluate((size) => {
      const probe = document.body.appendChild(document.createElement("span"));
      probe.style.cssText = `position: fixed; font-size: ${size}`;
      probe.textContent = "MMMM";
      const { width } = probe.getBoundingClientRect();
      probe.remove();
      return width;
    }, fontSize);
  const [inRem, inPixels] = [await widthAt("1rem"), await widthAt("16px")];
  await device.setTextScale(2);
  await expect.poll(async () => (await widthAt("1rem")) / inRem).toBeCloseTo(2, 0.5);
  expect(await widthAt("16px")).toBeCloseTo(inPixels, 0);
  await device.shot("large-text");
  await device.setTextScale(1);
}

async function followTheTheme(device: Device) {
  for (const theme of ["dark", "light"] as const) {
    await device.setTheme(theme);
    await device.page.locator(`html[data-theme="${theme}"]`).waitFor();
    await device.shot(theme);
  }
}

async function backUpAndRestore(device: Device) {
  await device.pressBack();
  await click(device, /^Settings$/);
  await device.saveInPicker(() => click(device, /^Back everything up/));
  await sees(device, "File saved.");
  await device.eraseAndRelaunch();
  await click(device, /^Settings$/);
  await device.chooseInPicker(() => click(device, /^Restore or import/));
  await sees(device, "1 game added");
  await device.shot("restored");
  await click(device, /^Play$/);
  await resume(device, "Anna", "GARDENS");
}

export async function firstRun(device: Device) {
  await sees(device, "Tic-tac-toe");
  await device.shot("home");
  await playThroughTheCurtain(device);
  await goBack(device);
  await rotate(device);
  await enlargeText(device);
  await followTheTheme(device);
  await device.killAndRelaunch();
  await resume(device, "Anna", "GARDENS");
  await backUpAndRestore(device);
}
