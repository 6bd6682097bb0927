import { expect, test } from "vitest";
import { fit, laid, layAll, moveTo, readDraft, shuffle, type Slots } from "./draft";

const EMPTY = Array.from({ length: 15 }, () => ".".repeat(15));
const withFirstRow = (row: string) => EMPTY.with(0, row.padEnd(15, "."));
const rack = (tiles: string) => fit([], tiles, EMPTY);
const order = (slots: Slots) => slots.map((slot) => slot.tile).join("");

test("after a play the tiles kept keep their order, even beside a twin that was played", () => {
  const before = layAll(rack("EZTEA"), [{ square: 0, face: "E" }]);
  expect(order(fit(before, "ABETZ", withFirstRow("E")))).toBe("ZTEAB");
});

test("a tile laid in advance goes back when an opponent takes its square", () => {
  const tiles = [
    { square: 0, face: "A" },
    { square: 1, face: "B" },
  ];
  const after = fit(layAll(rack("AB"), tiles), "AB", withFirstRow("X"));
  expect([order(after), laid(after)]).toEqual(["AB", [{ square: 1, face: "B" }]]);
});

test("a lower-case face takes the blank even if the rack holds its letter", () => {
  const slots = layAll(rack("E?"), [{ square: 3, face: "e" }]);
  expect(slots.map((slot) => slot.square)).toEqual([null, 3]);
});

test("a shuffle always shows another order, unless there is none", () => {
  for (let tries = 0; tries < 20; tries++) expect(order(shuffle(rack("AB")))).toBe("BA");
  expect(order(shuffle(rack("AAA")))).toBe("AAA");
});

test("a tile moves along the rack and the others close up", () => {
  expect(order(moveTo(rack("ABCD"), 0, 2))).toBe("BCAD");
});

test("a damaged draft reads as none", () => {
  const slot = { key: 0, tile: "A", square: null, letter: null };
  const damaged = [[null], [slot, slot], [{ ...slot, square: 225 }], [{ ...slot, letter: 3 }], "A"];
  for (const slots of damaged) expect(readDraft({ slots }).slots).toEqual([]);
  expect(readDraft({ slots: [slot] }).slots).toEqual([slot]);
});
