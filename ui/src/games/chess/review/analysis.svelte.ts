/** The judgements of a game's moves, gathered one at a time and shared by the review's pages. */
import type { TableView } from "$generated/api";
import type { Answer, BySide, Judgement, Move, Query, Tally, View } from "$generated/chess";
import { call } from "$lib/backend";
import { newJobId } from "$lib/jobs";
import { report } from "$lib/notices.svelte";
import { openTable } from "$lib/session.svelte";
import { isPerson } from "../game";

export interface Fault {
  /** From 0. */
  ply: number;
  judgement: Judgement;
}

export class Analysis {
  readonly view: View;
  judgements = $state.raw<Judgement[]>([]);
  /** Known once every move is judged. */
  tally = $state.raw<BySide<Tally>>();
  isRunning = $state(false);
  /** The player stopped it, so no page starts it again unasked. */
  #isHalted = false;
  #runs = 0;
  #job = 0;

  constructor(readonly table: TableView) {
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

  async judge(ply: number, instead: Move | null = null): Promise<Judgement> {
    return (await this.#ask({ kind: "judge", ply, instead })).judgement;
  }

  async legalAt(ply: number): Promise<Move[]> {
    return (await this.#ask({ kind: "moves", ply })).legal;
  }

  /** Runs while a page is shown; the result is for when the page is left. */
  attend(): () => void {
    if (!this.#isHalted) void this.run();
    return () => this.#interrupt();
  }

  run = async (): Promise<void> => {
    if (this.tally) return;
    const run = ++this.#runs;
    [this.isRunning, this.#isHalted] = [true, false];
    try {
      while (this.judgements.length < this.view.plies.length) {
        const judgement = await this.judge(this.judgements.length);
        if (run !== this.#runs) return;
        this.judgements = [...this.judgements, judgement];
      }
      const marks = this.judgements.map(({ mark }) => mark);
      this.tally = (await this.#ask({ kind: "tally", marks })).sides;
    } catch (error) {
      report(error);
    } finally {
      if (run === this.#runs) this.isRunning = false;
    }
  };

  halt = (): void => {
    this.#isHalted = true;
    this.#interrupt();
    call("cancel_job", { job: this.#job }).catch(report);
  };

  #interrupt(): void {
    this.#runs += 1;
    this.isRunning = false;
  }

  async #ask<Q extends Query>(query: Q): Promise<Extract<Answer, Pick<Q, "kind">>> {
    const request = { id: this.table.id, query, job: (this.#job = newJobId()) };
    return (await call("ask", request)) as Extract<Answer, Pick<Q, "kind">>;
  }
}

let latest: Analysis | undefined;

export async function analysisOf(id: string | undefined): Promise<Analysis> {
  const table = await openTable(Number(id));
  const identity = ({ id, seats, view }: TableView): string => JSON.stringify([id, seats, view]);
  if (!latest || identity(latest.table) !== identity(table)) latest = new Analysis(table);
  return latest;
}
