// Generated from the Rust types by `make bindings`. Do not edit.

export type Action = { "kind": "place", cell: Cell, } | { "kind": "undo" };

export type Answer = { "kind": "review", mistakes: Array<Mistake>, };

/**
 * Counted row by row from 0, the top left corner.
 */
export type Cell = number;

export type Fault = "missed_win" | "missed_block" | "missed_forced_win" | "allowed_forced_win";

export type Mark = "x" | "o";

export type Mistake = { 
/**
 * The number of moves played before it.
 */
after: number, mark: Mark, played: Cell, better: Cell, fault: Fault, };

export type Options = { size: number, 
/**
 * Marks in a row that win; by default, the fairest number for the size.
 */
align: number | null, };

export type Query = { "kind": "review" };

export type Refusal = { "kind": "bad_size", size: number, } | { "kind": "bad_alignment", align: number, most: number, } | { "kind": "not_your_turn" } | { "kind": "off_the_grid" } | { "kind": "cell_taken" } | { "kind": "nothing_to_undo" } | { "kind": "game_over" } | { "kind": "game_not_over" };

export type Requests = {
};

/**
 * A place at the table, from 0.
 */
export type Seat = number;

export type Types = {
  options: Options & { extras?: null };
  action: Action;
  refusal: Refusal;
  view: View & { extras?: null };
  query: Query;
  answer: Answer;
  detail: Array<Mistake>;
  prompt: null;
  reply: null;
  explanation: null;
};

export type View = { size: number, align: number, 
/**
 * Row by row from the top left.
 */
cells: Array<Mark | null>, moves: Array<Cell>, 
/**
 * `None` once the game is over.
 */
turn: Seat | null, winner: Seat | null, 
/**
 * The winning run from end to end; empty without a winner.
 */
line: Array<Cell>, 
/**
 * For each seat, whether it has a mark to take back.
 */
can_undo: [boolean, boolean], };
