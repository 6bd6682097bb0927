/** The word being typed. It is empty or starts with the given letter, unless it is a stray. */
import type { GridView } from "$generated/motus";

type Known = GridView["known"];

/** Keys that keep a letter already found. */
const KEEP = [" ", ".", "ArrowRight"];
const ERASE = ["Backspace", "Delete", "ArrowLeft"];

/** The letters that a key types: "é" is E and "œ" OE. A dead key types none. */
function lettersOf(key: string): string {
  const plain = key.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
  return plain === "Œ" ? "OE" : plain === "Æ" ? "AE" : /^[A-Z]$/.test(plain) ? plain : "";
}

export const isEditingKey = (key: string): boolean =>
  KEEP.includes(key) || ERASE.includes(key) || lettersOf(key) !== "";

/** A whole word that starts with another letter. It is shown, and never sent. */
export const isStray = (draft: string, known: Known): boolean =>
  draft !== "" && !draft.startsWith(known[0] ?? "");

/** Whether that key, as a word's first, leaves the given letter to be put before it. */
export const skipsFirst = (key: string, known: Known): boolean => isStray(lettersOf(key), known);

/** `hasSkipped` says that the player did not type the given letter. */
export function afterKey(draft: string, key: string, known: Known, hasSkipped = false): string {
  const first = known[0] ?? "";
  if (isStray(draft, known)) return ERASE.includes(key) ? first + draft.slice(0, -1) : draft;
  if (ERASE.includes(key)) return draft.length > 2 ? draft.slice(0, -1) : "";
  if (KEEP.includes(key)) {
    const found = known[Math.max(1, draft.length)];
    return found ? (draft || first) + found : draft;
  }
  const letters = lettersOf(key);
  const start = draft || (letters === "" || letters.startsWith(first) ? "" : first);
  const typed = (start + letters).slice(1);
  // One letter too many: they were typing a whole word of their own.
  if (hasSkipped && typed.length >= known.length) return typed.slice(0, known.length);
  return (start + letters).slice(0, known.length);
}

/** The draft, with the end of the word if all of that is already found. */
export function completed(draft: string, known: Known): string {
  const rest = known.slice(draft.length);
  return rest.includes(null) ? draft : draft + rest.join("");
}
