/** Playing with the keys alone. */
import type { Direction, Square } from "$generated/scrabble";
import { isGameKey } from "$lib/keys";
import { notify } from "$lib/notices.svelte";
import { CENTRE, step } from "../board/grid";
import { texts } from "../texts";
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

/** The letters of a key, without accents; in lower case, which means a blank, under Shift. */
function facesOf({ key, shiftKey }: KeyboardEvent): string[] {
  const spelt = key.toUpperCase().replace("Œ", "OE").replace("Æ", "AE").normalize("NFD");
  const letters = key.length === 1 ? (spelt.match(/[A-Z]/g) ?? []) : [];
  return letters.map((letter) => (shiftKey ? letter.toLowerCase() : letter));
}

export function onKey(event: KeyboardEvent, hand: Hand, lens: Lens, commands: Commands): void {
  if (!isGameKey(event)) return;
  const cursor = hand.cursor ?? { square: CENTRE, direction: "across" };
  const [arrow, faces] = [ARROWS[event.key], facesOf(event)];
  if (arrow) {
    const square = hand.cursor && step(cursor.square, ...arrow);
    hand.cursor = { ...cursor, square: square ?? cursor.square };
  } else if (faces.length > 0 && hand.canLay) {
    hand.cursor = cursor;
    // Someone who types in capitals holds no blank, and means the plain letter.
    const missing = faces.find((face) => !hand.type(face) && !hand.type(face.toUpperCase()));
    if (missing) notify(texts.cannotType(missing.toUpperCase()));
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
  lens.follow(hand.cursor.square);
  lens.element?.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
}
