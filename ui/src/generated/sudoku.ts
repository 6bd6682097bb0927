// Generated from the Rust types by `make bindings`. Do not edit.

export type Action = { "kind": "place", cell: Cell, digit: Digit, } | { "kind": "erase", cell: Cell, } | { "kind": "note", cell: Cell, digit: Digit, } | { "kind": "fill_notes" } | { "kind": "clear_notes" } | { "kind": "undo" } | { "kind": "redo" } | { "kind": "hint" } | { "kind": "apply_hint" } | { "kind": "help", on: boolean, } | { "kind": "give_up" };

/**
 * A digit in a cell: placed there, or still possible there.
 */
export type Candidate = { cell: Cell, digit: Digit, };

/**
 * What happened in the game at that position.
 */
export type Cause = { "kind": "hint" } | { "kind": "search", seconds: number, } | { "kind": "guess" } | { "kind": "gave_up" };

/**
 * From 0 to 80, row by row from the top left.
 */
export type Cell = number;

export type CellView = { digit: Digit | null, given: boolean, notes: Digits, 
/**
 * What its row, column and block allow; nothing in a full cell.
 */
allowed: Digits, 
/**
 * Its digit stands twice in a row, column or block.
 */
conflict: boolean, };

export type Cells = Array<number>;

/**
 * Tells whether a grid that is being entered can be played.
 */
export type CheckGrid = { grid: Grid, };

export type Checked = { "kind": "playable", rating: Rating | null, technique: Technique | null, } | { "kind": "flawed", flaw: Flaw, };

export type CollectionReading = { "grids": Array<Grid> } | { "misread": MisreadCollection };

/**
 * From 1 to 9.
 */
export type Digit = number;

export type Digits = Array<number>;

/**
 * How a unique rectangle or loop avoids leaving the grid with two solutions.
 */
export type Escape = "one_cell" | "one_digit" | "subset" | "locked_digit";

export type Explained = { step: Step, look: Look, 
/**
 * The cells that `look` speaks of.
 */
area: Cells, 
/**
 * For a single that needs no notes, the digits of the grid that force it.
 */
witnesses: Cells, 
/**
 * Otherwise, each cell's candidates before the step.
 */
candidates: Array<Digits> | null, };

export type Explanation = { "kind": "step", explained: Explained, } | { "kind": "ruled_out", candidate: Candidate, } | { "kind": "false", candidate: Candidate, } | { "kind": "other_way" };

export type Flaw = { "kind": "repeats", cells: Cells, } | { "kind": "no_solution", cells: Cells, } | { "kind": "several", cells: Cells, } | { "kind": "full" };

export type GameId = number;

/**
 * 81 cells, each empty or holding a digit. As text and in JSON, 81 characters with `.` for empty.
 */
export type Grid = string;

export type Hint = { "kind": "wrong_digits", cells: Cells, } | { "kind": "lost_notes", cells: Cells, } | { "kind": "step", explained: Explained, } | { "kind": "reveal", cell: Cell, digit: Digit, };

/**
 * What becomes of a wrong digit.
 */
export type Judging = "hearts" | "lenient" | "free";

export type Level = "easy" | "medium" | "hard" | "expert" | "diabolic";

export type Look = { "kind": "in", unit: Unit, } | { "kind": "at_digit", digit: Digit, } | { "kind": "from", cell: Cell, };

export type Misread = { "kind": "too_long", most: number, } | { "kind": "stranger", character: string, } | { "kind": "cell_count", found: number, };

export type MisreadCollection = { 
/**
 * From 1; none if the fault is that of the whole text.
 */
line: number | null, cause: Misread, };

export type Mistake = { 
/**
 * The right digits that stood then.
 */
grid: Grid, tried: Candidate, answer: Digit, 
/**
 * Where its row, column or block had that digit already.
 */
clashes: Cells, };

/**
 * A digit in one cell, or in one of a few cells that share a block and a line.
 */
export type Node = { digit: Digit, cells: Cells, };

export type Options = { level: Level, 
/**
 * No hearts: any digit may be placed, and only conflicts show.
 */
free: boolean, 
/**
 * Show the digits that the selected cell allows.
 */
help: boolean, 
/**
 * Play this grid. It counts for `level` only if it is of that level.
 */
grid: Grid | null, retry: Retry | null, };

/**
 * A cell's notes.
 */
export type Pencilled = { cell: Cell, notes: Digits, };

export type Practice = { grid: Grid, solution: Grid, 
/**
 * What the digits of the grid allow in each cell.
 */
candidates: Array<Digits>, 
/**
 * Each use of the technique that settles something new, easiest first; never empty.
 */
answers: Array<Explained>, };

/**
 * A position in which to find a technique; without a seed, the one that illustrates it.
 */
export type Practise = { technique: Technique, seed?: number, };

/**
 * Generates the next grid of each level that lacks one, and answers how many that was. A front
 * sends it on its set-up and play screens without waiting; nothing runs in between.
 */
export type PrepareGrids = Record<symbol, never>;

