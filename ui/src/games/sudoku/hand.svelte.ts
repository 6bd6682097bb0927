/** What the player holds between two moves: a cell, a digit, the pencil, a hint half read. */
import type { Action, Candidate, Cell, Digit, Types, View } from "$generated/sudoku";
import { feedback } from "$lib/feedback";
import { announce, notify } from "$lib/notices.svelte";
import type { Session } from "$lib/session.svelte";
import { stagesOf, type Stage } from "./drawing";
import { confirmsDigits, digitFirst } from "./preferences";
import { describeCell, texts } from "./texts/texts";

/** Without it, the next note after a relaunch would be a digit, and cost a heart. */
interface Draft {
  writesNotes: boolean;
}

export class Hand {
  selected = $state<Cell | null>(null);
  writesNotes = $state(false);
  /** The digit that waits to be confirmed. */
  pending = $state.raw<Candidate | null>(null);
  /** The first hint gives up the record, so it takes a second tap. */
  weighsHint = $state(false);
  #held = $state<Digit | null>(null);
  /** Counts the stages of the view's hint; null once it is put away. */
  #hintStage = $state<number | null>(0);
  #moves: Promise<void> = Promise.resolve();

  constructor(private readonly session: Session<Types>) {
    this.writesNotes = (session.draft as Draft | null)?.writesNotes === true;
  }

  get #view(): View {
    return this.session.view;
  }

  /** The digit in hand, when digits are picked first. */
  get held(): Digit | null | undefined {
    return digitFirst.value ? this.#held : undefined;
  }

  /** The wrong digit just tried, until another cell is picked. */
  get missed(): Candidate | null {
    const { missed } = this.#view;
    return missed?.cell === this.selected ? missed : null;
  }

  get stage(): Stage | undefined {
    const { hint } = this.#view;
    return hint && this.#hintStage !== null ? stagesOf(hint)[this.#hintStage] : undefined;
  }

  select = (cell: Cell): void => {
    this.selected = cell;
    this.pending = null;
    this.weighsHint = false;
  };

  tapCell = (cell: Cell): void => {
    this.select(cell);
    const square = this.#view.cells[cell];
    const isOpen = !square?.digit || (this.#view.judging === "free" && !square.given);
    if (this.held && isOpen) this.write(this.held);
    else if (square?.digit) this.#held = square.digit;
  };

  tapDigit = (digit: Digit): void => {
    if (!digitFirst.value) return this.write(digit);
    this.#held = this.#held === digit ? null : digit;
    this.pending = null;
  };

  /** Puts a digit, or a note, in the selected cell. */
  write = (digit: Digit): void => {
    const cell = this.selected;
    if (cell === null) return notify(texts.pickCellFirst);
    if (this.writesNotes) this.play({ kind: "note", cell, digit });
    else if (confirmsDigits.value && !this.#view.cells[cell]?.digit) this.pending = { cell, digit };
    else this.play({ kind: "place", cell, digit });
  };

  confirm = (): void => {
    if (this.pending) this.play({ kind: "place", ...this.pending });
  };

  erase = (): void => {
    if (this.pending) this.pending = null;
    else if (this.selected !== null) this.play({ kind: "erase", cell: this.selected });
  };

  toggleNotes = (): void => {
    this.writesNotes = !this.writesNotes;
    this.session.saveDraft({ writesNotes: this.writesNotes } satisfies Draft);
    this.pending = null;
    announce(this.writesNotes ? texts.notesOn : texts.notesOff);
  };

  /** Asks for a hint, shows its next stage, or follows it. */
  nextHint = (): void => {
    if (this.stage === "reason") return this.play({ kind: "apply_hint" });
    this.pending = null;
    const wasWeighed = this.weighsHint;
    this.weighsHint = !wasWeighed && !this.#view.assisted;
    if (this.weighsHint) return;
    this.#hintStage = this.stage ? (this.#hintStage ?? 0) + 1 : 0;
    this.selected = null;
    if (this.#view.hint) return;
    this.play({ kind: "hint" });
    // The question stays until the hint replaces it, so that the focus goes straight there.
    this.weighsHint = wasWeighed;
    this.#moves = this.#moves.then(() => void (this.weighsHint = false));
  };

  putAway = (): void => {
    if (this.pending) this.pending = null;
    else this.#hintStage = null;
    this.weighsHint = false;
  };

  /** Moves wait their turn, so that quick fingers lose none. */
  play(action: Action): void {
    this.pending = null;
    this.weighsHint = false;
    this.#moves = this.#moves.then(async () => {
      if (this.session.isMyTurn && !this.#isRepeat(action) && (await this.session.act(action)))
        this.#show(action);
    });
  }

  /** The second half of a double tap must not cost a second heart, or raise a complaint. */
  #isRepeat(action: Action): boolean {
    const { missed, cells, hint } = this.#view;
    if (action.kind === "apply_hint") return !hint;
    if (action.kind !== "place") return false;
    const wasMissed = missed?.cell === action.cell && missed.digit === action.digit;
    return wasMissed || cells[action.cell]?.digit === action.digit;
  }

  #show({ kind }: Action): void {
    const { missed, changed, cells } = this.#view;
    if (kind === "hint" || kind === "help") return;
    feedback(missed ? "refusal" : "tap");
    // The desk says its own message about a wrong digit.
    if (missed) return;
    const cell = changed.length === 1 ? changed[0] : undefined;
    const square = cell === undefined ? undefined : cells[cell];
    if (cell === undefined || !square) return announce(texts.changed(changed.length));
    if (kind === "undo" || kind === "redo" || kind === "apply_hint") this.selected = cell;
    announce(describeCell(cell, square));
  }
}
