// Generated from the Rust types by `make bindings`. Do not edit.

export type Action = { "kind": "move", move: Move, } | { "kind": "take_back" } | { "kind": "offer_draw" } | { "kind": "accept_draw" } | { "kind": "decline_draw" } | { "kind": "resign" } | { "kind": "hint" } | { "kind": "time_up" };

export type Advice = { best: Written, idea: Idea, };

export type Answer = { "kind": "hint", advice: Advice, } | { "kind": "judge", judgement: Judgement, } | { "kind": "moves", legal: Array<Move>, } | { "kind": "tally", sides: BySide<Tally>, };

/**
 * A lesson's board after the moves tried so far. The pupil plays White.
 */
export type Attempt = { 
/**
 * The first field of a FEN; the first lessons have no kings.
 */
placement: string, legal: Array<Move>, 
/**
 * The piece that the lesson is about, whose moves are shown without asking.
 */
piece: Square | null, last: Move | null, check: Square | null, progress: Progress, };

/**
 * An end that the board alone decides.
 */
export type BoardEnd = "checkmate" | "stalemate" | "insufficient_material" | "fifty_moves" | "repetition";

/**
 * One value for each side.
 */
export type BySide<T> = { white: T, black: T, };

export type Cause = "checkmate" | "stalemate" | "insufficient_material" | "fifty_moves" | "repetition" | "agreement" | "resignation" | "time" | "recorded";

/**
 * The best line and its reason, once the hint action was taken.
 */
export type ChessHint = { id: GameId, };

/**
 * The board of a lesson, counted from 0, after the pupil's moves.
 */
export type ChessLesson = { lesson: number, moves: Array<Move>, };

/**
 * The words of every lesson, in order.
 */
export type ChessLessons = { language: Letters, };

/**
 * The three best lines at one point of a game's analysis.
 */
export type ChessLines = { id: GameId, route: Array<number>, };

/**
 * Null for a game from a set-up position, or without a move.
 */
export type ChessOpening = { id: GameId, };

/**
 * Shows one point of a game's tree, after a change to it if there is one.
 */
export type ChessStudy = { id: GameId, route: Array<number>, edit?: StudyEdit, };

/**
 * A position, ready to draw.
 */
export type Diagram = { fen: string, turn: Side, check: Square | null, 
/**
 * White's lead in material, in pawns.
 */
lead: number, };

export type End = { winner: Side | null, cause: Cause, };

export type Explanation = { 
/**
 * From the start: the reply, then the defence, the punishment or the rest of the solution.
 */
line: Array<Ply>, 
/**
 * While the exercise goes on, the moves to choose from at the end of the line.
 */
legal: Array<Move>, reason: Reason | null, 
/**
 * The move of the line from which the reason counts.
 */
reason_from: number, 
/**
 * How an ending was spoilt, if the board itself says so.
 */
end: BoardEnd | null, is_out_of_moves: boolean, };

export type Fault = { "kind": "move", number: number, side: Side, text: string, cause: MoveFault, } | { "kind": "fen", cause: FenFault, } | { "kind": "variant", name: string, } | { "kind": "unclosed_comment" } | { "kind": "unbalanced_variation" } | { "kind": "variations_too_deep", limit: number, } | { "kind": "too_many_moves", limit: number, };

/**
 * The part of a FEN that is wrong.
 */
export type FenFault = "placement" | "kings" | "impossible" | "turn" | "castling" | "en_passant" | "counters";

export type GameId = number;

export type Goal = { "kind": "better_move" } | { "kind": "mate", moves: number, } | { "kind": "gain" } | { "kind": "promote", moves: number, };

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export type Idea = { "kind": "mates", moves: number, } | { "kind": "wins", role: Role, } | { "kind": "promotes" } | { "kind": "answers_check" } | { "kind": "forks" } | { "kind": "saves", role: Role, } | { "kind": "trades" } | { "kind": "castles" } | { "kind": "develops" } | { "kind": "takes_centre" } | { "kind": "checks" } | { "kind": "improves" };

export type Judgement = { played: Written, after: Diagram, mark: Mark, 
/**
 * For White, after the move.
 */
score: Score, 
/**
 * White's chance of winning after the move, a draw counting half, from 0 to 100.
 */
chance: number, 
/**
 * What should have been played, unless the move was good enough.
 */
better: Advice | null, 
/**
 * How the opponent can punish a move that has a better one.
 */
reply: Advice | null, };

/**
 * A lesson's words, which the terminal and the app both show.
 */
export type Lesson = { title: string, rule: string, task: string, };

export type LessonText = { fr: string, en: string, };

/**
 * `R` is a king in one and a rook in the other.
 */
export type Letters = "fr" | "en";

export type Mark = { side: Side, grade: Grade, 
/**
 * From 0 to 100.
 */
accuracy: number, };

/**
 * In the order in which they make the plainest reason for a line.
 */
export type Motif = "smotheredMate" | "backRankMate" | "mate" | "hangingPiece" | "doubleCheck" | "fork" | "skewer" | "discoveredAttack" | "trappedPiece" | "pin" | "capturingDefender" | "deflection" | "attraction" | "promotion";

/**
 * Written as in UCI: `e2e4`, `e7e8q`, and `e1g1` to castle.
 */
export type Move = string;

/**
 * Why some text is not a move of this position.
 */
export type MoveFault = "unreadable" | "illegal" | "ambiguous" | "needs_promotion";

/**
 * A judgement with its reasons. Those of a move that is good enough are empty.
 */
