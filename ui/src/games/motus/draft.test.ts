import { expect, test } from "vitest";
import { afterKey, completed, isStray, skipsFirst } from "./draft";

const known = (pattern: string) => [...pattern].map((letter) => (letter === "." ? null : letter));
function typed(pattern: string, keys: Iterable<string>) {
  const hasSkipped = skipsFirst([...keys][0] ?? "", known(pattern));
  return [...keys].reduce((draft, key) => afterKey(draft, key, known(pattern), hasSkipped), "");
}

test("a whole word with another first letter is shown as typed, and erasing undoes that", () => {
  expect(typed("C.....", "maison")).toBe("MAISON");
  expect(isStray("MAISON", known("C....."))).toBe(true);
  expect(typed("C.....", [..."artonn", "Backspace"])).toBe("CARTON");
});

test("the given letter may be typed or not, and is never doubled", () => {
  expect(typed("C.....", "carton")).toBe("CARTON");
  expect(typed("C.....", "arton")).toBe("CARTON");
  expect(typed("C.....", ["c", "a", "Backspace", "c", "h"])).toBe("CH");
});

test("a word that starts with a double letter can still be typed", () => {
  expect(typed("L....", "llama")).toBe("LLAMA");
});

test("accents and ligatures fold, and a dead key types nothing", () => {
  expect(typed("F....", ["Dead", "ê", "t", "É", "Shift", "e"])).toBe("FETEE");
  expect(typed("O.....", "œuvre")).toBe("OEUVRE");
});

test("found letters can be kept or typed over, and the row never overflows", () => {
  expect(typed("CA...N", " rtonnn")).toBe("CARTON");
  expect(typed("CA...N", "hemin")).toBe("CHEMIN");
  expect(completed("CAR", known("C..TON"))).toBe("CARTON");
  expect(completed("CA", known("C..TON"))).toBe("CA");
});
