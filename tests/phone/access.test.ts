import { expect, test } from "vitest";
import { newPhone, type Phone } from "./harness";
import type { PhoneOptions } from "./harness/phone";
import { household, LONG, type Cast } from "./tour/household";
import { illegible } from "./tour/legibility";
import { scenes, visit, type Scene } from "./tour/scenes";

const TOUR = { timeout: 600_000 };

/** What `inspect` finds on each screen. `MALLETTE_SHOTS` names a folder that gets a picture of each. */
async function tour(
  options: PhoneOptions,
  inspect: (phone: Phone, scene: Scene) => Promise<string[]>,
  cast?: Cast,
) {
  const phone = await newPhone(options);
  const faults = [];
  for (const scene of scenes(await household(phone, cast))) {
    await visit(phone, scene);
    const folder = process.env.MALLETTE_SHOTS;
    if (folder) await phone.shot(`${folder}/${Object.values(options).join("-")}/${scene.name}.png`);
    faults.push(...(await inspect(phone, scene)).map((fault) => `${scene.name}: ${fault}`));
  }
  return faults;
}

/** One pixel too many is enough for a change of focus to shift the whole app. */
const outgrowsWindow = (phone: Phone) =>
  phone.page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight;
  });

async function misfits(phone: Phone, scene: Scene) {
  const faults = await illegible(phone);
  if (scene.isBoard && (await phone.scrolls())) faults.push("the board scrolls");
  if (await outgrowsWindow(phone)) faults.push("the page is larger than the window");
  return faults;
}

test.each<PhoneOptions>([
  { size: "small", theme: "light", language: "fr" },
  { size: "landscape", theme: "dark", language: "en" },
])("every screen fits and passes axe: $size, $theme, $language", TOUR, async (options) => {
  const inspect = async (phone: Phone, scene: Scene) => [
    ...(await misfits(phone, scene)),
    ...(await phone.accessFaults()),
  ];
  expect(await tour(options, inspect)).toEqual([]);
});

test("every screen can be read and used with text at 200%, on the smallest", TOUR, async () => {
  expect(await tour({ size: "small", textScale: 2 }, illegible, LONG)).toEqual([]);
});
