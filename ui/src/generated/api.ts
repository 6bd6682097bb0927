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
 * The viewer by default. Another person's seat where there is no curtain, or to resign.
 */
seat?: Seat, };

/**
 * Judges a reply or, without one, gives the solution. Only a player's first answer is logged.
 */
export type AnswerExercise = { player?: PlayerId, token: string, 
/**
 * The game's own `Reply`.
 */
reply?: unknown, 
/**
 * The time taken.
 */
millis?: number, };

/**
 * Puts one of the game's `Query`s to a view, and gives its `Answer`.
 */
export type Ask = { id: GameId, query: unknown, revision?: number, seat?: Seat, };

export type AskCircumstances = { id: GameId, };

/**
 * Everything as one file: players, games, house words and imported lists.
 */
export type Backup = Record<symbol, never>;

/**
 * The ratings of the bots that those people could play; null in a game without ratings.
 */
export type BotRatings = { game: string, people: Array<string>, };

/**
 * The content of a file, as base64 in JSON.
 */
export type Bytes = string;

export type Calendar = { 
/**
 * The games that have a challenge.
 */
games: Array<string>, attempts: Array<GameRow>, streak: number, best_streak: number, };

/**
 * Stops every search under way.
 */
export type Cancel = Record<symbol, never>;

/**
 * Stops that job and no other. It then changes nothing.
 */
export type CancelJob = { job: JobId, };

/**
 * One player at one game.
 */
export type Career = { player: Player, game: string, tally: Tally, 
/**
 * The same, for each variant that was played.
 */
variants: Array<VariantTally>, 
/**
 * The most often met first.
 */
rivals: Array<Rival>, 
/**
 * The highest level beaten without help, from the usual start.
 */
best_bot: number | null, };

/**
 * A new game with the same choices, where each bot is of that level.
 */
export type ChallengeBot = { id: GameId, level: number, };

/**
 * One player's attempts over a span of days, and their streak.
 */
export type Challenges = { 
/**
 * None before there is any player.
 */
player?: PlayerId, today: Day, 
/**
 * Both are today by default.
 */
first?: Day, last?: Day, };

export type Change = { 
/**
 * 0 where chance alone would explain the difference.
 */
by: number, 
/**
 * Over the last games, this many.
 */
games: number, is_better: boolean, };

/**
 * What a set-up screen starts from.
 */
export type Choices = { 
/**
 * Empty before the first game.
 */
seats: Array<Occupant>, options: unknown, curtain: boolean, };

/**
 * Has a game's drills and advice treat a player as of that rating; without one, as of their own.
 */
export type ChooseLevel = { player: PlayerId, game: string, rating: number | null, };

/**
 * What a game is for, and what its result is worth.
 */
export type Circumstances = { purpose: Purpose, 
/**
 * The date of a daily challenge.
 */
day: string | null, merits: Array<Merit>, 
/**
 * From the second game of a run of rematches between two.
 */
series: Series | null, 
/**
 * Who may take their losing move back.
 */
second_chance: Seat | null, is_second_chance: boolean, };

export type ClockView = { 
/**
 * The time left if it counts down, else the time used.
 */
millis: number, counts_down: boolean, running: boolean, };

/**
 * Which cells of a table hold its words.
 */
export type ColumnPick = "all" | { "column": number };

export type Correction = { correctness: Correctness, 
/**
 * The game's own `Explanation`.
 */
explanation: unknown, 
/**
 * None for an exercise that does not come back.
 */
back_in_days: number | null, 
/**
 * The player's rating at exercises, after one that has a difficulty.
 */
rating: number | null, };

/**
 * What a reply to an exercise was worth.
 */
export type Correctness = "right" | "wrong" | "aside";

export type Daily = { games: Array<string>, attempts: Array<DailyAttempt>, };

/**
 * A player's one attempt at a day's exercise.
 */
export type DailyAttempt = { game: string, day: Day, is_solved: boolean, };

/**
 * The daily challenges that are exercises, and a player's attempts at them.
 */
export type DailyExercises = { player?: PlayerId, };

/**
 * A [`Recovery`], with what may be missing beside games.
 */
