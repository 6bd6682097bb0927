// What the page asks of the system: the screen, the share sheet and the theme.
import { expect, test } from "vitest";
import { newPhone, type Phone } from "../harness";

/** What MainActivity lends the page. */
const ANDROID = `
  window.system = { isScreenOn: false, isDark: false, shared: [] };
  window.androidFrame = {
    setTheme() {},
    vibrate() {},
    isSystemDark: () => system.isDark,
    isTooLargeForBackup: () => true,
    share: (text) => void system.shared.push(text),
    keepScreenOn: (isOn) => void (system.isScreenOn = isOn),
  };`;

/** A browser's Wake Lock, which headless Chromium would refuse. */
const BROWSER = `
  window.system = { isScreenOn: false };
  Object.defineProperty(navigator, "wakeLock", { value: {
    async request() {
      system.isScreenOn = true;
      return { release: async () => void (system.isScreenOn = false) };
    },
  } });`;

async function phoneWith(system: string) {
  const phone = await newPhone();
  await phone.page.addInitScript(system);
  await phone.page.clock.install();
  return phone;
}

const expectScreen = (phone: Phone, isOn: boolean) =>
  expect.poll(() => phone.page.evaluate("system.isScreenOn")).toBe(isOn);

test.each([
  ["Android", ANDROID],
  ["a browser", BROWSER],
])("on %s, the screen stays on for five minutes of thought, in a game only", async (_, system) => {
  const phone = await phoneWith(system);
  await phone.play("morpion", ["Anna", "Bilal"]);
  await expectScreen(phone, true);
  await phone.page.clock.fastForward("04:00");
  await expectScreen(phone, true);
  await phone.page.clock.fastForward("01:01");
  await expectScreen(phone, false);
  await phone.page.locator("button.cell").first().tap();
  await expectScreen(phone, true);
  await phone.setHidden(true);
  await expectScreen(phone, false);
  await phone.setHidden(false);
  await expectScreen(phone, true);
  await phone.tap("Retour");
  await expectScreen(phone, false);
});

test("the screen stays on while a clock runs, and a result goes to Android's share sheet", async () => {
  const phone = await phoneWith(ANDROID);
  const options = { answers: ["SOLEIL"], seconds: 120 };
  await phone.play("motus", ["Anna", 1], { options });
  await phone.sees("Partie en pause");
  await expectScreen(phone, false);
  await phone.tap("Reprendre");
  await expectScreen(phone, true);
  await phone.page.clock.fastForward("45:00");
  await expectScreen(phone, true);

  const { id } = await phone.call("new_game", {
    game: "motus",
    seats: [{ name: "Anna" }],
    options,
  });
  await phone.call("act", { id, revision: 0, action: { kind: "try", word: "SOLEIL" } });
  await phone.page.evaluate(`location.hash = "#/play/${id}"`);
  await phone.tap("Résultat");
  await phone.tap(/^Partager/);
  await expectScreen(phone, false);
  expect(await phone.page.evaluate("system.shared")).toEqual([expect.stringContaining("Motus")]);
});

test("the theme follows Android even when its WebView says nothing", async () => {
  const phone = await phoneWith(ANDROID);
  await phone.open();
  await phone.page.evaluate("system.isDark = true; dispatchEvent(new Event('systemtheme'))");
  await expect.poll(() => phone.page.locator("html").getAttribute("data-theme")).toBe("dark");
});
