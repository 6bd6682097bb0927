import { describe, expect, test } from "vitest";
import { SIZES } from "../harness";
import { indexOf, Table } from "./table";

describe.each(["usual", "small"] as const)("on the %s screen", (size) => {
  test("a turn by tap, drag and blank is played once, and the curtain hides the racks", async () => {
    const table = await Table.deal({ size, bag: "DEPTAS? WXYZKQJ LNRUO" });
    const { phone } = table;
    await table.tile("D").tap();
    await table.square("H4").tap();
    await table.dragTo("E", "H5");
    await table.dragTo("P", "H6");
    await table.dragTo("?", "H7");
    await phone.tap(/^I$/);
    await table.dragTo("T", "H8");
    await phone.sees("(2×2+1+3+0+1)×2 = 18");
    expect(await table.square("H7").getAttribute("aria-label")).toContain("I, joker");
    expect(await phone.scrolls()).toBe(false);

    const button = await phone.centre(phone.button("Jouer · 18"));
    await phone.page.touchscreen.tap(button.x, button.y);
    await phone.page.touchscreen.tap(button.x, button.y);
    await phone.sees("Passer à Bilal");
    expect((await table.saved()).revision).toBe(1);
    expect(await table.rack()).toBe("ASLNORU");

    await phone.tap("Passer à Bilal");
    await phone.page.touchscreen.tap(button.x, button.y);
    await phone.sees("Passez l’appareil à Bilal");
    expect((await table.saved()).phase.kind).toBe("curtain");
    expect(await phone.page.locator("[data-letter]").count()).toBe(5);
    expect(JSON.stringify(phone.traffic)).not.toMatch(/"JKQWXYZ"|"tile":"W"/);
    expect(await phone.scrolls()).toBe(false);

    await phone.tap("Je suis Bilal");
    await expect.poll(() => table.rack()).toBe("JKQWXYZ");
  });
});

test("a dragged tile floats above the finger, and a taken square sends it to the nearest", async () => {
  const table = await Table.deal();
  const { phone } = table;
  await table.dragTo("D", "H8", { lift: false });
  const target = phone.page.locator("[data-target]");
  await expect.poll(() => target.getAttribute("data-target")).toBe(String(indexOf("H8")));
  const floating = (await phone.page.locator(".floating").boundingBox())!;
  expect(floating.y + floating.height).toBeLessThan((await table.under("H8")).y);
  await phone.touch("touchEnd");

  const { x, y } = await table.under("H8");
  await phone.drag(await phone.centre(table.tile("E")), { x: x + 5, y });
  await expect.poll(() => table.laid()).toEqual(["H8 D", "H9 E"]);
});

test("a laid tile can be moved or taken back, by drag or by taps", async () => {
  const table = await Table.deal();
  const { phone } = table;
  await table.spell("H8", "DES");
  await phone.drag(await phone.centre(table.square("H8")), await table.under("G3"));
  await table.square("H9").tap();
  await table.square("K9").tap();
  await expect.poll(() => table.laid()).toEqual(["G3 D", "H10 S", "K9 E"]);
  await phone.sees("Posez vos lettres sur une seule ligne ou colonne.");

  await table.square("K9").tap();
  await table.square("K9").tap();
  await phone.drag(await phone.centre(table.square("H10")), await phone.centre(table.tile("A")));
  await expect.poll(() => table.rack()).toBe("SA.EIPT");
  await phone.tap(/^Rappeler$/);
  await expect.poll(() => table.rack()).toBe("SADEIPT");
});

test("a cancelled touch or a second finger puts the tile back", async () => {
  const table = await Table.deal();
  const { phone } = table;
  await table.dragTo("D", "H8", { lift: false });
  await phone.touch("touchCancel");
  await table.dragTo("E", "H8", { lift: false });
  await phone.touch("touchStart", await table.under("H8"), { x: 40, y: 70 });
  await phone.touch("touchEnd");
  await table.dragTo("P", "H8");
  await expect.poll(() => table.laid()).toEqual(["H8 P"]);
  expect(await phone.page.locator(".floating").count()).toBe(0);
});