export type DamageReport = { 
/**
 * The parts that could not be read whole. What they gained after `spare_time` may be lost.
 */
torn: Array<StoredPart>, 
/**
 * When the spare copy that filled the gaps was made, in Unix time; none if there was none.
 */
spare_time: number | null, 
/**
 * Where the damaged file now is.
 */
set_aside: string, recovered: number, 
/**
 * Of those, the games whose last moves could not be read.
 */
shortened: number, 
/**
 * Games of which only a trace was left. Others may have left none.
 */
lost: number, };

/**
 * A day of the calendar, in no time zone, written as 2026-12-25.
 */
export type Day = string;

export type DeleteGame = { id: GameId, };

/**
 * Removes a player, with the games in which no other took part. Opponents keep theirs.
 */
export type DeletePlayer = { id: PlayerId, };

/**
 * Its saved games stay, and go on with the built-in list of its language.
 */
export type DeleteWordList = { name: string, };

/**
 * The built-in dictionaries, then the imported ones by name.
 */
export type Dictionaries = Record<symbol, never>;

export type Dictionary = { id: LexiconId, 
/**
 * None for a built-in one.
 */
name: string | null, language: Language, words: number, };

export type DrillSet = { 
/**
 * How many are known, and how many there are; none in a drill without end.
 */
progress: [number, number] | null, id: string, fr: string, en: string, };

export type DrillSets = { sets: Array<DrillSet>, 
/**
 * Only in a game whose exercises have a difficulty: the player's rating at them, and best run.
 */
rating: number | null, best_run: number | null, 
/**
 * The rating that the player chose to be coached at.
 */
chosen_rating: number | null, };

/**
 * A game's drills, with how much of each a player knows.
 */
export type Drills = { player?: PlayerId, game: string, 
/**
 * The game's `Options`, for their dictionary.
 */
options?: unknown, };

/**
 * The exercise never comes back for that player, even if they make the mistake again.
 */
export type DropExercise = { player: PlayerId, token: string, };

export type Due = { key: string, game: string, theme: string, from_game: GameId | null, };

export type ExerciseSource = { "kind": "due", key: string, } | { "kind": "theme", game: string, theme: string, done: Array<string>, } | { "kind": "drill", game: string, theme: string, 
/**
 * The game's `Options`, for their dictionary.
 */
options?: unknown, } | { "kind": "run", game: string, started_at: number | null, } | { "kind": "daily", game: string, day: Day, } | { "kind": "step", id: GameId, step: number, };

/**
 * What a file is to hold.
 */
export type Export = { "kind": "backup" } | { "kind": "game" } & ExportGame | { "kind": "statistics" } & ExportStatistics;

/**
 * Writes a file, as a job. If it fails or is cancelled, what was at that address is untouched.
 */
export type ExportFile = { export: Export, address: string, job?: JobId, };

/**
 * The extensions under which a kind of game can be exported, our own first.
 */
export type ExportFormats = { game: string, };

/**
 * One game as a file.
 */
export type ExportGame = { id: GameId, 
/**
 * `json`, the default, or the game's shared format.
 */
format?: string, };

/**
 * The name to suggest in the picker. It fails if there is no such game or format.
 */
export type ExportName = { export: Export, };

/**
 * The statistics as CSV, for a spreadsheet set to that language.
 */
export type ExportStatistics = { language: Language, 
/**
 * What to write for a game's id, a variant or a fact's name.
 */
labels: { [key in string]: string }, };

/**
 * A file for the front to write, in UTF-8.
 */
export type Exported = { 
/**
 * A name to suggest.
 */
name: string, text: string, 
/**
 * Games and lists that a backup had to leave out.
 */
unreadable: number, };

/**
 * Why a request changed nothing. The fronts word it.
 */
export type Failure = { "kind": "refused", refusal: unknown, } | { "kind": "stale", revision: number, } | { "kind": "curtain_down" } | { "kind": "paused" } | { "kind": "wrong_seat" } | { "kind": "cancelled" } | { "kind": "unknown_game", game: string, } | { "kind": "no_such_game", id: GameId, } | { "kind": "unreadable_game", id: GameId, detail: string, } | { "kind": "seat_count", least: number, most: number, } | { "kind": "bot_level", most: number, } | { "kind": "name_empty" } | { "kind": "name_too_long", most: number, } | { "kind": "same_player_twice", name: string, } | { "kind": "name_taken", name: string, } | { "kind": "no_such_player" } | { "kind": "file", fault: FileFault, } | { "kind": "words", fault: WordsFault, } | { "kind": "storage", cause: StorageCause, detail: string, } | { "kind": "bad_request", detail: string, } | { "kind": "internal", detail: string, };

