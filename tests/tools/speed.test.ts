/** `make bench`: the UI's speed with Chromium's CPU slowed four times, and the cores' footprint. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { newPhone, type Phone } from "../phone/harness";
import { ROOT } from "../phone/harness/api";
import { household, played, SOLUTION } from "../phone/tour/household";

const slowDown = (phone: Phone) => phone.cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });

function print(name: string, millis: number[]) {
  const sorted = millis.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${sorted.length}`);
}

test("home", async () => {
  const phone = await newPhone({ motion: true });
  await household(phone);
  await phone.page.addInitScript(`new MutationObserver((_, observer) => {
    if (!document.querySelector("main button")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.usableAt = performance.now())));
  }).observe(document, { childList: true, subtree: true });`);
  await slowDown(phone);
  await phone.open();
  const times: number[] = [];
  for (let run = 0; run < 10; run++) {
    await phone.page.reload();
    await phone.page.waitForTimeout(1500);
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

/** From the finger lifting on the last target to the frame drawn after `selector` changes its label. */
async function timeTap(phone: Phone, target: string, changes: string): Promise<number> {
  const point = await phone.centre(phone.page.locator(target).first());
  await phone.page.evaluate((selector) => {
    const label = () => {
      const element = document.querySelector(selector);
      return element?.ariaLabel ?? element?.textContent;
    };
    const before = label();
    let lifted = 0;
    addEventListener("pointerup", (event) => (lifted = event.timeStamp), {
      capture: true,
      once: true,
    });
    const took = new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (label() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - lifted)));
      }).observe(document.body, {
        attributeFilter: ["aria-label"],
        characterData: true,
        childList: true,
        subtree: true,
      });
    });
    Object.assign(window, { took });
  }, changes);
  await phone.touch("touchStart", point);
  await phone.touch("touchEnd");
  const took: number = await phone.page.evaluate("window.took");
  await phone.page.waitForTimeout(400);
  return took;
}

test("a tap, with its commit", async () => {
  const phone = await newPhone({
    motion: true,
  });
  const { sudoku, chess } = await household(phone);

  await phone.open(`play/${sudoku.going}`);
  await phone.tap("Reprendre");
  await phone.page.locator("[aria-label=Chiffres]").waitFor();
  await slowDown(phone);
  const times = [];
  for (const cell of [27, 36, 45, 54, 63, 72].flatMap((start) =>
    [1, 2, 3, 4, 5, 6, 7].map((step) => start + step),
  )) {
    const target = `[data-cell="${cell}"]`;
    if (!(await phone.page.locator(target).textContent())?.includes("vide")) continue;
    await phone.page.locator(target).tap();
    await phone.page.waitForTimeout(300);
    times.push(
      await timeTap(phone, `[aria-label=Chiffres] button:nth-of-type(${SOLUTION[cell]})`, target),
    );
  }
  print("Sudoku digit", times);

  await phone.open(`play/${chess.going}`);
  await slowDown(phone);
  const moves = [];
  for (const move of "c3b5 c6b5 c4b5 b8d7 e1c1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8".split(
    " ",
  )) {
    const [from, to] = [move.slice(0, 2), move.slice(2)].map((name) => `[data-square="${name}"]`);
    await phone.page.locator(from!).tap();
    await phone.page.waitForTimeout(300);
    moves.push(await timeTap(phone, to!, from!));
  }
  print("Chess move", moves);
});

test("dragging a tile over a full board", async () => {
  const phone = await newPhone({ motion: true });
  const { plays } = await household(phone);
  await phone.open(`play/${await played(phone, { game: "scrabble" }, plays.slice(0, -2))}`);
  await phone.tap("Je suis");
  const from = await phone.centre(phone.page.locator("[aria-label=Chevalet] button").first());
  await slowDown(phone);
  await phone.drag(from, { x: 180, y: 340 }, { lift: false });
  await phone.page.evaluate(`window.frameTimes = [];
    requestAnimationFrame(function count(now) { frameTimes.push(now); requestAnimationFrame(count); });`);
  for (let step = 0; step < 240; step++) {
    await phone.touch("touchMove", {
      x: 180 + 130 * Math.sin(step / 15),
      y: 340 + 120 * Math.sin(step / 22),
    });
  }
  const frames: number[] = await phone.page.evaluate("frameTimes");
  print(
    "Frame while dragging",
    frames.slice(1).map((time, index) => time - frames[index]!),
  );
  console.log(
    `Dragging: ${((1000 * (frames.length - 1)) / (frames.at(-1)! - frames[0]!)).toFixed(1)} frames a second`,
  );
});

test("memory over 100 games, and CPU when idle", async () => {
  const phone = await newPhone();
  const read = (file: string) => readFileSync(`/proc/${phone.api.pid}/${file}`, "utf8");
  const megabytes = (key: string) =>
    (Number(read("status").match(`${key}:\\s+(\\d+)`)![1]) / 1024).toFixed(1);
  const games = [
    ["scrabble", 5],
    ["motus", 3],
    ["morpion", 2],
    ["chess", 2],
  ] as const;
  for (let count = 1; count <= 100; count++) {
    const [game, bot] = games[count % games.length]!;
    const options = game === "motus" ? { grids: 2, seconds: 0 } : {};
    let table = await phone.call("new_game", { game, seats: [{ bot }, { bot }], options });
    while (table.phase.kind === "bot" && table.revision < 60)
      table = await phone.call("think", { id: table.id });
    if (count % 20 === 0) console.log(`After ${count} games: ${megabytes("VmRSS")} MB resident`);
  }
  const { id } = await phone.call("new_game", { game: "chess", seats: [{ bot: 8 }, { bot: 8 }] });
  for (let move = 0; move < 12; move++) await phone.call("think", { id });
  console.log(`Peak, with the strongest chess bot: ${megabytes("VmHWM")} MB`);

  const ticks = () =>
    read("stat")
      .split(" ")
      .slice(13, 15)
      .reduce((sum, field) => sum + Number(field), 0);
  await phone.open();
  const before = ticks();
  await phone.page.waitForTimeout(5000);
  console.log(`CPU in five idle seconds: ${(ticks() - before) * 10} ms`);
});
