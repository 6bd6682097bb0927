import { expect, test } from "vitest";
import { newPhone } from "./harness";

test("the language and the theme are chosen in the settings and survive a restart", async () => {
  const phone = await newPhone();
  await phone.open();
  await phone.tap("Réglages");
  await phone.page.getByRole("radio", { name: "Sombre" }).check();
  await phone.page.getByRole("radio", { name: "English" }).check();
  await phone.sees("Settings");
  expect(await phone.accessFaults()).toEqual([]);
  await phone.killAndRelaunch();
  await phone.sees("Play");
  expect(await phone.page.locator("html").getAttribute("data-theme")).toBe("dark");
});

test("a game that does not exist says so, and Back leads home", async () => {
  const phone = await newPhone();
  await phone.open("play/7");
  await phone.sees("Cette partie n’existe plus.");
  await phone.page.goBack();
  await phone.sees("Mallette");
  expect(await phone.accessFaults()).toEqual([]);
});

test("a double tap leaves a sheet open, and a later tap outside closes it", async () => {
  const phone = await newPhone();
  await phone.play("morpion", ["Anna", "Bilal"]);
  const { x, y } = await phone.centre(phone.button("Menu"));
  const menu = phone.page.getByRole("dialog");
  await phone.page.touchscreen.tap(x, y);
  await phone.page.touchscreen.tap(x, y);
  await phone.page.waitForTimeout(800);
  expect(await menu.count()).toBe(1);
  await phone.page.touchscreen.tap(x, y);
  await menu.waitFor({ state: "detached" });
});