/**
 * The rarest kind comes first, and a seat gets only that one.
 */
export type Feat = { "kind": "bot_beaten", level: number, } | { "kind": "best_score", score: number, } | { "kind": "record", fact: string, value: number, } | { "kind": "streak", wins: number, } | { "kind": "games_played", games: number, };

/**
 * One of a game's own facts, over all the games.
 */
export type Figure = { name: string, fold: Fold, value: number, label: string | null, };

/**
 * Why a file was refused.
 */
export type FileFault = { "kind": "empty" } | { "kind": "unreadable", cause: Unreadable, } | { "kind": "foreign" } | { "kind": "truncated" } | { "kind": "edited", line: number | null, } | { "kind": "newer", version: number, } | { "kind": "too_deep", most: number, } | { "kind": "too_many_values", most: number, } | { "kind": "bad_game", number: number, detail: string, } | { "kind": "bad_entry", detail: string, } | { "kind": "refused", game: string, refusal: unknown, } | { "kind": "needs_language" } | { "kind": "no_such_format", formats: Array<string>, };

/**
 * What a file that is not plain text turned out to be.
 */
export type FileFormat = "pdf" | "archive" | "document" | "image" | "database" | "binary";

/**
 * The words that one word leads to, in a dictionary as the house plays it.
 */
export type FindHooks = { word: string, lexicon: LexiconId, };

/**
 * One page of a search.
 */
export type FindWords = { lexicon: LexiconId, search: WordSearch, 
/**
 * From 0.
 */
page: number, };

/**
 * Why an entry is not a word. It is skipped whole, never cut into pieces.
 */
export type Flaw = "hyphen" | "digit" | "space" | "symbol" | "length";

/**
 * How the statistics combine a fact over many games.
 */
export type Fold = "sum" | "mean" | "highest" | "lowest";

export type FoundWord = { word: string, value: number, 
/**
 * Tied for the top value of a rack.
 */
best: boolean, scrabble: boolean, 
/**
 * The letters played by a blank, then those from the board; bit 0 is the first letter.
 */
blanks: number, borrowed: number, };

/**
 * The game in which a mistake was made.
 */
export type FromGame = { id: GameId, day: Day, 
/**
 * The name and, for a bot, the level of each other seat.
 */
against: Array<[string, number | null]>, };

export type GameFilter = { finished?: boolean, game?: string, player?: PlayerId, 
/**
 * Only daily challenges, or none of them.
 */
daily?: boolean, limit?: number, offset?: number, };

export type GameId = number;

export type GameReview = { 
/**
 * The game's own `Detail` of each step so far.
 */
details: unknown[], step_count: number, 
/**
 * One for each seat, once the review is complete.
 */
seats: Array<SeatOutcome>, };

export type GameRow = { id: GameId, game: string, seats: Array<SeatRow>, turns: number, finished: boolean, assisted: boolean, review_only: boolean, variant: string | null, 
/**
 * The date of a daily challenge.
 */
day: string | null, 
/**
 * Unix time, in seconds.
 */
updated_at: number, };

/**
 * Drops the curtain.
 */
export type HandOver = { id: GameId, };

/**
 * The players' own verdicts, which overrule a list. Words are folded.
 */
export type HouseWords = { accepted: Array<string>, banned: Array<string>, };

/**
 * Merges a saved game, a backup or a record, recognised by its content. All of it is saved, or
 * none; a second time changes nothing.
 */
export type Import = { file: Bytes, 
/**
 * Of a record's tiles or piece letters, where the file leaves a doubt.
 */
language?: Language, };

/**
 * As `import`, as a job that reports its progress and can be cancelled.
 */
