// Generated from the Rust types by `make bindings`. Do not edit.

/**
 * Plays a person's action.
 */
export type Act = { id: GameId, 
/**
 * The revision that the player was looking at.
 */
revision: number, action: unknown, 
/**
 * The viewer by default. Another person's seat only where there is no curtain.
 */
seat?: Seat, };

/**
 * Puts one of the game's `Query`s to a view, and gives its `Answer`.
 */
export type Ask = { id: GameId, query: unknown, revision?: number, seat?: Seat, };

/**
 * Stops every search under way.
 */
export type Cancel = Record<symbol, never>;

/**
 * What a set-up screen starts from.
 */
export type Choices = { 
/**
 * Empty before the first game.
 */
seats: Array<Occupant>, options: unknown, curtain: boolean, };

export type ClockView = { 
/**
 * The time left if it counts down, else the time used.
 */
millis: number, counts_down: boolean, running: boolean, };

/**
 * Why a request changed nothing. The fronts word it.
 */
export type Failure = { "kind": "refused", refusal: unknown, } | { "kind": "stale", revision: number, } | { "kind": "curtain_down" } | { "kind": "paused" } | { "kind": "wrong_seat" } | { "kind": "cancelled" } | { "kind": "unknown_game", game: string, } | { "kind": "no_such_game", id: GameId, } | { "kind": "unreadable_game", id: GameId, detail: string, } | { "kind": "seat_count", least: number, most: number, } | { "kind": "bot_level", most: number, } | { "kind": "name_empty" } | { "kind": "name_too_long", most: number, } | { "kind": "same_player_twice", name: string, } | { "kind": "storage", cause: StorageCause, detail: string, } | { "kind": "bad_request", detail: string, } | { "kind": "internal", detail: string, };

export type GameFilter = { finished?: boolean, game?: string, player?: PlayerId, limit?: number, offset?: number, };

export type GameId = number;

export type GameRow = { id: GameId, game: string, seats: Array<SeatRow>, turns: number, finished: boolean, assisted: boolean, review_only: boolean, variant: string | null, 
/**
 * Unix time, in seconds.
 */
updated_at: number, };

/**
 * Drops the curtain.
 */
export type HandOver = { id: GameId, };

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

/**
 * The choices made for the last game of a kind, or its defaults.
 */
export type LastChoices = { game: string, };

/**
 * Deals a game, saves it and opens it.
 */
export type NewGame = { game: string, seats: Array<Occupant>, 
/**
 * Any of the game's `Options`.
 */
options?: unknown, 
/**
 * False for open play.
 */
curtain?: boolean, 
/**
 * Makes the deal and the bots repeatable.
 */
seed?: number, };

/**
 * Who takes a seat: `{"name": "Anna"}` or `{"bot": 3}`.
 */
export type Occupant = { "name": string } | { "bot": number };

/**
 * Brings a game to the screen: behind its curtain if it has one, paused if it has a clock.
 */
export type Open = { id: GameId, 
/**
 * Overrides the game's curtain for this process only, as a pipe needs.
 */
curtain?: boolean, };

/**
 * Stops a game's clock and every search, and drops its curtain.
 */
export type Pause = { id: GameId, };

/**
 * What the table waits for.
 */
export type Phase = { "kind": "turn" } | { "kind": "bot", seat: Seat, } | { "kind": "hand_over", next: Seat, } | { "kind": "curtain", next: Seat, } | { "kind": "paused" } | { "kind": "over" };

export type Player = { id: PlayerId, name: string, 
/**
 * An index into the front's palette, below [`Player::COLOURS`].
 */
colour: number, };

export type PlayerId = number;

/**
 * Every player, the one of the newest game first.
 */
export type Players = Record<symbol, never>;

/**
 * A new game with the same choices, where each player moves up one seat.
 */
export type Rematch = { id: GameId, };

export type Requests = {
  ask: { args: Ask; answer: JsonValue };
  view_at: { args: ViewAt; answer: JsonValue };
  cancel: { args: Cancel; answer: null };
  games: { args: GameFilter; answer: Array<GameRow> };
  players: { args: Players; answer: Array<Player> };
  open: { args: Open; answer: TableView };
  act: { args: Act; answer: TableView };
  think: { args: Think; answer: TableView };
  tick: { args: Tick; answer: TableView };
  hand_over: { args: HandOver; answer: TableView };
  reveal: { args: Reveal; answer: TableView };
  set_curtain: { args: SetCurtain; answer: TableView };
  pause: { args: Pause; answer: TableView };
  resume: { args: Resume; answer: TableView };
  save_draft: { args: SaveDraft; answer: null };
  new_game: { args: NewGame; answer: TableView };
  last_choices: { args: LastChoices; answer: Choices };
  rematch: { args: Rematch; answer: TableView };
};

/**
 * Starts a paused clock again. It lifts no curtain.
 */
export type Resume = { id: GameId, };

/**
 * Lifts the curtain for an awaited person, and starts their clock.
 */
export type Reveal = { id: GameId, seat: Seat, };

/**
 * Keeps what a seat has prepared and not yet played. Only the front reads it.
 */
export type SaveDraft = { id: GameId, seat: Seat, draft: unknown, };

/**
 * A place at the table, from 0.
 */
export type Seat = number;

export type SeatRow = { player: PlayerId | null, 
/**
 * A bot's is `bot:LEVEL`.
 */
name: string, colour: number | null, bot: number | null, score: number, awaited: boolean, verdict: Verdict | null, };

/**
 * Switches a game's curtain on or off for good.
 */
export type SetCurtain = { id: GameId, curtain: boolean, };

/**
 * Where a game stands, for lists and statistics. It holds no secret.
 */
export type Standing = { 
/**
 * One for each seat; a game without points gives 1 to its winner and 0 otherwise.
 */
scores: Array<number>, 
/**
 * Turns played, which hints and offers are not.
 */
turns: number, 
/**
 * A hint or a take-back was used: the game sets no record.
 */
assisted: boolean, 
/**
 * A record of a game played elsewhere stays out of the statistics.
 */
review_only: boolean, 
/**
 * Splits the statistics of a game: a Sudoku level, a Motus duel.
 */
variant: string | null, };

export type Status = { "kind": "playing", awaited: Array<Seat>, } | { "kind": "over", verdicts: Array<Verdict>, };

/**
 * What a player can be told of a failure of the storage.
 */
export type StorageCause = "disk_full" | "read_only" | "busy" | "newer" | "foreign" | "damaged" | "other";

/**
 * All that a front may know of a game right now.
 */
export type TableView = { id: GameId, game: string, revision: number, seats: Array<SeatRow>, 
/**
 * The seat whose view and draft these are; none behind the curtain.
 */
viewer: Seat | null, phase: Phase, status: Status, standing: Standing, clock: ClockView | null, 
/**
 * Whether the curtain is switched on; none where there is nothing for it to hide.
 */
curtain: boolean | null, 
/**
 * The game's own `View`.
 */
view: unknown, 
/**
 * Whatever the front last saved for the viewer, maybe at an older revision.
 */
draft: unknown, };

/**
 * Lets the awaited bot play, if there is one. It returns when the bot has played or was stopped.
 */
export type Think = { id: GameId, };

/**
 * Looks at a game again: saves its clock, and plays the time-up if the time has run out. A front
 * sends it every five seconds while a clock runs, and when a countdown ends.
 */
export type Tick = { id: GameId, };

export type Verdict = "won" | "drawn" | "lost";

/**
 * The game's `View` after that many events, to replay it step by step.
 */
export type ViewAt = { id: GameId, revision: number, seat?: Seat, };
