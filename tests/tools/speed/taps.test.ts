import { afterAll, describe, test } from "vitest";
import { newPhone } from "../../phone/harness";
import type { Screen } from "../../phone/harness/screen";
import { GRID, OPERA, played, scrabblePlays, SOLUTION } from "../../phone/tour/household";
import { installedPhone } from "../../web/browser";
import { print, slowDown } from "./timing";

/** Longer than any animation of the last tap. */
const REST_MS = 400;

const PEER = "A page with nothing but a button";

const taps = new Map<string, number[]>();

afterAll(() => {
  taps.forEach((times, name) => print(name, times, taps.get(PEER)));
});

/** Times a tap on `target`, from the finger to the frame that shows a change in `changes`. */
async function timeTap(phone: Screen, name: string, target: string, changes: string) {
  const point = await phone.centre(phone.page.locator(target).first());
  await phone.page.evaluate((selector) => {
    const look = () => document.querySelector(selector)?.outerHTML;
    const before = look();
    let touched = 0;
    for (const type of ["pointerdown", "pointerup"])
      addEventListener(type, (event) => (touched = event.timeStamp), { capture: true, once: true });
    const took = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${selector} did not change`)), 5000);
      new MutationObserver((_, observer) => {
        if (look() === before) return;
        observer.disconnect();
        const [from, { port1, port2 }] = [touched, new MessageChannel()];
        port1.onmessage = () => resolve(performance.now() - from);
        requestAnimationFrame(() => port2.postMessage(null));
      }).observe(document.body, {
        attributes: true,
        characterData: true,
        childList: true,
        subtree: true,
      });
    });
    Object.assign(window, { took });
  }, changes);
  await phone.touch("touchStart", point);
  // A finger stays down about this long.
  await phone.page.waitForTimeout(60);
  await phone.touch("touchEnd");
  await phone.page.waitForTimeout(REST_MS);
  taps.set(name, [...(taps.get(name) ?? []), await phone.page.evaluate<number>("window.took")]);
}

async function slowTable(front: string, deal: object, actions: object[] = []) {
  const phone = await (front === "Web" ? installedPhone : newPhone)({ motion: true });
  await phone.open(`play/${await played(phone, deal, actions)}`);
  await phone.page.waitForTimeout(1000);
  if (await phone.button("Reprendre").isVisible()) await phone.tap("Reprendre");
  await slowDown(phone);
  await phone.page.waitForTimeout(1000);
  return phone;
}

test("the peer", async () => {
  const phone = await newPhone({ motion: true });
  await phone.page.setContent(`<meta name="viewport" content="width=device-width">
    <button onclick="this.textContent++" style="padding: 2em">0</button>`);
  await slowDown(phone);
  for (let tap = 0; tap < 30; tap++) await timeTap(phone, PEER, "button", "button");
});

const SOLO = { seats: [{ name: "Anna" }] };

describe.each(["Native", "Web"])("%s", (front) => {
  test("Sudoku", async () => {
    const phone = await slowTable(front, { game: "sudoku", ...SOLO, options: { grid: GRID } });
    const empty = [...GRID].flatMap((given, cell) => (given === "." ? [cell] : []));
    for (const cell of empty.slice(0, 40)) {
      const target = `[data-cell="${cell}"]`;
      const key = `[aria-label=Chiffres] button:nth-of-type(${SOLUTION[cell]})`;
      await timeTap(
        phone,
        `${front}: Sudoku, picking a cell`,
        target,
        `${target}[aria-selected=true]`,
      );
      await timeTap(phone, `${front}: Sudoku, a digit and its commit`, key, `${target} .digit`);
    }
  });

  test("chess", async () => {
    const phone = await slowTable(front, { game: "chess" });
    for (const move of OPERA.split(" ").slice(0, -1)) {
      const [from, to] = move.match(/../g)!.map((name) => `[data-square="${name}"]`);
      await timeTap(
        phone,
        `${front}: Chess, picking a piece`,
        from!,
        `${from}[aria-selected=true]`,
      );
      await timeTap(
        phone,
        `${front}: Chess, a move and its commit`,
        to!,
        "ol li:last-child button",
      );
    }
  });

  test("morpion", async () => {
    const phone = await slowTable(front, { game: "morpion", options: { size: 5, align: 5 } });
    for (let step = 0; step < 20; step++) {
      const cell = `.cells button:nth-of-type(${1 + step})`;
      await timeTap(phone, `${front}: Morpion, a mark and its commit`, cell, `${cell} svg`);
    }
  });

  test("Motus", async () => {
    const phone = await slowTable(front, {
      game: "motus",
      ...SOLO,
      options: { answers: ["CHATEAU"] },
    });
    for (const word of ["CARTONS", "CULTIVE", "CHAPEAU", "CHANTER", "COLLINE"]) {
      for (const letter of word.slice(1)) {
        const key = `.keyboard button[aria-label^="${letter}"]:not(.wide)`;
        await timeTap(phone, `${front}: Motus, a letter`, key, "li[aria-current=true]");
      }
      await timeTap(
        phone,
        `${front}: Motus, a try and its commit`,
        ".keyboard .enter",
        "ol .revealing",
      );
      await phone.page.waitForTimeout(2500);
    }
  });

  test("Scrabble", async () => {
    const plays = await scrabblePlays(await newPhone(), 1);
    const phone = await slowTable(front, { game: "scrabble", curtain: false }, plays.slice(0, 8));
    await phone.tap("Menu");
    await phone.page.getByRole("switch", { name: /Zoom/ }).tap();
    await phone.page.goBack();
    await phone.page.waitForTimeout(1000);
    for (const { tiles } of plays.slice(8, 20)) {
      for (const { square, face } of tiles) {
        const isBlank = face !== face.toUpperCase();
        const tile = `[aria-label=Chevalet] [aria-label^="${isBlank ? "joker" : `${face}, `}"]`;
        const cell = `main [data-square="${square}"]`;
        await timeTap(
          phone,
          `${front}: Scrabble, picking a tile`,
          tile,
          "[aria-label=Chevalet] .isPicked",
        );
        await timeTap(
          phone,
          `${front}: Scrabble, laying it`,
          cell,
          isBlank ? "dialog" : `${cell} .tile`,
        );
        if (!isBlank) continue;
        await phone.tap(new RegExp(`^${face.toUpperCase()}$`));
        await phone.page.waitForTimeout(1000);
      }
      await timeTap(
        phone,
        `${front}: Scrabble, a word and its commit`,
        ".tools .main button",
        ".grid .isNew",
      );
      await phone.page.waitForTimeout(1000);
    }
  });
});
