import { expect, test } from "vitest";
import { follower, spotOf, squareAt } from "./geometry";

test("a1 is at the bottom left for White and at the top right for Black", () => {
  expect([spotOf("a1", "white"), spotOf("a1", "black")]).toEqual([
    { x: 0, y: 7 },
    { x: 7, y: 0 },
  ]);
  expect(squareAt({ x: 7.9, y: 0.1 }, "black")).toBe("a1");
  expect(squareAt({ x: -0.1, y: 3 }, "white")).toBeUndefined();
});

test("in castling the king and its own rook slide, and the other rook stays", () => {
  const follow = follower();
  const before = follow("8/8/8/8/8/8/8/R3K2R w");
  const after = follow("8/8/8/8/8/8/8/R4RK1 b");
  expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
  expect(after.map(({ square }) => square)).toEqual(["a1", "g1", "f1"]);
});
