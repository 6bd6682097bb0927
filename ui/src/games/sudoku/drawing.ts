/** Turns a hint into what is drawn on the grid. */
import type { Candidate, Cell, Digit, Explained, Hint, Node, Unit } from "$generated/sudoku";

/** Each has a shape as well as a colour: a disc, a dashed ring, a stroke. */
export type Mark = "true" | "false" | "removed";

export interface Drawing {
  /** Tinted. */
  area?: Cell[];
  /** Outlined; `crossing` with dashes. */
  units?: Unit[];
  crossing?: Unit[];
  /** Framed; `key` more heavily. */
  cells?: Cell[];
  key?: Cell[];
  faulty?: Cell[];
  /** Digits of the grid that are circled, and the empty cells that they bar. */
  witnesses?: Cell[];
  barred?: Cell[];
  /** Drawn in place of the player's notes. */
  candidates?: Digit[][];
  marks?: (Candidate & { mark: Mark })[];
  chain?: Node[];
  placed?: Candidate;
}

export type Stage = "look" | "name" | "reason";

export function stagesOf(hint: Hint): Stage[] {
  return hint.kind === "step" ? ["look", "name", "reason"] : ["look", "reason"];
}

export function drawHint(hint: Hint, stage: Stage): Drawing {
  if (hint.kind === "step") {
    return stage === "reason" ? drawStep(hint.explained) : drawLook(hint.explained);
  }
  if (hint.kind === "reveal") {
    return { cells: [hint.cell], placed: stage === "reason" ? hint : undefined };
  }
  return stage === "reason" ? { faulty: hint.cells } : {};
}

function drawLook({ look, area }: Explained): Drawing {
  return {
    area,
    units: look.kind === "in" ? [look.unit] : [],
    cells: look.kind === "from" ? area : [],
  };
}

export function drawStep({ step, area, witnesses, candidates }: Explained): Drawing {
  const marking = (mark: Mark) => (candidate: Candidate) => ({ ...candidate, mark });
  const inChain = step.chain.flatMap(({ digit, cells }, index) =>
    cells.map((cell) => marking(index % 2 ? "true" : "false")({ cell, digit })),
  );
  const inPattern = step.cells.flatMap((cell) => step.digits.map((digit) => ({ cell, digit })));
  const isBarring = step.technique === "hidden_single" && !candidates;
  return {
    area: [...step.cells, ...step.key],
    units: step.chain.length > 0 ? [] : step.base,
    crossing: step.cover,
    cells: step.chain.at(-1)?.cells ?? step.cells,
    key: step.chain[0]?.cells ?? step.key,
    witnesses: step.technique === "last_cell" ? [] : witnesses,
    barred: isBarring ? area.filter((cell) => !step.cells.includes(cell)) : [],
    candidates: candidates ?? undefined,
    marks: [
      ...step.removed.map(marking("removed")),
      ...(step.chain.length > 0 ? inChain : inPattern.map(marking("true"))),
    ],
    chain: step.chain,
    placed: step.placed ?? undefined,
  };
}
