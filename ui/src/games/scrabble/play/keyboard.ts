/** Playing with the keys alone. */
import type { Direction, Square } from "$generated/scrabble";
import { isGameKey } from "$lib/keys";
import { notify } from "$lib/notices.svelte";
import { CENTRE, step } from "../board/grid";
import { texts } from "../texts";
import { BLANK } from "./draft";
import type { Hand } from "./hand.svelte";
import type { Lens } from "./lens.svelte";

const ARROWS: Record<string, [Direction, number]> = {
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
};

interface Commands {
  play: () => void;
  define: (square: Square) => void;
}

/** The letters of a key, without case, accent or ligature. */
export function lettersOf({ key }: KeyboardEvent): string[] {
  const spelt = key.toUpperCase().replace("Œ", "OE").replace("Æ", "AE").normalize("NFD");
  return key.length === 1 ? (spelt.match(/[A-Z]/g) ?? []) : [];
}

export function onKey(event: KeyboardEvent, hand: Hand, lens: Lens, commands: Commands): void {
  if (!isGameKey(event)) return;
  const cursor = hand.cursor ?? { square: CENTRE, direction: "across" };
  const [arrow, letters] = [ARROWS[event.key], lettersOf(event)];
  if (arrow) {
    const square = hand.cursor && step(cursor.square, ...arrow);
    hand.cursor = { ...cursor, square: square ?? cursor.square };
  } else if (letters.length > 0 && hand.canLay) {
    hand.cursor = cursor;
    const missing = letters.find((letter) => !hand.type(letter));
    if (missing) notify(texts.cannotType(missing));
  } else if (event.key === BLANK && hand.canLay) {
    const blank = hand.slots.find((slot) => slot.tile === BLANK && slot.square === null);
    [hand.cursor, hand.picked] = [cursor, null];
    if (blank) hand.tapSlot(blank);
  } else if (event.key === " ") {
    hand.cursor = { ...cursor, direction: cursor.direction === "across" ? "down" : "across" };
  } else if (event.key === "Backspace" || event.key === "Delete") {
    hand.erase();
  } else if (event.key === "Escape" && hand.canLay) {
    hand.recall();
  } else if (event.key === "Enter" && !event.repeat) {
    if (hand.pickedSlot) hand.tapSquare(cursor.square);
    else if (hand.laid.length > 0) commands.play();
    else if (hand.cursor) commands.define(cursor.square);
  } else return;
  event.preventDefault();
  if (!hand.cursor) return;
  lens.follow(hand.cursor.square, 1);
  lens.element?.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
}