export type ImportFile = { address: string, language?: Language, 
/**
 * Takes the games of a collection that can be read, and leaves the others.
 */
skip_unreadable?: boolean, 
/**
 * Lifts the limits that keep memory within a phone's.
 */
any_memory?: boolean, job?: JobId, };

/**
 * How far the import under way has come, in percent; 0 if there is none.
 */
export type ImportProgress = Record<symbol, never>;

/**
 * An import, with what there is to say about the games of a collection.
 */
export type ImportReport = { 
/**
 * Nothing was saved, because of `unreadable`. This many games can be taken without them.
 */
offered: number, unreadable: Array<UnreadableGame>, 
/**
 * The numbers, from 1, of the games that stop before a null move.
 */
cut_short: Array<number>, 
/**
 * The file's games, as they are numbered here.
 */
games: Array<GameId>, added: number, 
/**
 * Games that the file took further.
 */
updated: number, house_words: number, word_lists: number, };

/**
 * As `import_file`, for text that was pasted.
 */
export type ImportText = { text: string, language?: Language, 
/**
 * Takes the games of a collection that can be read, and leaves the others.
 */
skip_unreadable?: boolean, job?: JobId, };

/**
 * Compiles and stores a list. It never replaces one: a name that is taken by other words gets a
 * number, and the same words again change nothing.
 */
export type ImportWordList = { name: string, content: Bytes, 
/**
 * By default, the one that its words look like.
 */
language: Language | null, };

/**
 * As `import_word_list`, from a file that the user picked, and within a phone's memory.
 */
export type ImportWordListFile = { address: string, name: string, language: Language | null, pick: ColumnPick | null, };

export type Imported = { 
/**
 * The file's games, as they are numbered here.
 */
games: Array<GameId>, added: number, 
/**
 * Games that the file took further.
 */
updated: number, house_words: number, word_lists: number, };

export type ImportedList = { dictionary: Dictionary, report: WordListReport, };

/**
 * A front chooses one below 2³¹, and sends it as `"job"` beside the request's fields.
 */
export type JobId = number;

/**
 * How far a job has come, in percent; nothing if it is not running.
 */
export type JobProgress = { job: JobId, };

export type JobStatus = { job: JobId, 
/**
 * The name of the request that started it.
 */
request: string, percent: number, cancelled: boolean, };

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

/**
 * Adds exercises to those that a player has to see again, from today.
 */
export type KeepExercises = { player: PlayerId, tokens: Array<string>, };

/**
 * Renews the spare copy of a large database, for a front that has no thread to do it at launch.
 */
export type KeepSpare = Record<symbol, never>;

/**
 * The language of a game's words, which need not be that of the interface.
 */
export type Language = "fr" | "en";

/**
 * The choices made for the last game of a kind, or its defaults.
 */
export type LastChoices = { game: string, };

/**
 * Names a list in options, saves and requests: `fr`, `en` or `list:NAME`.
 */
export type LexiconId = string;

/**
 * House words belong to a language: they apply to all its dictionaries.
 */
export type ListHouseWords = { lexicon: LexiconId, };

/**
 * The jobs under way, the oldest first.
 */
export type ListJobs = Record<symbol, never>;

export type ListPreview = { language: Language, report: WordListReport, layout: WordListLayout, };

/**
 * Whether a word is valid, and what it means.
 */
export type LookUp = { word: string, lexicon: LexiconId, 
/**
 * The language in which grammar is worded.
 */
wording: Language, };

/**
 * The figure that best tells whether a player is improving.
 */
export type Measure = { "kind": "rating" } | { "kind": "wins" } | { "kind": "score" } | { "kind": "fact", name: string, lower_is_better: boolean, };

/**
 * Gives all the games of `from` to `into`, and removes `from`.
 */
export type MergePlayers = { from: PlayerId, into: PlayerId, };

/**
 * What one seat's result is worth. Whatever it is, the game counts as won, drawn or lost.
 */
export type Merit = "full" | "assisted" | "set_up" | "cut_short";

export type Milestone = { seat: Seat, feat: Feat, };

/**
 * What a finished game added to its players' careers: nothing, most of the time.
 */
export type Milestones = { id: GameId, };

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
seed?: number, 
/**
 * False for a game, such as a practice position, whose choices the next must not start from.
 */
remember?: boolean, 
/**
 * True to seat a name that has no profile without making one.
 */