export type Prompt = { grid: Grid, technique: Technique, cause: Cause | null, 
/**
 * Each cell's notes, if the task is to remove one; without them it is to place a digit.
 */
candidates: Array<Digits> | null, 
/**
 * Where to look, for a player who asks.
 */
look: Look, area: Cells, };

/**
 * Asks a lost game for the options of another go.
 */
export type Query = { "kind": "again" } | { "kind": "go_on" };

/**
 * Difficulty on Sudoku Explainer's scale, in tenths.
 */
export type Rating = number;

/**
 * Reads every grid of a paste, or of a file that the user picked.
 */
export type ReadCollection = { text?: string, address?: string, };

/**
 * Reads a pasted grid.
 */
export type ReadGrid = { text: string, };

export type Reading = { "kind": "read", grid: Grid, } | { "kind": "misread", cause: Misread, };

export type Refusal = { "kind": "bad_grid", flaw: Flaw, } | { "kind": "bad_retry" } | { "kind": "game_over" } | { "kind": "cell_is_given", cell: Cell, } | { "kind": "cell_is_full", cell: Cell, } | { "kind": "nothing_to_change" } | { "kind": "nothing_to_undo" } | { "kind": "nothing_to_redo" } | { "kind": "no_hint_asked" };

export type Requests = {
  sudoku_prepare: { args: PrepareGrids; answer: number };
  sudoku_read: { args: ReadGrid; answer: Reading };
  sudoku_read_all: { args: ReadCollection; answer: CollectionReading };
  sudoku_check: { args: CheckGrid; answer: Checked };
  sudoku_practice: { args: Practise; answer: Practice };
  sudoku_review: { args: ReviewGame; answer: Review | null };
};

/**
 * Another go at a grid that was lost. The loss stays counted, and this game sets no record.
 */
export type Retry = { "kind": "again" } | { "kind": "go_on", digits: Grid, notes: Array<Pencilled>, used_ms: number, };

export type Review = { 
/**
 * The first few.
 */
mistakes: Array<Mistake>, 
/**
 * The longest first, then where a lost game stopped.
 */
searches: Array<Search>, 
/**
 * What the hints would use to solve the grid, from the easiest.
 */
techniques: Array<Usage>, };

/**
 * What a finished game teaches; nothing until it is over.
 */
export type ReviewGame = { id: GameId, };

export type Search = { grid: Grid, 
/**
 * Until the next right digit; `None` if it never came.
 */
ms: number | null, 
/**
 * The easiest way on.
 */
hint: Hint, };

export type Step = { technique: Technique, rating: Rating, 
/**
 * The pattern is these digits in these cells.
 */
digits: Digits, cells: Cells, 
/**
 * Cells with a part of their own: a wing's pivot, those through which a rectangle escapes.
 */
key: Cells, 
/**
 * Where the pattern lies, and the units that it acts on.
 */
base: Array<Unit>, cover: Array<Unit>, 
/**
 * If the first node is false the second is true, then the third is false, and so on.
 */
chain: Array<Node>, escape: Escape | null, 
/**
 * What follows: a digit is placed, or else candidates are removed.
 */
placed: Candidate | null, removed: Array<Candidate>, };

/**
 * From the easiest to learn.
 */
export type Technique = "last_cell" | "hidden_single" | "naked_single" | "pointing" | "claiming" | "naked_pair" | "hidden_pair" | "naked_triple" | "hidden_triple" | "naked_quad" | "hidden_quad" | "x_wing" | "swordfish" | "jellyfish" | "xy_wing" | "xyz_wing" | "unique_rectangle" | "unique_loop" | "skyscraper" | "kite" | "x_chain" | "xy_chain" | "chain";

export type Types = {
  options: Options & { extras?: null };
  action: Action;
  refusal: Refusal;
  view: View & { extras?: null };
  query: Query;
  answer: Options;
  detail: Review;
  prompt: Prompt;
  reply: Candidate;
  explanation: Explanation;
};

/**
 * Nine cells that hold each digit once. Each kind counts from 0, from the top left.
 */
export type Unit = { "kind": "block", "index": number } | { "kind": "row", "index": number } | { "kind": "column", "index": number };

export type Usage = { technique: Technique, times: number, };

export type Verdict = "won" | "drawn" | "lost";

export type View = { 
/**
 * `None` for an entered grid.
 */
level: Level | null, cells: Array<CellView>, 
/**
 * How many of each digit, from 1 to 9, remain to be placed.
 */
remaining: Array<number>, judging: Judging, 
/**
 * Those left, in a game with hearts.
 */
hearts: number | null, help: boolean, can_undo: boolean, can_redo: boolean, 
/**
 * The cells that the last event wrote in, or the wrong digit that it tried.
 */
changed: Cells, missed: Candidate | null, hint: Hint | null, hints: number, mistakes: number, used_ms: number, 
/**
 * The game sets no record.
 */
assisted: boolean, 
/**
 * Both are known once the game is over.
 */
verdict: Verdict | null, solution: Grid | null, };
