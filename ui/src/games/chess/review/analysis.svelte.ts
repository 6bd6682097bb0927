/** A game's stored review, shown as it comes and shared by the review's pages. */
import type { TableView } from "$generated/api";
import type { Answer, BySide, MoveReview, Opening, Query, Tally, View } from "$generated/chess";
import { call, failureOf } from "$lib/backend";
import { report } from "$lib/notices.svelte";
import { openTable } from "$lib/session.svelte";
import { storedReview } from "$parts/coach/storedReview";
import { callChess } from "../backend";
import { isPerson } from "../game";

export interface Fault {
  /** From 0. */
  ply: number;
  judgement: MoveReview;
}

export class Analysis {
  readonly view: View;
  judgements = $state.raw<MoveReview[]>([]);
  /** Known once every move is judged. */
  tally = $state.raw<BySide<Tally>>();
  isRunning = $state(false);

  /** The player stopped it, so no page starts it again unasked. */
  #isHalted = false;
  #runs = 0;

  constructor(
    readonly table: TableView,
    readonly opening: Opening | null,
  ) {
    this.view = table.view as View;
  }

  get faults(): Fault[] {
    return this.judgements.flatMap((judgement, ply) =>
      judgement.better ? [{ ply, judgement }] : [],
    );
  }

  /** Those of people, and not of a bot. */
  get ownFaults(): Fault[] {
    return this.faults.filter(({ judgement }) => isPerson(this.table, judgement.mark.side));
  }

  /** Runs while a page is shown; the result is for when the page is left. */
  attend(): () => void {
    if (!this.#isHalted) void this.run();
    return () => this.#interrupt();
  }

  run = async (): Promise<void> => {
    if (this.tally) return;
    const [run, { id }] = [++this.#runs, this.table];
    [this.isRunning, this.#isHalted] = [true, false];
    try {
      await storedReview<MoveReview>(id, (details) => {
        if (run === this.#runs) this.judgements = details;
        return run === this.#runs;
      });
      if (run !== this.#runs) return;
      const query: Query = { kind: "tally", marks: this.judgements.map(({ mark }) => mark) };
      const answer = (await call("ask", { id, query })) as Answer;
      if (answer.kind === "tally") this.tally = answer.sides;
    } catch (error) {
      if (failureOf(error)?.kind !== "cancelled") report(error);
    } finally {
      if (run === this.#runs) this.isRunning = false;
    }
  };

  halt = (): void => {
    this.#isHalted = true;
    this.#interrupt();
  };

  #interrupt(): void {
    this.#runs += 1;
    this.isRunning = false;
  }
}

let latest: Analysis | undefined;

export async function analysisOf(id: string | undefined): Promise<Analysis> {
  const table = await openTable(Number(id));
  const identity = ({ id, seats, view }: TableView): string => JSON.stringify([id, seats, view]);
  if (!latest || identity(latest.table) !== identity(table)) {
    latest = new Analysis(table, await callChess("chess_opening", { id: table.id }));
  }
  return latest;
}
