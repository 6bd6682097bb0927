CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- The name in lower case: two spellings with one key are one player.
    key TEXT NOT NULL UNIQUE,
    colour INTEGER NOT NULL
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Names the game across devices. Two rows share one if it went on differently on two devices;
    -- the statistics count it once.
    uid TEXT NOT NULL,
    kind TEXT NOT NULL,
    options TEXT NOT NULL,
    setup TEXT NOT NULL,
    curtain INTEGER NOT NULL,
    seed INTEGER,
    -- The date of a daily challenge, as 2026-12-25.
    day TEXT,
    -- Whether the next game of its kind starts from the same choices.
    remembered INTEGER NOT NULL,
    -- Unix time, in seconds.
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    -- Orders games by last use, whatever the device's clock does.
    recency INTEGER NOT NULL,
    -- Play time since the last event.
    clock_ms INTEGER NOT NULL DEFAULT 0,
    -- The columns below follow from the events, and are written with them.
    revision INTEGER NOT NULL DEFAULT 0,
    turns INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0,
    assisted INTEGER NOT NULL DEFAULT 0,
    review_only INTEGER NOT NULL DEFAULT 0,
    variant TEXT
) STRICT;
CREATE INDEX games_by_recency ON games (recency);
CREATE INDEX games_by_state ON games (finished, recency);
CREATE INDEX games_by_kind ON games (kind, id);
CREATE INDEX games_by_uid ON games (uid);
CREATE INDEX games_by_day ON games (day) WHERE day IS NOT NULL;
-- All that the statistics read of a game, so that they never touch its setup.
CREATE INDEX games_counted ON games (id, uid, kind, variant, assisted, day, updated_at, recency, finished, review_only)
    WHERE finished AND NOT review_only;

CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player INTEGER REFERENCES players ON DELETE SET NULL,
    -- Shown when there is no profile.
    name TEXT NOT NULL,
    bot INTEGER,
    score INTEGER NOT NULL DEFAULT 0,
    awaited INTEGER NOT NULL DEFAULT 0,
    -- The seat's result: NULL until the game is over.
    verdict TEXT CHECK (verdict IN ('won', 'drawn', 'lost')),
    -- What else the finished game counted for the seat: JSON rows of [name, fold, value, label].
    facts TEXT,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player);

CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;

CREATE TABLE drafts (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    draft TEXT NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

-- The players' verdicts, for every dictionary of a language.
CREATE TABLE house_words (
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    -- 0 bans the word.
    accepted INTEGER NOT NULL,
    PRIMARY KEY (language, word)
) STRICT, WITHOUT ROWID;

CREATE TABLE word_lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- The name in lower case.
    key TEXT NOT NULL UNIQUE,
    language TEXT NOT NULL,
    words INTEGER NOT NULL,
    -- Empty once the list is deleted. Last, so that reading the other columns does not load it.
    compiled BLOB NOT NULL
) STRICT;
