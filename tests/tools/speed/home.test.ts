import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { newPhone } from "../../phone/harness";
import { ROOT } from "../../phone/harness/api";
import { household } from "../../phone/tour/household";
import { print, slowDown, WATCH_HOME } from "./timing";

test("home", async () => {
  const phone = await newPhone({ motion: true });
  await household(phone);
  await phone.page.addInitScript(WATCH_HOME);
  await slowDown(phone);
  await phone.open();
  const times: number[] = [];
  for (let run = 0; run < 20; run++) {
    await phone.page.reload();
    await phone.page.waitForTimeout(1000);
    times.push(await phone.page.evaluate("window.usableAt"));
  }
  print("Home usable after page load", times);

  const scripts = await phone.page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => new URL(name).pathname)
      .filter((path) => path.endsWith(".js")),
  );
  const sizes = scripts.map((path) => gzipSync(readFileSync(join(ROOT, "ui/dist", path))).length);
  console.log(
    `Script before home: ${(sizes.reduce((a, b) => a + b) / 1000).toFixed(1)} KB gzipped`,
  );
});
