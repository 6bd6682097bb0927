/** What the player holds and lays before playing it, whether by finger, mouse or key. */
import { untrack } from "svelte";
import type { Laid, Square, Types, View } from "$generated/scrabble";
import { feedback } from "$lib/feedback";
import type { Session } from "$lib/session.svelte";
import { centreOf, faceAt, firstFree, nearestFree, step } from "../board/grid";
import type { Cursor, Point } from "../board/grid";
import * as draft from "./draft";
import type { Draft, Slot, Slots } from "./draft";

/** Changes when the viewer does, or once they have used a turn. */
function turnOf({ seat, turns, rounds }: View): string {
  return [seat, turns.filter((turn) => turn.seat === seat).length, rounds.length].join("/");
}

/** Tiles that Rust already holds as this turn's answer, and that can no longer move. */
function submitted({ dispute, reply, seat, awaited }: View): Laid[] | null {
  if (reply) return "play" in reply ? reply.play.tiles : [];
  return dispute && seat === awaited[0] ? dispute.play.tiles : null;
}

function restore(saved: unknown, view: View): Draft {
  const [old, turn, fixed] = [draft.readDraft(saved), turnOf(view), submitted(view)];
  const slots = draft.fit(old.slots, view.rack ?? "", view.board);
  const isCurrent = old.turn === turn && !view.end;
  return {
    turn,
    slots: fixed ? draft.layAll(slots, fixed) : isCurrent ? slots : draft.recall(slots),
    hintStep: isCurrent && view.hinted ? old.hintStep : 0,
  };
}

/** What a hand needs of its game, which an exercise can stand in for. */
type Seating = Pick<Session<Types>, "view" | "draft" | "phase" | "saveDraft">;

export class Hand {
  /** The key of the tile that the next tap will place. */
  picked = $state<number | null>(null);
  cursor = $state.raw<Cursor | null>(null);

  readonly view: View;
  #draft: Draft;

  constructor(private readonly session: Seating) {
    this.view = $derived(session.view);
    this.#draft = $derived(
      restore(
        untrack(() => session.draft),
        this.view,
      ),
    );
  }

  readonly turn = $derived.by(() => this.#draft.turn);
  readonly slots = $derived.by(() => this.#draft.slots);
  readonly laid = $derived(draft.laid(this.slots));
  readonly pickedSlot = $derived(this.slots.find((slot) => slot.key === this.picked));
  /** A blank on the board that waits for its letter. */
  readonly unnamed = $derived(
    this.slots.find((slot) => slot.square !== null && draft.faceOf(slot) === draft.BLANK),
  );

  /** The rack can always be sorted, but not laid once the turn is over or the answer given. */
  get canLay(): boolean {
    const isAtTable = ["turn", "bot"].includes(this.session.phase.kind);
    return isAtTable && this.view.rack !== null && !submitted(this.view);
  }

  get hintStep(): number {
    return this.#draft.hintStep;
  }

  set hintStep(hintStep: number) {
    this.#save({ hintStep });
  }

  isFree = (square: Square): boolean => !faceAt(this.view.board, square) && !this.slotOn(square);

  slotOn(square: Square): Slot | undefined {
    return draft.slotOn(this.slots, square);
  }

  /** The free square nearest to a point, counting the tile's own as free. */
  landing(key: number, point: Point): Square | null {
    return nearestFree(point, (square) => this.isFree(square) || this.slotOn(square)?.key === key);
  }

  rest(): void {
    this.picked = this.cursor = null;
  }

  lay(key: number, square: Square): void {
    this.rest();
    this.#change(draft.lay(this.slots, key, square));
    feedback("tap");
  }

  layAll(tiles: Laid[]): void {
    this.rest();
    this.#change(draft.layAll(this.slots, tiles));
  }

  name(key: number, letter: string): void {
    this.#change(draft.name(this.slots, key, letter));
  }

  /** Back to the rack, at `index` if one is given. */
  takeBack(key: number, index?: number): void {
    const slots = draft.takeBack(this.slots, key);
    this.picked = null;
    this.#change(index === undefined ? slots : draft.moveTo(slots, key, index));
  }

  recall(): void {
    this.rest();
    this.#change(draft.recall(this.slots));
  }

  shuffle(): void {
    this.#change(draft.shuffle(this.slots));
  }

  /** Picks the tile, lays it at the cursor, or calls it back from the board. */
  tapSlot(slot: Slot): void {
    const { cursor, pickedSlot } = this;
    const square = cursor && firstFree(cursor, this.isFree);
    if (!this.canLay) return;
    if (pickedSlot && pickedSlot.square !== null) this.takeBack(pickedSlot.key);
    else if (slot.square !== null) this.takeBack(slot.key);
    else if (cursor && square !== null) {
      this.lay(slot.key, square);
      this.#advance({ ...cursor, square });
    } else this.picked = slot === pickedSlot ? null : slot.key;
  }

  /** False where the square holds a tile of the board, and no tile is waiting to be placed. */
  tapSquare(square: Square, point = centreOf(square)): boolean {
    const [own, { pickedSlot }] = [this.slotOn(square), this];
    if (!this.canLay) return !faceAt(this.view.board, square);
    if (own && own === pickedSlot) this.takeBack(own.key);
    else if (pickedSlot) this.lay(pickedSlot.key, this.landing(pickedSlot.key, point) ?? square);
    else if (own) [this.picked, this.cursor] = [own.key, null];
    else if (this.isFree(square)) this.#turnCursor(square);
    else return false;
    return true;
  }

  /** Lays a letter at the cursor, or steps over it if the board already has it there. */
  type(face: string): boolean {
    const { cursor } = this;
    if (!cursor || !this.canLay) return false;
    if (faceAt(this.view.board, cursor.square)?.toUpperCase() === face.toUpperCase()) {
      this.#advance(cursor);
      return true;
    }
    const square = firstFree(cursor, this.isFree);
    const slots = square === null ? null : draft.layFace(this.slots, { square, face });
    if (square === null || !slots) return false;
    this.#change(slots);
    this.#advance({ ...cursor, square });
    return true;
  }

  /** Takes back the tile at or before the cursor, or else the last one of the word. */
  erase(): void {
    const direction = this.cursor?.direction ?? "across";
    let square = this.cursor?.square ?? null;
    while (square !== null && !this.slotOn(square)) square = step(square, direction, -1);
    const slot = this.slotOn(square ?? this.laid.at(-1)?.square ?? -1);
    if (!slot || slot.square === null || !this.canLay) return;
    this.cursor = { square: slot.square, direction };
    this.takeBack(slot.key);
  }

  #advance(cursor: Cursor): void {
    this.cursor = { ...cursor, square: step(cursor.square, cursor.direction) ?? cursor.square };
  }

  /** Across, then down, then no cursor. */
  #turnCursor(square: Square): void {
    if (this.cursor?.square !== square) this.cursor = { square, direction: "across" };
    else this.cursor = this.cursor.direction === "across" ? { square, direction: "down" } : null;
  }

  #change(slots: Slots): void {
    this.#save({ slots });
  }

  #save(change: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...change };
    this.session.saveDraft(this.#draft);
  }
}
