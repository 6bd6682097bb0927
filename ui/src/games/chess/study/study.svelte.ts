/** The analysis board of one game: where it stands in the tree, and the engine's lines there. */
import type { GameId } from "$generated/api";
import type { Diagram, StudyEdit, StudyView, Suggestion } from "$generated/chess";
import { call } from "$lib/backend";
import { newJobId } from "$lib/jobs";
import { report } from "$lib/notices.svelte";
import { callChess } from "../backend";

export class Study {
  view: StudyView;
  /** `undefined` while the engine searches. */
  lines = $state.raw<Suggestion[]>();
  #isBusy = false;

  constructor(
    readonly id: GameId,
    view: StudyView,
  ) {
    this.view = $state.raw(view);
  }

  get diagram(): Diagram {
    return this.view.line[this.view.at - 1]?.after ?? this.view.start;
  }

  /** To that many moves of the line on show. */
  routeTo(plies: number): number[] {
    return this.view.line.slice(0, Math.max(0, plies)).map(({ rank }) => rank);
  }

  async go(route: number[], edit?: StudyEdit): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.view =
      (await callChess("chess_study", { id: this.id, route, edit }).catch(report)) ?? this.view;
    this.#isBusy = false;
  }

  edit = (edit: StudyEdit): Promise<void> => this.go(this.routeTo(this.view.at), edit);

  /** Searches the position on the board, until the result is called. */
  search(): () => void {
    const request = { id: this.id, route: this.routeTo(this.view.at), job: newJobId() };
    let isWanted = true;
    this.lines = undefined;
    callChess("chess_lines", request).then(
      (lines) => isWanted && (this.lines = lines),
      (error) => isWanted && report(error),
    );
    return () => {
      isWanted = false;
      call("cancel_job", { job: request.job }).catch(report);
    };
  }
}

export async function openStudy([id, plies]: string[]): Promise<Study> {
  const route = Array<number>(Math.min(Number(plies) || 0, 20_000)).fill(0);
  return new Study(Number(id), await callChess("chess_study", { id: Number(id), route }));
}
