import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../phone/harness/api";

const LISTING = join(ROOT, "fastlane/metadata/android");
const MAX_CHARACTERS = { title: 30, short_description: 80, full_description: 4000 };

test.each(["fr-FR", "en-US"])(
  "the %s listing fits the stores' limits, and has pictures",
  (locale) => {
    for (const [name, most] of Object.entries(MAX_CHARACTERS)) {
      const { length } = readFileSync(join(LISTING, locale, `${name}.txt`), "utf8").trim();
      expect(length, name).toBeGreaterThan(0);
      expect(length, name).toBeLessThanOrEqual(most);
    }
    expect(readdirSync(join(LISTING, locale, "images/phoneScreenshots")).length).toBeGreaterThan(3);
  },
);

test("its icon is 512 pixels wide", () => {
  expect(readFileSync(join(LISTING, "en-US/images/icon.png")).readUInt32BE(16)).toBe(512);
});