guests?: boolean, };

/**
 * Null when the source has no exercise left.
 */
export type NextExercise = { player?: PlayerId, source: ExerciseSource, 
/**
 * Makes a drill repeat.
 */
seed?: number, };

/**
 * The few exercises that a player should do now. It reviews no game itself.
 */
export type NextSitting = { player: PlayerId, game?: string, };

/**
 * Who takes a seat: `{"name": "Anna"}` or `{"bot": 3}`. The level
 * [`MATCHED_LEVEL`](crate::ratings::MATCHED_LEVEL) is "À ma mesure".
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

export type Opponents = { 
/**
 * From level 1.
 */
fixed: Array<number>, 
/**
 * What "À ma mesure" would play at.
 */
matched: number, };

/**
 * Stops a game's clock and its searches, and drops its curtain.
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

export type Point = { id: GameId, ended_at: number, score: number, verdict: Verdict, assisted: boolean, facts: { [key in string]: number }, };

export type Posed = { 
/**
 * To be sent back with the reply.
 */
token: string, key: string, game: string, theme: ThemeName | null, 
/**
 * The game's own `Prompt`.
 */
prompt: unknown, difficulty: number | null, from: FromGame | null, run: Run | null, };

/**
 * Says how a picked list would be read, and saves nothing.
 */
export type PreviewWordList = { address: string, 
/**
 * By default, the likeliest column.
 */
pick?: ColumnPick, };

/**
 * The statistics, and how each player's rating or main figure has moved.
 */
export type Progress = Record<symbol, never>;

export type ProgressReport = { careers: Array<Career>, trends: Array<Trend>, };

export type Purpose = "game" | "challenge" | "exercise" | "record";

export type Quality = { 
/**
 * From 0 to 100: the mean over the last `percent_games` reviewed games.
 */
percent: number | null, percent_games: number, change: Change | null, 
/**
 * The costliest first, over the last `reviewed` games. None in a game without exercises.
 */
weaknesses: Array<Weakness> | null, reviewed: number, 
/**
 * How many more reviewed games it takes to name a weakness.
 */
reviews_missing: number, };

/**
 * What the reviews of a player's last games say. It reviews nothing itself.
 */
export type QualityOfPlay = { player: PlayerId, game: string, };

/**
 * What one game did to its players' ratings.
 */
export type RatedGame = { changes: Array<RatingChange>, 
/**
 * Why a game of a rated kind changed nobody's rating.
 */
unrated: Merit | null, };

export type RatingChange = { seat: Seat, before: number, after: number, provisional: boolean, };

/**
 * What a finished game did to its players' ratings: nothing, unless it is of a rated kind.
 */
export type RatingChanges = { id: GameId, };

export type Reached = { milestones: Array<Milestone>, 
/**
 * The level to try next, after a win against a bot.
 */
next_bot: number | null, };

/**
 * What became of a damaged database.
 */
export type Recovery = { 
/**
 * Where the damaged file now is.
 */
set_aside: string, recovered: number, 
/**
 * Of those, the games whose last moves could not be read.
 */
shortened: number, 
/**
 * Games of which only a trace was left. Others may have left none.
 */
lost: number, };

/**
 * A new game with the same choices, where each player moves up one seat.
 */
export type Rematch = { id: GameId, };

