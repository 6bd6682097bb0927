import { expect, test } from "vitest";
import { catalogues, count, dayAndMonth, duration, percent } from "./language";
import { chosenLanguage } from "./preferences.svelte";

/** The same tree with each text replaced by its type. */
function shape(texts: unknown): unknown {
  if (typeof texts !== "object" || texts === null) return typeof texts;
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, shape(text)]));
}

test("no text is missing from either language", () => {
  const files = import.meta.glob(["../**/*[tT]exts.ts", "../**/texts/*.ts"], { eager: true });
  expect(Object.keys(files).length).toBeGreaterThan(0);
  expect(catalogues.length).toBeGreaterThan(0);
  for (const { fr, en } of catalogues) expect(shape(en)).toEqual(shape(fr));
});

test("plurals and numbers follow the language", () => {
  const samples = () => [
    count(0, "point", "points"),
    count(1200.5, "point", "points"),
    percent(0.5),
  ];
  chosenLanguage.value = "fr";
  expect(samples()).toEqual(["0 point", "1\u202f200,5 points", expect.stringMatching(/^50\s%$/)]);
  chosenLanguage.value = "en";
  expect(samples()).toEqual(["0 points", "1,200.5 points", "50%"]);
});

test("only the first of a French month is an ordinal", () => {
  const days = () => ["2027-01-01", "2027-01-21"].map((day) => dayAndMonth(day));
  chosenLanguage.value = "fr";
  expect(days()).toEqual(["1er janvier", "21 janvier"]);
  chosenLanguage.value = "en";
  expect(days()).toEqual(["January 1", "January 21"]);
});

test("a duration shows hours only when it has some", () => {
  expect([0, 252.9, 3852].map(duration)).toEqual(["0:00", "4:12", "1:04:12"]);
});
