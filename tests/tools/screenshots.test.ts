/** `make screenshots`: the pictures of the README, from the built UI on the real cores. */
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { newPhone } from "../phone/harness";
import { ROOT } from "../phone/harness/api";
import { household } from "../phone/tour/household";
import { scenes, visit } from "../phone/tour/scenes";

const STRIPS = {
  light: ["home", "scrabble", "motus", "sudoku", "chess"],
  dark: ["scrabble-curtain", "scrabble-turn", "chess-moves", "sitting", "stats"],
};

test.each(["light", "dark"] as const)("the %s strip", async (theme) => {
  const phone = await newPhone({ theme, scale: 1.25 });
  const all = scenes(await household(phone));
  const shots = [];
  for (const name of STRIPS[theme]) {
    await visit(
      phone,
      all.find((scene) => scene.name === name)!,
    );
    shots.push(join(phone.dataDir, `${name}.png`));
    await phone.shot(shots.at(-1)!);
  }
  const folder = join(ROOT, "docs/screenshots");
  mkdirSync(folder, { recursive: true });
  const layout = [
    "-tile",
    "x1",
    "-geometry",
    "+10+0",
    "-background",
    "none",
    "-depth",
    "8",
    "-strip",
  ];
  execFileSync("montage", [...shots, ...layout, join(folder, `${theme}.png`)]);
});

test.each([
  ["fr", "fr-FR"],
  ["en", "en-US"],
] as const)("the store listing in %s", async (language, locale) => {
  const phone = await newPhone({ language, scale: 2 });
  const all = scenes(await household(phone));
  const folder = join(ROOT, "fastlane/metadata/android", locale, "images/phoneScreenshots");
  mkdirSync(folder, { recursive: true });
  for (const [index, name] of STRIPS.light.entries()) {
    await visit(
      phone,
      all.find((scene) => scene.name === name)!,
    );
    const path = join(folder, `${index + 1}.png`);
    await phone.shot(path);
    execFileSync("mogrify", ["-strip", "-colors", "255", `PNG8:${path}`]);
  }
});
