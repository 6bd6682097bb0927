// Generated from the Rust types by `make bindings`. Do not edit.

export type Action = { "kind": "play", tiles: Placement, 
/**
 * Under the strict option, holds a refused play until the players rule on its words.
 * The same play then stands or costs the turn; a pass gives it up.
 */
appeal: boolean, } | { "kind": "exchange", tiles: Rack, } | { "kind": "pass" } | { "kind": "resign" } | { "kind": "hint" } | { "kind": "take_back" } | { "kind": "rule", words: Array<string>, valid: boolean, } | { "kind": "time_up" };

/**
 * Why points change hands without a play.
 */
export type Adjustment = "rack_left" | "went_out" | "challenge" | "time";

export type Advice = { "kind": "hint", play: Scored | null, } | { "kind": "rack_words", words: Array<WordValue>, more: number, } | { "kind": "places", plays: Array<Scored>, } | { "kind": "outline", moments: Array<Moment>, } | { "kind": "review", review: Review | null, };

/**
 * One seat's turns in a finished game, graded against the words that its player knows.
 */
export type Advise = { id: GameId, seat: Seat, };

export type Answer = { "kind": "preview", play: Scored, bad_words: Array<string> | null, } | { "kind": "misplaced", refusal: Refusal, } | { "kind": "coach", advice: Advice, };

/**
 * The tiles that have been played. Saved as 15 rows of text, `.` for an empty square.
 */
export type Board = string[];

export type Deed = { "kind": "played", play: Scored, } | { "kind": "exchanged", count: number, tiles: Rack | null, } | { "kind": "passed" } | { "kind": "timed_out" } | { "kind": "rejected", play: Scored, words: Array<string>, } | { "kind": "withdrawn", play: Scored, } | { "kind": "adjusted", reason: Adjustment, tiles: Rack, } | { "kind": "resigned" };

export type Direction = "across" | "down";

/**
 * A strict play whose words the dictionary refuses, before it costs the turn.
 */
export type Dispute = { play: Scored, words: Array<string>, };

/**
 * Why a game is over.
 */
export type End = { "kind": "went_out", seat: Seat, } | { "kind": "cannot_refill", seat: Seat, } | { "kind": "stalled" } | { "kind": "resigned" } | { "kind": "last_round" } | { "kind": "recorded" };

export type Ending = "classic" | "simple";

export type ExerciseQuestion = { "kind": "anagram", letters: string, has_extra: boolean, solutions: number, } | { "kind": "board", board: Board, rack: Rack, target: number, } | { "kind": "validity", word: string, } | { "kind": "hooks", word: string, front: number, back: number, } | { "kind": "benjamins", word: string, letters: string, solutions: number, };

export type Explanation = { 
/**
 * The reply, on a board.
 */
play: Scored | null, 
/**
 * The play that was meant, unless the reply was wrong.
 */
best: Scored | null, 
/**
 * Every solution, the one that was found first; none while the player may try again.
 */
words: Array<string>, is_valid: boolean | null, };

/**
 * What a view shows of them.
 */
export type ExtraView = { 
/**
 * Each seat's time, as of the last event.
 */
used_ms: Array<number>, 
/**
 * The time of a topping so far, with its penalties.
 */
topping_seconds: number | null, 
/**
 * Duplicate alone, against the clock: a round ends when its top is found or given up.
 */
topping?: boolean, 
/**
 * Duplicate with a blank on each rack.
 */
joker?: boolean, 
/**
 * Each player's time for a classic game.
 */
minutes?: number, handicap?: Handicap, };

export type Extras = { 
/**
 * Duplicate alone, against the clock: a round ends when its top is found or given up.
 */
topping?: boolean, 
/**
 * Duplicate with a blank on each rack.
 */
joker?: boolean, 
/**
 * Each player's time for a classic game.
 */
minutes?: number, handicap?: Handicap, };

/**
 * What a tile shows on the board: its letter, written in lower case if it is a blank.
 */
export type Face = string;

/**
 * Why a good word has no place on the board, for the person who holds the device.
 */
export type FindObstacle = { id: GameId, word: string, };

export type GameId = number;

export type Grade = "best" | "good" | "fair" | "poor";

export type Handicap = { seat: Seat, points: number, 
/**
 * That seat's hints do not mark the game as assisted.
 */
free_hints: boolean, };

/**
 * The players' own verdicts, which overrule a list. Words are folded.
 */
export type HouseWords = { accepted: Array<string>, banned: Array<string>, };

/**
 * What is printed on the board and the tiles, so that a front need not know it.
 */
export type Kit = { 
/**
 * By square.
 */
premiums: Array<Premium | null>, values: Record<string, number>, };

/**
 * The best play among the words that the player knows, once the hint action was taken.
 */
export type KnownHint = { id: GameId, };

/**
 * One new tile on its square.
 */
export type Laid = { square: Square, face: Face, };