export type MoveReview = { 
/**
 * How the move is punished, and the moves that follow it.
 */
punishment: Reason | null, sequel: Array<Ply>, 
/**
 * What the better move does, and its line.
 */
merit: Reason | null, better_line: Array<Ply>, played: Written, after: Diagram, mark: Mark, 
/**
 * For White, after the move.
 */
score: Score, 
/**
 * White's chance of winning after the move, a draw counting half, from 0 to 100.
 */
chance: number, 
/**
 * What should have been played, unless the move was good enough.
 */
better: Advice | null, 
/**
 * How the opponent can punish a move that has a better one.
 */
reply: Advice | null, };

export type Opening = { 
/**
 * In the Encyclopaedia of Chess Openings, as C50.
 */
code: string, fr: string, en: string, 
/**
 * The ply, from 0, after which the game followed no named line; none if it never left them.
 */
left_at: number | null, };

export type Options = { clock: TimeControl | null, 
/**
 * A position to start from.
 */
fen: string | null, };

/**
 * A game that cannot be read.
 */
export type PgnError = { 
/**
 * From 1, like `line`.
 */
game: number, line: number, fault: Fault, };

/**
 * One side's move in the game.
 */
export type Ply = { number: number, side: Side, played: Written, after: Diagram, };

export type Progress = "going" | "solved" | "missed" | "stalemated";

export type Prompt = { diagram: Diagram, legal: Array<Move>, goal: Goal, 
/**
 * In a mistake of a game, the opponent's move that led here and the move to improve on.
 */
last: Move | null, played: Written | null, lesson: LessonText | null, };

export type Query = { "kind": "hint" } | { "kind": "judge", ply: number, instead: Move | null, } | { "kind": "moves", ply: number, } | { "kind": "tally", marks: Array<Mark>, };

export type Reason = { 
/**
 * Of the line or, for a defence, of the threat that it stops.
 */
motif: Motif, is_defence: boolean, fr: string, en: string, 
/**
 * The arrows are drawn after that many moves of the line.
 */
after_plies: number, arrows: Array<[Square, Square]>, };

export type Refusal = { "kind": "bad_pgn", error: PgnError, } | { "kind": "too_large", games: number, megabytes: number, } | { "kind": "bad_fen", cause: FenFault, } | { "kind": "finished_position" } | { "kind": "bad_clock" } | { "kind": "game_over" } | { "kind": "not_your_turn" } | { "kind": "not_your_piece" } | { "kind": "illegal_move" } | { "kind": "king_in_check" } | { "kind": "needs_promotion" } | { "kind": "nothing_to_take_back" } | { "kind": "offer_pending" } | { "kind": "no_offer" } | { "kind": "already_offered" } | { "kind": "no_clock" } | { "kind": "hint_not_taken" } | { "kind": "no_such_move" } | { "kind": "no_such_lesson" };

export type Requests = {
  chess_lessons: { args: ChessLessons; answer: Array<Lesson> };
  chess_lesson: { args: ChessLesson; answer: Attempt };
  chess_hint: { args: ChessHint; answer: Suggestion };
  chess_opening: { args: ChessOpening; answer: Opening | null };
  chess_study: { args: ChessStudy; answer: StudyView };
  chess_lines: { args: ChessLines; answer: Array<Suggestion> };
};

export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

export type Score = { "kind": "centipawns", value: number, } | { "kind": "mate", moves: number, };

export type Side = "white" | "black";

/**
 * Written `e4`.
 */
export type Square = string;

export type StudyEdit = { "kind": "play", move: Move, } | { "kind": "remove" };

export type StudyMove = { number: number, side: Side, 
/**
 * Every move kept at this point; none stands for a pass.
 */
choices: Array<Written | null>, 
/**
 * Which of them the line takes.
 */
rank: number, after: Diagram, comment: string, };

export type StudyView = { start: Diagram, comment: string, 
/**
 * To the chosen move, and on along its main line.
 */
line: Array<StudyMove>, 
/**
 * How many moves of the line are on the board.
 */
at: number, legal: Array<Move>, };

export type Suggestion = { advice: Advice, reason: Reason | null, line: Array<Ply>, 
/**
 * For White, as is the chance of winning, from 0 to 100.
 */
score: Score, chance: number, };

/**
 * One side's whole game.
 */
export type Tally = { 
/**
 * From 0 to 100; none without a move.
 */
accuracy: number | null, inaccuracies: number, mistakes: number, blunders: number, };

export type TimeControl = { 
/**
 * Each side's time for the game.
 */
seconds: number, 
/**
 * Seconds given back after each move.
 */
increment: number, };

export type Types = {
  options: Options & { extras?: null };
  action: Action;
  refusal: Refusal;
  view: View & { extras?: null };
  query: Query;
  answer: Answer;
  detail: MoveReview;
  prompt: Prompt;
  reply: Array<Move>;
  explanation: Explanation;
};

export type View = { 
/**
 * The viewer's own side.
 */
side: Side | null, start: Diagram, plies: Array<Ply>, 
/**
 * For the side to move; none once the game is over.
 */
legal: Array<Move>, control: TimeControl | null, 
/**
 * As of the last event.
 */
left_ms: BySide<number> | null, 
/**
 * Whose offer of a draw awaits an answer.
 */
offer: Side | null, may_offer: BySide<boolean>, may_take_back: BySide<boolean>, 
/**
 * A hint was taken for this move.
 */
hinted: boolean, 
/**
 * Played elsewhere: it can be reviewed even if it is unfinished.
 */
imported: boolean, end: End | null, };

/**
 * A move with all that is needed to write it or say it.
 */
export type Written = { move: Move, fr: string, en: string, role: Role, captured: Role | null, castles: boolean, };
