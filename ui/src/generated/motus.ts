// Generated from the Rust types by `make bindings`. Do not edit.

export type Action = { "kind": "try", word: string, } | { "kind": "time_up" } | { "kind": "next" } | { "kind": "ready" } | { "kind": "resign" };

export type Answer = { "kind": "review", tries: Array<TryReview>, };

/**
 * A clue that a word contradicts. Columns count from 0.
 */
export type Clue = { "kind": "placed", letter: string, column: number, } | { "kind": "not_there", letter: string, column: number, } | { "kind": "at_least", letter: string, times: number, } | { "kind": "at_most", letter: string, times: number, };

export type Explanation = { 
/**
 * The reply, folded.
 */
word: string | null, 
/**
 * The word of the game, unless the reply was wrong.
 */
answer: string | null, 
/**
 * What a wrong reply overlooks or, with `answer`, what the try of the game did.
 */
clue: Clue | null, };

/**
 * Options beside [`Options`], under the key `extras`.
 */
export type Extras = { 
/**
 * Answers rarer than those of any level.
 */
expert: boolean, };

/**
 * What wastes a try in a duel. The first three cost nothing in a solo game.
 */
export type Fault = "wrong_length" | "wrong_first_letter" | "not_in_dictionary" | "not_base_form" | "time_up";

/**
 * Which forms of a word are answers, and which are valid tries.
 */
export type Forms = "mixed" | "all" | "base";

export type GridView = { 
/**
 * One for each column: the letter, if it was given or found.
 */
known: Array<string | null>, rows: Array<Row>, 
/**
 * Six rows, or seven when the hand was taken after the sixth.
 */
height: number, 
/**
 * The best that is known of each letter.
 */
letters: { [key in string]: Mark }, 
/**
 * Only once the grid is over.
 */
answer: string | null, finder: Seat | null, 
/**
 * The marks as coloured squares, a line for each row and no letter.
 */
squares: string, };

/**
 * The language of a game's words, which need not be that of the interface.
 */
export type Language = "fr" | "en";

/**
 * How common the answers are.
 */
export type Level = "easy" | "medium" | "hard";

/**
 * Names a list in options, saves and requests: `fr`, `en` or `list:NAME`.
 */
export type LexiconId = string;

/**
 * From the least to the most telling.
 */
export type Mark = "absent" | "misplaced" | "placed";

export type Options = { lexicon: LexiconId, length: number, level: Level, forms: Forms, 
/**
 * In a duel, like the two options after it.
 */
grids: number, 
/**
 * For each try; 0 is no limit.
 */
seconds: number, 
/**
 * The seats start the grids in turn, whoever found the last word.
 */
alternate: boolean, 
/**
 * Fixes the answers, and with them the length and the number of grids.
 */
answers: Array<string>, };

export type Prompt = { lexicon: LexiconId, language: Language, 
/**
 * The rows so far, and one to fill.
 */
grid: GridView, played: string | null, };

export type Query = { "kind": "review", grid: number, };

export type Refusal = { "kind": "bad_length", length: number, } | { "kind": "bad_grids", most: number, } | { "kind": "bad_seconds", most: number, } | { "kind": "bad_answer", word: string, } | { "kind": "no_answers", length: number, } | { "kind": "not_letters" } | { "kind": "faulty", word: string, fault: Fault, length: number, first_letter: string, } | { "kind": "no_time_limit" } | { "kind": "not_your_turn" } | { "kind": "grid_over" } | { "kind": "grid_not_over" } | { "kind": "game_over" };

export type Requests = {
};

export type Row = { seat: Seat, word: string, 
/**
 * Empty after a fault.
 */
marks: Array<Mark>, fault: Fault | null, 
/**
 * The column of the letter offered to the opponent after this row.
 */
bonus: number | null, };

/**
 * A place at the table, from 0.
 */
export type Seat = number;

export type TryReview = { 
/**
 * Words that could have been the answer, at any level or none, before the try and after it.
 */
possible: number, left: number, 
/**
 * The commonest of those that were left.
 */
examples: Array<string>, 
/**
 * What the solver would have played instead.
 */
solver: string | null, };

export type Types = {
  options: Options & { extras?: Extras };
  action: Action;
  refusal: Refusal;
  view: View & { extras?: null };
  query: Query;
  answer: Answer;
  detail: Array<TryReview>;
  prompt: Prompt;
  reply: string;
  explanation: Explanation;
};

export type View = { lexicon: LexiconId, language: Language, forms: Forms, duel: boolean, 
/**
 * For each try; 0 is no limit.
 */
seconds: number, grid_count: number, 
/**
 * The grids before the current one.
 */
earlier: Array<GridView>, 
/**
 * The grid in play, or the one that has just ended.
 */
grid: GridView, scores: Array<number>, 
/**
 * Who tries now or, between two grids, who starts the next; `None` once the game is over.
 */
hand: Seat | null, resigned: Seat | null, };
