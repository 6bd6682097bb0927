// What a browser does to a page, and must not do to a game.
import { expect, test } from "vitest";
import { newPhone, SIZES } from "../harness";
import { annasTurn } from "./table";

test("a long press selects no text and opens no menu", async () => {
  const phone = await annasTurn();
  const name = phone.page.getByText("Bilal").first();
  await phone.cdp.send("Input.synthesizeTapGesture", {
    ...(await phone.centre(name)),
    duration: 900,
  });
  await phone.page.getByRole("heading", { level: 1 }).dblclick();
  expect(await phone.page.evaluate(() => String(getSelection()))).toBe("");

  const opensMenu = await name.evaluate((element) =>
    element.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
  );
  expect(opensMenu).toBe(false);
});

test("a pinch does not zoom the page, nor a pull refresh it, even on a sheet", async () => {
  const phone = await annasTurn();
  const viewport = () =>
    phone.page.evaluate(() => [visualViewport!.scale, visualViewport!.pageTop]);
  async function pinchAndPull(y: number) {
    await phone.touch("touchStart", { x: 150, y }, { x: 210, y });
    for (const gap of [50, 80, 110, 140]) {
      await phone.touch("touchMove", { x: 180 - gap, y }, { x: 180 + gap, y });
    }
    await phone.touch("touchEnd");
    await phone.drag({ x: 180, y }, { x: 180, y: y + 200 });
    expect(await viewport()).toEqual([1, 0]);
  }

  await pinchAndPull(28);
  await phone.tap("Menu");
  await pinchAndPull(500);
  // Chromium on a desktop has no pull-to-refresh; this is what turns it off on a phone.
  const root = phone.page.locator("html");
  expect(await root.evaluate((html) => getComputedStyle(html).overscrollBehaviorY)).toBe("none");
});

test.each([
  ["a player's name", "new/scrabble", "Joueur 1", "small"],
  ["a player's name", "new/scrabble", "Joueur 1", "landscape"],
  ["a word to look up", "words", null, "small"],
  ["a word to look up", "words", null, "landscape"],
] as const)("the keyboard does not cover %s (%s, %s, %s)", async (_, path, opener, size) => {
  const phone = await newPhone({ size });
  await phone.open(path);
  if (opener) await phone.tap(opener);
  const field = phone.page.locator(".field").first();
  await field.tap();

  // The activity shrinks the page by the keyboard's height.
  const { width, height } = SIZES[size];
  await phone.page.setViewportSize({ width, height: Math.round(height * 0.42) });
  const isInSight = () =>
    field.evaluate((input) => {
      const { x, top, bottom, width } = input.getBoundingClientRect();
      return [top + 8, bottom - 8].every(
        (y) => document.elementFromPoint(x + width / 3, y) === input,
      );
    });
  await expect.poll(isInSight).toBe(true);
});

test("the page asks for nothing outside the app, and could not", async () => {
  const phone = await annasTurn();
  const asked: string[] = [];
  phone.page.context().on("request", (request) => asked.push(request.url()));
  for (const path of ["", "games", "stats", "words", "settings", "credits", "play/1"]) {
    await phone.open(path);
  }
  expect(new Set(asked.map((url) => new URL(url).origin))).toEqual(
    new Set(["http://tauri.localhost"]),
  );
  expect(phone.faults).toEqual([]);

  // The harness answers every request itself, so nothing would leave even without the policy.
  await phone.page.evaluate(() => fetch("http://outside.invalid/").catch(() => undefined));
  await expect.poll(() => phone.faults.join()).toContain("Content Security Policy");
  expect(phone.faults.splice(0)).not.toContain("request for http://outside.invalid/");
});