export type LetterScore = { value: number, multiplier: number, };

/**
 * Names a list in options, saves and requests: `fr`, `en` or `list:NAME`.
 */
export type LexiconId = string;

export type Mode = { "kind": "classic", ending: Ending, strict: boolean, } | { "kind": "duplicate", seconds: number | null, } | { "kind": "puzzle", practice: boolean, } | { "kind": "record" };

/**
 * One line of a finished game, with what is needed to show it.
 */
export type Moment = { turn: Turn, 
/**
 * Which move of the game it belongs to, from 1; in duplicate, which round.
 */
number: number, 
/**
 * The board before it.
 */
board: Board, 
/**
 * Every seat's score after it.
 */
totals: Array<number>, 
/**
 * The next line takes this play off the board.
 */
withdrawn: boolean, };

export type Obstacle = { "kind": "no_room" } | { "kind": "missing_tiles", tiles: Rack, blanks: number, } | { "kind": "cross_words" };

export type Options = { lexicon: LexiconId, 
/**
 * By default, the set of the dictionary's language.
 */
tiles: TileSet | null, ending: Ending, 
/**
 * Words are not checked while tiles are laid, and a bad one costs the turn.
 */
strict: boolean, duplicate: boolean, 
/**
 * The time of a duplicate round.
 */
seconds: number | null, 
/**
 * The first tiles to leave the bag, in order. With it the first seat starts.
 */
bag: string | null, 
/**
 * Makes the game a single round in which to find the top play.
 */
position: Position | null, };

/**
 * The new tiles of a turn, legal or not, in reading order.
 */
export type Placement = Array<Laid>;

/**
 * What the player did in the game.
 */
export type Played = { 
/**
 * `None` for a turn that laid no word.
 */
word: string | null, score: number, };

export type Player = { score: number, 
/**
 * How many tiles are on their rack.
 */
tiles: number, resigned: boolean, 
/**
 * Their share of the top, in duplicate.
 */
percent: number | null, };

export type Position = { board: Board, rack: Rack, 
/**
 * Stays out of the statistics.
 */
practice: boolean, };

export type Premium = "letter_double" | "letter_triple" | "word_double" | "word_triple";

export type Prompt = { lexicon: LexiconId, tiles: TileSet, kit: Kit, played: Played | null, question: ExerciseQuestion, };

export type Query = { "kind": "preview", tiles: Placement, } | { "kind": "coach", question: Question, };

export type Question = { "kind": "hint" } | { "kind": "rack_words" } | { "kind": "places", word: string, } | { "kind": "outline" } | { "kind": "review", moment: number, };

/**
 * Tiles in no order: a rack, a leave, the unseen tiles. Written sorted, blanks last: `AEIRST?`.
 */
export type Rack = string;

/**
 * A move, and the two reasons for its rank.
 */
export type Rated = { deed: Deed, score: number, kept: Rack, 
/**
 * What keeping them, or going out, is worth in points; absent where racks are not kept.
 */
kept_value: number | null, };

export type Reason = { cause: ReasonCause, fr: string, en: string, 
/**
 * The play to draw, and the squares to ring.
 */
play: Scored | null, squares: Array<Square>, };

export type ReasonCause = "well_played" | "invalid_word" | "scrabble" | "elsewhere" | "exchange" | "cheap_blank" | "cheap_s" | "unbalanced" | "opened_triple" | "hook" | "premium" | "more_points" | "better_leave";

/**
 * Why an action changes nothing.
 */
export type Refusal = { "kind": "no_tiles" } | { "kind": "too_many_tiles" } | { "kind": "off_board" } | { "kind": "square_taken", square: Square, } | { "kind": "not_in_line" } | { "kind": "gap" } | { "kind": "not_connected" } | { "kind": "centre_not_covered" } | { "kind": "single_tile" } | { "kind": "not_in_rack", tiles: Rack, } | { "kind": "not_in_dictionary", words: Array<string>, } | { "kind": "bag_too_small", left: number, } | { "kind": "not_your_turn" } | { "kind": "game_is_over" } | { "kind": "game_not_over" } | { "kind": "bad_record", line: number, fr: string, en: string, } | { "kind": "not_for_gcg" } | { "kind": "disputed", words: Array<string>, } | { "kind": "nothing_to_take_back" } | { "kind": "not_in_this_mode" } | { "kind": "no_hint_taken" } | { "kind": "nothing_to_play" } | { "kind": "not_in_set", tiles: Rack, } | { "kind": "bad_seconds", most: number, } | { "kind": "bad_coordinates", text: string, } | { "kind": "not_a_word", text: string, } | { "kind": "not_whole_word", word: string, };

export type Reply = { "kind": "word", word: string, } | { "kind": "play", tiles: Placement, } | { "kind": "validity", is_valid: boolean, } | { "kind": "hooks", front: string, back: string, };

