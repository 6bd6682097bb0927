import type { Browser } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./browser";
import { Phone, type PhoneOptions } from "./phone";

export { Phone } from "./phone";
export { SIZES, type Point } from "./screen";

let browser: Promise<Browser> | undefined;

afterAll(async () => (await browser)?.close());

/** A phone for this test. The test fails if its page threw, or asked for anything outside the app. */
export async function newPhone(options: PhoneOptions = {}) {
  const phone = await Phone.start(await (browser ??= launchChromium()), options);
  onTestFinished(async ({ task }) => {
    const folder = process.env.MALLETTE_SHOTS;
    if (folder && task.result?.state === "fail")
      await phone.shot(`${folder}/failed/${task.name}.png`);
    await phone.close();
    expect(phone.faults).toEqual([]);
  });
  return phone;
}
