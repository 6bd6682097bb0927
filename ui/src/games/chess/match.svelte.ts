/** What the play screen holds beyond the view: the ply on show, a move to confirm, a hint. */
import type { Move, Refusal, Side, Suggestion, Types, View } from "$generated/chess";
import { feedback } from "$lib/feedback";
import { announce, notify, report } from "$lib/notices.svelte";
import type { Session } from "$lib/session.svelte";
import { callChess } from "./backend";
import { diagramAfter, isPerson, nameOf, other, SIDES } from "./game";
import { confirmsMoves } from "./preferences";
import { texts } from "./texts/play";
import { isCastling, wordStray } from "./texts/strays";
import { spokenMove } from "./texts/words";

interface Draft {
  fen: string;
  move?: Move;
}

export class Match {
  /** How many plies the board shows. Any new event brings it back to the last. */
  shown: number;
  /** Shown on the board until it is confirmed, or until Rust has answered. */
  proposed: Move | undefined;
  advice: Suggestion | undefined;
  /** How many moves of the hint's line the board shows. */
  advicePlies = $state(0);
  readonly view: View;
  readonly turn: Side;
  readonly hasTwoPeople: boolean;

  constructor(private readonly session: Session<Types>) {
    this.view = $derived(session.view);
    this.shown = $derived(this.view.plies.length);
    this.turn = $derived(diagramAfter(this.view, this.view.plies.length).turn);
    this.proposed = $state(this.#drafted());
    this.advice = $state.raw();
    this.hasTwoPeople = SIDES.every((side) => isPerson(session.table, side));
  }

  get isBrowsing(): boolean {
    return this.shown < this.view.plies.length;
  }

  get canMove(): boolean {
    return this.session.isMyTurn && !this.isBrowsing && this.advicePlies === 0 && !this.view.offer;
  }

  /** Past the last move of the game, the steps go on into the hint's line. */
  get step(): number {
    return this.shown + this.advicePlies;
  }

  set step(step: number) {
    this.shown = Math.min(step, this.view.plies.length);
    this.advicePlies = step - this.shown;
  }

  get lastStep(): number {
    return this.view.plies.length + (this.advice?.line.length ?? 0);
  }

  /** Between two people, whoever has just moved takes it back; against a bot, the person. */
  get taker(): Side | null {
    return this.hasTwoPeople ? other(this.turn) : this.view.side;
  }

  propose = (move: Move | undefined): void => {
    this.proposed = move;
    if (confirmsMoves.value) this.session.saveDraft({ fen: this.#fen, move } satisfies Draft);
    else void this.confirm();
  };

  confirm = async (): Promise<void> => {
    if (this.proposed === undefined || this.session.busy) return;
    if (confirmsMoves.value) this.session.saveDraft(null);
    await this.session.act({ kind: "move", move: this.proposed });
    this.proposed = undefined;
  };

  /** A tap beside a piece only lets go of it, unless there is a rule to learn. */
  explain = (move: Move): void => {
    const fen = this.#fen;
    const onrefusal = (why: Refusal): void => {
      if (why.kind === "king_in_check" || isCastling(move, fen)) notify(wordStray(why, move, fen));
    };
    void this.session.act({ kind: "move", move }, { onrefusal });
  };

  hint = async (): Promise<void> => {
    if (!this.view.hinted && !(await this.session.act({ kind: "hint" }))) return;
    const fen = this.#fen;
    const answer = await callChess("chess_hint", { id: this.session.id }).catch(report);
    if (answer && fen === this.#fen) this.advice = answer;
  };

  /** Says what happened between two views, and drops what belonged to the old position. */
  notice(before: View, view: View): void {
    const { table } = this.session;
    const ply = view.plies[before.plies.length];
    if (view.plies.length !== before.plies.length || view.end) {
      this.advice = this.proposed = undefined;
      this.advicePlies = 0;
    }
    if (ply) {
      feedback("tap");
      announce(`${nameOf(table, ply.side)} : ${spokenMove(ply)}`);
    } else if (view.plies.length < before.plies.length) {
      announce(texts.takenBack);
    } else if (before.offer && !view.offer && !view.end) {
      notify(texts.declines(nameOf(table, other(before.offer))));
    }
  }

  get #fen(): string {
    return diagramAfter(this.view, this.view.plies.length).fen;
  }

  #drafted(): Move | undefined {
    const draft = this.session.draft as Draft | null;
    const holds = confirmsMoves.value && draft?.fen === this.#fen;
    return holds ? this.view.legal.find((move) => move === draft.move) : undefined;
  }
}