export type Requests = {
  scrabble_obstacle: { args: FindObstacle; answer: Obstacle };
  scrabble_score: { args: ScorePlay; answer: Scored | null };
  scrabble_target: { args: ToppingTarget; answer: number };
  scrabble_hint: { args: KnownHint; answer: Scored | null };
  scrabble_advice: { args: Advise; answer: SeatAdvice };
};

export type Review = { rack: Rack, 
/**
 * A record gave only part of the rack, so the turn has no grade and counts for no share.
 */
partial: boolean, 
/**
 * What was done; absent for an exchange of unknown tiles.
 */
played: Rated | null, 
/**
 * Best first, each word once.
 */
best: Array<Rated>, 
/**
 * The play with the most points, if any.
 */
top: Scored | null, 
/**
 * The points scored, and the most that could have been.
 */
scored: number, reachable: number, 
/**
 * The scrabbles that could have been laid, if none was; best first, each word once.
 */
missed_scrabbles: Array<Scored>, 
/**
 * How far behind the best move it is, tiles kept included.
 */
loss: number, grade: Grade | null, };

/**
 * A closed round.
 */
export type Round = { rack: Rack, top: Scored | null, 
/**
 * What each seat answered, in the order of the seats.
 */
turns: Array<Turn>, };

/**
 * What those tiles would score on a board that no game holds; null where they may not lie.
 */
export type ScorePlay = { board: Board, tiles: Placement, set: TileSet, };

/**
 * A well-placed play, with the arithmetic of its score.
 */
export type Scored = { tiles: Placement, 
/**
 * The word along the tiles.
 */
main: ScoredWord, 
/**
 * The words across them, in reading order.
 */
crossing: Array<ScoredWord>, bonus: number, score: number, };

export type ScoredWord = { start: Square, direction: Direction, 
/**
 * Blanks are in lower case.
 */
word: string, letters: Array<LetterScore>, multiplier: number, score: number, };

/**
 * A place at the table, from 0.
 */
export type Seat = number;

export type SeatAdvice = { 
/**
 * One for each line of the outline; none for another seat's, or where there was no choice.
 */
turns: Array<TurnAdvice | null>, 
/**
 * Each word worth learning, with the token that `keep_exercises` takes.
 */
words: Array<[string, string]>, };

/**
 * A square, numbered row by row from 0 at the top left.
 */
export type Square = number;

/**
 * A tile off the board: a letter, or the blank `?`.
 */
export type Tile = string;

/**
 * How many there are of each tile, and what each is worth.
 */
export type TileSet = "fr" | "en";

/**
 * The score to find in this round of a topping.
 */
export type ToppingTarget = { id: GameId, };

/**
 * One line of the score sheet.
 */
export type Turn = { seat: Seat, 
/**
 * The rack held before it, if the viewer may know it. A record may give only part of it.
 */
rack: Rack | null, deed: Deed, score: number, 
/**
 * The seat's score after it.
 */
total: number, };

export type TurnAdvice = { 
/**
 * The best move that makes only words they know; none if the move played was as good.
 */
best: Rated | null, grade: Grade, reason: Reason, };

export type Types = {
  options: Options & { extras?: Extras };
  action: Action;
  refusal: Refusal;
  view: View & { extras?: ExtraView };
  query: Query;
  answer: Answer;
  detail: Review | null;
  prompt: Prompt;
  reply: Reply;
  explanation: Explanation;
};

export type View = { mode: Mode, lexicon: LexiconId, tiles: TileSet, kit: Kit, board: Board, 
/**
 * The board before the first turn; only a puzzle has tiles on it.
 */
opening: Board, 
/**
 * The tile that each seat drew to see who starts.
 */
draw: Array<Tile>, 
/**
 * Whose view this is.
 */
seat: Seat | null, rack: Rack | null, players: Array<Player>, awaited: Array<Seat>, 
/**
 * How many tiles are in the bag.
 */
bag: number, 
/**
 * The tiles in the bag and on the racks that the viewer cannot see.
 */
unseen: Rack, 
/**
 * Turns in a row that placed no word.
 */
scoreless: number, 
/**
 * Once the game is over, every line shows its rack.
 */
turns: Array<Turn>, 
/**
 * The closed rounds of duplicate, which writes its plays here and not in `turns`.
 */
rounds: Array<Round>, 
/**
 * The sum of their tops.
 */
top_total: number, 
/**
 * This round's rack was drawn afresh, for lack of vowels or consonants.
 */
redrawn: boolean, 
/**
 * What the viewer answered in the round that is still open.
 */
reply: Deed | null, dispute: Dispute | null, 
/**
 * The words accepted or banned for this game alone.
 */
house: HouseWords, can_exchange: boolean, can_take_back: boolean, 
/**
 * The viewer has taken a hint in this turn.
 */
hinted: boolean, 
/**
 * The viewer has had help in this game; in the public view, anyone has.
 */
assisted: boolean, end: End | null, };

export type WordValue = { word: string, value: number, };