export type Requests = {
  ask: { args: Ask; answer: JsonValue };
  view_at: { args: ViewAt; answer: JsonValue };
  cancel: { args: Cancel; answer: null };
  challenges: { args: Challenges; answer: Calendar };
  start_challenge: { args: StartChallenge; answer: TableView };
  export_formats: { args: ExportFormats; answer: Array<string> };
  export_game: { args: ExportGame; answer: Exported };
  backup: { args: Backup; answer: Exported };
  import: { args: Import; answer: Imported };
  jobs: { args: ListJobs; answer: Array<JobStatus> };
  job_progress: { args: JobProgress; answer: number | null };
  cancel_job: { args: CancelJob; answer: null };
  games: { args: GameFilter; answer: Array<GameRow> };
  players: { args: Players; answer: Array<Player> };
  import_file: { args: ImportFile; answer: ImportReport };
  import_text: { args: ImportText; answer: ImportReport };
  export_name: { args: ExportName; answer: string };
  export_file: { args: ExportFile; answer: WrittenFile };
  open: { args: Open; answer: TableView };
  act: { args: Act; answer: TableView };
  think: { args: Think; answer: TableView };
  take_hint: { args: TakeHint; answer: TableView };
  tick: { args: Tick; answer: TableView };
  hand_over: { args: HandOver; answer: TableView };
  reveal: { args: Reveal; answer: TableView };
  set_curtain: { args: SetCurtain; answer: TableView };
  pause: { args: Pause; answer: TableView };
  resume: { args: Resume; answer: TableView };
  save_draft: { args: SaveDraft; answer: null };
  save_player: { args: SavePlayer; answer: Player };
  merge_players: { args: MergePlayers; answer: null };
  delete_player: { args: DeletePlayer; answer: null };
  delete_game: { args: DeleteGame; answer: null };
  undelete_game: { args: UndeleteGame; answer: null };
  progress: { args: Progress; answer: ProgressReport };
  quality_of_play: { args: QualityOfPlay; answer: Quality };
  rating_changes: { args: RatingChanges; answer: RatedGame };
  milestones: { args: Milestones; answer: Reached };
  bot_ratings: { args: BotRatings; answer: Opponents | null };
  take_recovery: { args: TakeRecovery; answer: Recovery | null };
  take_damage_report: { args: TakeDamageReport; answer: DamageReport | null };
  keep_spare: { args: KeepSpare; answer: null };
  review: { args: ReviewGame; answer: GameReview };
  review_next: { args: ReviewNext; answer: boolean };
  circumstances: { args: AskCircumstances; answer: Circumstances };
  stop: { args: Stop; answer: TableView };
  rematch: { args: Rematch; answer: TableView };
  challenge_bot: { args: ChallengeBot; answer: TableView };
  second_chance: { args: SecondChance; answer: TableView };
  try_again: { args: TryAgain; answer: TableView };
  new_game: { args: NewGame; answer: TableView };
  last_choices: { args: LastChoices; answer: Choices };
  statistics: { args: Statistics; answer: Array<Career> };
  export_statistics: { args: ExportStatistics; answer: Exported };
  sitting: { args: NextSitting; answer: Sitting };
  drills: { args: Drills; answer: DrillSets };
  choose_level: { args: ChooseLevel; answer: null };
  daily_exercises: { args: DailyExercises; answer: Daily };
  next_exercise: { args: NextExercise; answer: Posed | null };
  answer_exercise: { args: AnswerExercise; answer: Correction };
  drop_exercise: { args: DropExercise; answer: null };
  keep_exercises: { args: KeepExercises; answer: null };
  look_up: { args: LookUp; answer: WordCard };
  hooks: { args: FindHooks; answer: WordHooks };
  find_words: { args: FindWords; answer: WordPage };
  house_words: { args: ListHouseWords; answer: HouseWords };
  rule_word: { args: RuleWord; answer: HouseWords };
  dictionaries: { args: Dictionaries; answer: Array<Dictionary> };
  import_word_list: { args: ImportWordList; answer: ImportedList };
  import_word_list_file: { args: ImportWordListFile; answer: ImportedList };
  preview_word_list: { args: PreviewWordList; answer: ListPreview };
  word_list_progress: { args: ImportProgress; answer: number };
  delete_word_list: { args: DeleteWordList; answer: null };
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
 * Takes one game's review further, and gives what there is of it.
 */
export type ReviewGame = { id: GameId, };

/**
 * Takes the review of the newest game that lacks one further. False once none is left.
 */
export type ReviewNext = Record<symbol, never>;

/**
 * A player's results against one opponent.
 */
export type Rival = { name: string, player: PlayerId | null, bot: number | null, won: number, drawn: number, lost: number, };

/**
 * Accepts or bans a word for good; with no ruling, leaves it to the dictionary again.
 */
export type RuleWord = { lexicon: LexiconId, word: string, ruling: Ruling | null, };

/**
 * What the players decided about a word.
 */
export type Ruling = "accepted" | "banned";

/**
 * As many exercises as can be solved in three minutes, each harder than the last.
 */
export type Run = { 
/**
 * Names the run: the Unix time of its start.
 */
started_at: number, seconds_left: number, solved: number, 
/**
 * The most solved in any other run.
 */
best: number, };

/**
 * Keeps what a seat has prepared and not yet played. Only the front reads it.
 */
export type SaveDraft = { id: GameId, seat: Seat, draft: unknown, };

/**
 * Adds a player or, with an `id`, renames or recolours one.
 */
export type SavePlayer = { id?: PlayerId, name: string, colour?: number, };

/**
 * A place at the table, from 0.
 */
export type Seat = number;

export type SeatOutcome = { 
/**
 * From 0 to 100.
 */
quality: number | null, 
/**
 * How many of its mistakes will come back.
 */
exercises: number, };

export type SeatRow = { player: PlayerId | null, 
/**
 * A bot's is `bot:LEVEL`.
 */
name: string, colour: number | null, bot: number | null, score: number, awaited: boolean, verdict: Verdict | null, };

/**
 * Goes on from just before a losing move, in a game that counts for nothing. The loss stays.
 */
export type SecondChance = { id: GameId, };

export type Series = { 
/**
 * For each seat of this game, which counts once it is over.
 */
wins: Array<number>, };

/**
 * Switches a game's curtain on or off for good.
 */
export type SetCurtain = { id: GameId, curtain: boolean, };

export type Sitting = { due: Array<Due>, 
/**
 * How many make a sitting, and how many were answered today.
 */
size: number, done_today: number, };

export type SkippedEntries = { flaw: Flaw, count: number, examples: Array<string>, };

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

/**
 * Opens a player's one attempt at a day's challenge, dealing it the first time. A day that has
 * not come is refused.
 */
export type StartChallenge = { player: PlayerId, game: string, day: Day, 
/**
 * Of the words.
 */
language: Language, };

/**
 * Each player's results at each game that they have finished.
 */
export type Statistics = Record<symbol, never>;

export type Status = { "kind": "playing", awaited: Array<Seat>, } | { "kind": "over", verdicts: Array<Verdict>, };

/**
 * Ends a game on its result so far, where its rules allow that.
 */
export type Stop = { id: GameId, };

/**
 * What a player can be told of a failure of the storage.
 */
export type StorageCause = "disk_full" | "read_only" | "busy" | "newer" | "foreign" | "damaged" | "bad_value" | "other";

export type StoredPart = "games" | "players" | "words" | "training";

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
 * As `take_recovery`, with what else may be missing.
 */
export type TakeDamageReport = Record<symbol, never>;

/**
 * Gives a hint in a game whose actions have none: in Motus, a letter in place.
 */
export type TakeHint = { id: GameId, 
/**
 * The revision that the player was looking at.
 */
revision: number, };

/**
 * Tells of a recovery, once.
 */
export type TakeRecovery = Record<symbol, never>;

/**
 * A run of results. Every game counts; its [`Merit`] says whether it sets records and streaks.
 */
export type Tally = { played: number, won: number, drawn: number, lost: number, assisted: number, best: number | null, average: number, 
/**
 * Wins in a row, up to the last game.
 */
streak: number, best_streak: number, facts: Array<Figure>, 
/**
 * The last games, oldest first.
 */
recent: Array<Point>, };

export type ThemeName = { id: string, fr: string, en: string, };

/**
 * Lets the awaited bot play, if there is one. It returns when the bot has played or was stopped.
 */
export type Think = { id: GameId, };

/**
 * Looks at a game again: saves its clock, and plays the time-up if the time has run out. A front
 * sends it every five seconds while a clock runs, and when a countdown ends.
 */
export type Tick = { id: GameId, };

/**
 * One player at one variant of one game.
 */
export type Trend = { player: PlayerId, game: string, variant: string | null, measure: Measure, 
/**
 * None until a game has been measured.
 */
value: number | null, 
/**
 * The games that `value` rests on.
 */
games: number, 
/**
 * How many more games a trend needs. A rating is provisional until then.
 */
games_missing: number, change: Change | null, 
/**
 * Oldest first; empty while games are missing.
 */
points: Array<TrendPoint>, 
/**
 * Beside a rating, those of the bots, from level 1.
 */
bots: Array<number>, };

export type TrendPoint = { ended_at: number, value: number, provisional: boolean, };

/**
 * Another go at a game's position, with options that the game gave. After a daily challenge it
 * is an exercise, which no list shows and no statistic counts.
 */
export type TryAgain = { id: GameId, options: unknown, };

/**
 * Takes a deletion back, until the app is closed or a player is removed.
 */
export type UndeleteGame = { id: GameId, };

/**
 * Why bytes did not become text. `Display` is English; see [`Unreadable::in_french`].
 */
export type Unreadable = { "kind": "not_text", format: FileFormat, } | { "kind": "too_large", limit: number, } | { "kind": "line_too_long", line: number, limit: number, } | { "kind": "io", cause: string, };

export type UnreadableGame = { 
/**
 * From 1.
 */
number: number, 
/**
 * Its players, or else its event; it may be empty.
 */
title: string, fault: FileFault, };

export type VariantTally = { 
/**
 * None for the game's usual form.
 */
variant: string | null, tally: Tally, };

export type Verdict = "won" | "drawn" | "lost";

/**
 * The game's `View` after that many events, to replay it step by step.
 */
export type ViewAt = { id: GameId, revision: number, seat?: Seat, };

/**
 * A kind of mistake that can be trained.
 */
export type Weakness = { theme: string, fr: string, en: string, 
/**
 * How often it was made.
 */
times: number, 
/**
 * Only in a game where mistakes cost points.
 */
points_a_game: number | null, };

export type WordCard = { 
/**
 * Folded.
 */
word: string, language: Language, 
/**
 * In the dictionary itself, whatever the house says.
 */
listed: boolean, ruling: Ruling | null, valid: boolean, 
/**
 * The value of each letter's tile.
 */
values: Array<number>, 
/**
 * Commonest first.
 */
readings: Array<WordReading>, };

/**
 * Each group is in alphabetical order.
 */
export type WordHooks = { 
/**
 * The letters that make a word when put in front, and behind.
 */
front: string, back: string, 
/**
 * The words made by three letters in front.
 */
benjamins: Array<string>, anagrams: Array<string>, 
/**
 * For each letter that gives any, the anagrams with that letter more.
 */
with_one_more: Array<[string, Array<string>]>, };

export type WordListColumn = { 
/**
 * From 1.
 */
number: number, heading: string | null, 
/**
 * Its first cells.
 */
examples: Array<string>, };

/**
 * How a file was understood, for its owner to check.
 */
export type WordListLayout = { 
/**
 * In the order of the file.
 */
first_words: Array<string>, 
/**
 * Empty unless there are several.
 */
columns: Array<WordListColumn>, pick: ColumnPick, 
/**
 * The first few rows that were taken for a total, or that stand above the header.
 */
set_aside: Array<string>, 
/**
 * A spelling checker's dictionary: its suffix rules are not applied, so it lacks most forms.
 */
has_suffix_rules: boolean, };

/**
 * What became of each entry of a file.
 */
export type WordListReport = { words: number, 
/**
 * Entries that fold to an earlier word.
 */
duplicates: number, 
/**
 * A first entry that was taken for a heading, though it is made of letters.
 */
title: string | null, skipped: Array<SkippedEntries>, };

export type WordPage = { words: Array<FoundWord>, total: number, pages: number, };

export type WordReading = { spelling: string, lemma: string, grammar: string, 
/**
 * Empty if there is no meaning, or if an earlier reading gave it.
 */
senses: Array<string>, };

export type WordSearch = { "kind": "rack", tiles: string, extra: number, } | { "kind": "pattern", pattern: string, } | { "kind": "costly", letter: string | null, };

export type WordsFault = { "kind": "not_a_word", flaw: Flaw, } | { "kind": "bad_character", character: string, } | { "kind": "too_many_letters", most: number, } | { "kind": "unreadable_list", cause: Unreadable, } | { "kind": "no_words", report: WordListReport, } | { "kind": "list_too_large" } | { "kind": "no_such_list", name: string, } | { "kind": "damaged_list", name: string, };

export type WrittenFile = { 
/**
 * Games and lists that a backup had to leave out.
 */
unreadable: number, };
