/** The rack in its owner's order, and the tiles being laid. Every function returns a new draft. */
import type { Board, Laid, Square } from "$generated/scrabble";
import { faceAt, isBlank, SIDE } from "../board/grid";

export const BLANK = "?";

/** A place on the rack. Its tile keeps the place while it lies on the board. */
export interface Slot {
  /** Stays with the tile wherever it goes. */
  key: number;
  tile: string;
  square: Square | null;
  /** What a blank on the board stands for. */
  letter: string | null;
}

export type Slots = readonly Slot[];

const onRack = (slot: Slot): Slot => ({ ...slot, square: null, letter: null });
const changed = (slots: Slots, key: number, change: (slot: Slot) => Slot) =>
  slots.map((slot) => (slot.key === key ? change(slot) : slot));

export const faceOf = (slot: Slot) => slot.letter?.toLowerCase() ?? slot.tile;
export const slotOn = (slots: Slots, square: Square) => slots.find((s) => s.square === square);

/** The tiles on the board, less a blank that has no letter yet. */
export function laid(slots: Slots): Laid[] {
  const tiles = slots.flatMap((slot) =>
    slot.square === null || faceOf(slot) === BLANK
      ? []
      : { square: slot.square, face: faceOf(slot) },
  );
  return tiles.sort((a, b) => a.square - b.square);
}

export const lay = (slots: Slots, key: number, square: Square) =>
  changed(slots, key, (slot) => ({ ...slot, square }));
export const name = (slots: Slots, key: number, letter: string) =>
  changed(slots, key, (slot) => ({ ...slot, letter }));
export const takeBack = (slots: Slots, key: number) => changed(slots, key, onRack);
export const recall = (slots: Slots) => slots.map(onRack);

export function moveTo(slots: Slots, key: number, index: number): Slots {
  const others = slots.filter((slot) => slot.key !== key);
  const moved = slots.filter((slot) => slot.key === key);
  return [...others.slice(0, index), ...moved, ...others.slice(index)];
}

/** Mixes the tiles that are on the rack, into an order that reads differently if there is one. */
export function shuffle(slots: Slots, random = Math.random): Slots {
  const loose = slots.filter((slot) => slot.square === null);
  const text = (order: Slots) => order.map((slot) => slot.tile).join("");
  if (new Set(loose.map((slot) => slot.tile)).size < 2) return slots;
  let mixed = loose;
  while (text(mixed) === text(loose)) {
    const ranked = loose.map((slot) => ({ slot, rank: random() }));
    mixed = ranked.sort((a, b) => a.rank - b.rank).map(({ slot }) => slot);
  }
  return [...mixed, ...slots.filter((slot) => slot.square !== null)];
}

/** Lays a face from the rack, on its own tile or, in lower case or for want of one, on a blank. */
export function layFace(slots: Slots, { square, face }: Laid): Slots | null {
  const loose = (tile: string) => slots.find((slot) => slot.square === null && slot.tile === tile);
  const slot = (isBlank(face) ? undefined : loose(face)) ?? loose(BLANK);
  if (!slot) return null;
  const letter = slot.tile === BLANK ? face.toUpperCase() : null;
  return changed(slots, slot.key, () => ({ ...slot, square, letter }));
}

export function layAll(slots: Slots, tiles: Laid[]): Slots {
  return tiles.reduce<Slots>((so, tile) => layFace(so, tile) ?? so, recall(slots));
}

/**
 * The draft for the rack and board that Rust now gives. Tiles that were kept keep their order and
 * new ones follow them; a laid tile goes back if another has taken its square.
 */
export function fit(slots: Slots, rack: string, board: Board): Slots {
  const left = rack.split("");
  const claim = (slot: Slot) => left.includes(slot.tile) && left.splice(left.indexOf(slot.tile), 1);
  const under = (slot: Slot) => (slot.square === null ? null : faceAt(board, slot.square));
  const kept = slots
    .filter((slot) => under(slot) !== faceOf(slot))
    .filter(claim)
    .map((slot) => (under(slot) || faceOf(slot) === BLANK ? onRack(slot) : slot));
  const firstKey = Math.max(-1, ...slots.map((slot) => slot.key)) + 1;
  const drawn = left.map((tile, n) => ({ key: firstKey + n, tile, square: null, letter: null }));
  return [...kept, ...drawn];
}

/** What is saved between two moves. */
export interface Draft {
  /** Names the turn in which the tiles were laid and the hint was taken. */
  turn: string;
  slots: Slots;
  hintStep: number;
}

/** A saved draft, or an empty one if it is not sound. */
export function readDraft(saved: unknown): Draft {
  const { turn, slots, hintStep } = (saved ?? {}) as Partial<Draft>;
  const isSquare = (square: number) =>
    Number.isInteger(square) && square >= 0 && square < SIDE ** 2;
  const isSound = (slot: Slot | null, index: number, all: Slots) =>
    Number.isInteger(slot?.key) &&
    all.findIndex((other) => other?.key === slot?.key) === index &&
    (slot?.square === null || isSquare(slot?.square ?? -1)) &&
    (slot?.letter === null || /^[A-Z]$/.test(String(slot?.letter)));
  const isWhole = Array.isArray(slots) && slots.every(isSound);
  return { turn: String(turn), slots: isWhole ? slots : [], hintStep: Number(hintStep) || 0 };
}
