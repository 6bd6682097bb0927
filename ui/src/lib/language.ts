/** The interface's language, and texts, numbers and dates that follow it. */
import { chosenLanguage } from "./preferences.svelte";

export type Language = "fr" | "en";

export function language(): Language {
  if (chosenLanguage.value !== "system") return chosenLanguage.value;
  return globalThis.navigator?.language.startsWith("en") ? "en" : "fr";
}

/** Both sides of every catalogue loaded so far, for the test that compares them. */
export const catalogues: Record<Language, object>[] = [];

/** French sets a space beside some marks; a line must not break there. */
function unbreakable(text: unknown): unknown {
  if (typeof text === "string") return text.replace(/ (?=[:;!?»%])|(?<=«) /g, "\u00a0");
  if (typeof text === "function") return (...values: unknown[]) => unbreakable(text(...values));
  if (Array.isArray(text)) return text.map(unbreakable);
  if (typeof text !== "object" || text === null) return text;
  return Object.fromEntries(Object.entries(text).map(([key, part]) => [key, unbreakable(part)]));
}

/** Texts that follow the language wherever they are read. English must match the French shape. */
export function catalogue<T extends object>(texts: { fr: T; en: NoInfer<T> }): Readonly<T> {
  catalogues.push(texts);
  const shown = { fr: unbreakable(texts.fr) as T, en: texts.en };
  return new Proxy(texts.fr, { get: (_, key) => Reflect.get(shown[language()], key) });
}

function perLanguage<T>(make: (language: Language) => T): () => T {
  const made: Partial<Record<Language, T>> = {};
  return () => (made[language()] ??= make(language()));
}

const numbers = perLanguage((code) => new Intl.NumberFormat(code, { maximumFractionDigits: 1 }));
const percents = perLanguage((code) => new Intl.NumberFormat(code, { style: "percent" }));
const plurals = perLanguage((code) => new Intl.PluralRules(code));
const lists = perLanguage((code) => new Intl.ListFormat(code));
const dates = perLanguage((code) => new Intl.DateTimeFormat(code, { dateStyle: "medium" }));

/** Making a format takes several frames of a slow phone, so it is done ahead of the first move. */
export function prepareFormats(): void {
  for (const format of [numbers, plurals, lists]) format();
}

export const number = (value: number): string => numbers().format(value);

/** 0.5 is "50 %" in French and "50%" in English. */
export const percent = (share: number): string => percents().format(share);

export const list = (items: readonly string[]): string => lists().format(items);

export const date = (unixSeconds: number): string => dates().format(unixSeconds * 1000);

/** A day or a month in words. A day has no time zone, so it is read as universal time. */
export const spelt = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(language(), { ...options, timeZone: "UTC" });

/** "25 décembre" for "2026-12-25", and "1er janvier". */
export function dayAndMonth(day: string, weekday?: "long"): string {
  const text = spelt(day, { weekday, day: "numeric", month: "long" });
  return language() === "fr" ? text.replace(/\b1 /, "1er ") : text;
}

/** Keeps each number on the line of the word that it counts. */
export const tied = (text: string): string =>
  text.replace(/(?<=\d) (?=\p{L})|(?<=\p{L}) (?=\d)/gu, "\u00a0");

export const plural = (value: number, one: string, other: string): string =>
  plurals().select(value) === "one" ? one : other;

/** "1 point", "14 points". */
export const count = (value: number, one: string, other: string): string =>
  `${number(value)} ${plural(value, one, other)}`;

/** "4:12", or "1:04:12" from an hour. */
export function duration(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