test("the board zooms on the first tile, by double tap and by pinch, and pans", async () => {
  const table = await Table.deal({ zooms: true });
  const { phone } = table;
  const whole = await table.squareWidth();
  await table.dragTo("D", "H8");
  await expect.poll(() => table.squareWidth()).toBeGreaterThan(whole * 1.5);
  await table.dragTo("E", "H9");
  await expect.poll(() => table.laid()).toEqual(["H8 D", "H9 E"]);

  const before = await phone.centre(table.square("F8"));
  await phone.drag(before, { x: before.x + 60, y: before.y });
  expect((await phone.centre(table.square("F8"))).x).toBeCloseTo(before.x + 60, 0);

  const { x, y } = await phone.centre(table.square("F7"));
  await Promise.all(
    [1, 2].flatMap(() => [phone.touch("touchStart", { x, y }), phone.touch("touchEnd")]),
  );
  await expect.poll(() => table.squareWidth()).toBeCloseTo(whole, 0);

  await phone.touch("touchStart", { x: x - 30, y }, { x: x + 30, y });
  await phone.touch("touchMove", { x: x - 60, y }, { x: x + 60, y });
  await phone.touch("touchEnd");
  await expect.poll(() => table.squareWidth()).toBeCloseTo(whole * 2, 0);
  expect(await table.laid()).toEqual(["H8 D", "H9 E"]);

  // Held at the edge, a tile pans the board as far as the last column.
  const edge = { x: SIZES.usual.width - 8, y: (await table.under("G8")).y };
  await phone.drag(await phone.centre(table.tile("S")), edge, { lift: false });
  const target = () => phone.page.locator("[data-target]").getAttribute("data-target");
  await expect.poll(target).toBe(String(indexOf("G15")));
});

test("the rack's order and the tiles being laid survive a rotation and a kill", async () => {
  const table = await Table.deal();
  const { phone } = table;
  await phone.tap("Mélanger");
  await expect.poll(() => table.rack()).not.toBe("ADEIPST");
  await table.spell("H7", "DE");
  await phone.page.setViewportSize(SIZES.landscape);
  await phone.sees("Jouer · 6");
  expect(await phone.scrolls()).toBe(false);

  // In landscape there is no room for a finger below the last row.
  const corner = await phone.centre(table.square("O15"));
  await phone.drag(await phone.centre(table.tile("S")), corner);
  const laid = ["H7 D", "H8 E", "O15 S"];
  await expect.poll(() => table.laid()).toEqual(laid);
  const rack = await table.rack();
  await expect.poll(async () => JSON.stringify((await table.saved()).draft)).toContain(":224");

  await phone.killAndRelaunch();
  await phone.tap("Reprendre");
  await phone.tap("Je suis Anna");
  await expect.poll(() => table.laid()).toEqual(laid);
  expect(await table.rack()).toBe(rack);
});

test("Back closes the blank's sheet and loses nothing; leaving the app drops the curtain", async () => {
  const table = await Table.deal({ bag: "DEPTAS?" });
  const { phone } = table;
  await table.spell("H8", "D?");
  await phone.sees("Lettre du joker");
  await phone.page.goBack();
  await expect.poll(() => table.rack()).toBe("A.EPST?");
  await phone.setHidden(true);
  await phone.sees("Passez l’appareil à Anna");
  expect(await phone.page.locator("[data-letter]").count()).toBe(0);
});

test("on a desktop one clicks a square and types, through the letters of the board", async () => {
  const table = await Table.deal({ size: "desktop", curtain: false, bag: "DEPITAS PEDOUR?" });
  const { phone } = table;
  const { keyboard } = phone.page;
  await table.square("H4").click();
  await keyboard.type("depis");
  await keyboard.press("Backspace");
  await keyboard.type("t\n");
  await phone.sees("Anna a joué DEPIT pour 20 points");

  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "Space"]) await keyboard.press(key);
  await keyboard.type("pieds");
  await expect.poll(() => table.laid()).toEqual(["G7 P", "I7 E", "J7 D", "K7 S"]);
  expect(await table.square("K7").getAttribute("aria-label")).toContain("joker");
  expect(await phone.accessFaults()).toEqual([]);
  await keyboard.press("Escape");
  await expect.poll(() => table.laid()).toEqual([]);
});
