import { expect, test } from "vitest";
import { keepUnchanged } from "./unchanged";

test("only the parts that changed are new", () => {
  const before = { cells: [{ digit: 1 }, { digit: null }], seats: ["Anna"] };
  const now = keepUnchanged(before, { cells: [{ digit: 1 }, { digit: 5 }], seats: ["Anna"] });
  expect(now).toEqual({ cells: [{ digit: 1 }, { digit: 5 }], seats: ["Anna"] });
  expect(now.seats).toBe(before.seats);
  expect(now.cells[0]).toBe(before.cells[0]);
  expect(now.cells).not.toBe(before.cells);
});

test.each([
  [[1, 2], [1]],
  [[1], [1, 2]],
  [{ a: 1 }, { b: 1 }],
  [{ a: [] }, { a: {} }],
  [{ a: null }, { a: {} }],
  [{ a: {} }, { a: null }],
])("%j gives way to %j", (before, now) => {
  expect(keepUnchanged(before, structuredClone(now))).toStrictEqual(now);
});
