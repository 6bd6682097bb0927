-- The next three tables are a cache of what the coach found in each game, and are never backed up.
CREATE TABLE reviews (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- What it was made from. If either has changed, it is made again.
    revision INTEGER NOT NULL,
    version INTEGER NOT NULL,
    uses_words INTEGER NOT NULL,
    step_count INTEGER NOT NULL,
    is_complete INTEGER NOT NULL,
    -- The steps so far, as deflated JSON. Only the newest games keep theirs.
    steps BLOB
) STRICT;
CREATE INDEX reviews_with_steps ON reviews (game) WHERE steps IS NOT NULL;

CREATE TABLE seat_reviews (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    quality INTEGER,
    -- JSON rows of [theme, cost].
    findings TEXT NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE exercises (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    -- The kind of game, a colon, and what the exercise is on every device.
    key TEXT NOT NULL,
    theme TEXT NOT NULL,
    priority INTEGER NOT NULL,
    exercise TEXT NOT NULL,
    PRIMARY KEY (game, seat, key)
) STRICT;
CREATE INDEX exercises_by_key ON exercises (key, game, seat);

CREATE TRIGGER house_word_added AFTER INSERT ON house_words
    BEGIN UPDATE reviews SET version = 0 WHERE uses_words AND version > 0; END;
CREATE TRIGGER house_word_changed AFTER UPDATE ON house_words WHEN old.accepted != new.accepted
    BEGIN UPDATE reviews SET version = 0 WHERE uses_words AND version > 0; END;
CREATE TRIGGER house_word_removed AFTER DELETE ON house_words
    BEGIN UPDATE reviews SET version = 0 WHERE uses_words AND version > 0; END;

-- A cache of what follows from a player's attempts at one exercise.
CREATE TABLE cards (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    key TEXT NOT NULL,
    -- The day on which it comes back, counted from 1970; NULL until it has been worked out.
    due INTEGER,
    -- When it was last answered: the same mistake in a later game brings it back at once.
    settled_at INTEGER NOT NULL DEFAULT 0,
    is_known INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX cards_by_due ON cards (player, due);

-- A log that only grows, so that two devices merge theirs by a union.
CREATE TABLE attempts (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    key TEXT NOT NULL,
    -- Unix time, in seconds.
    at INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    millis INTEGER NOT NULL,
    -- Where the exercise was met.
    topic TEXT NOT NULL,
    -- The difficulty of a rated exercise, or a setting's value.
    value INTEGER,
    -- An exercise that must come back, and that no game holds.
    exercise TEXT,
    PRIMARY KEY (player, key, at)
) STRICT, WITHOUT ROWID;
CREATE INDEX attempts_by_topic ON attempts (player, topic, at);
CREATE INDEX attempts_rated ON attempts (player, at, value, outcome) WHERE value IS NOT NULL;

CREATE TRIGGER attempt_added AFTER INSERT ON attempts BEGIN
    INSERT INTO cards (player, key) VALUES (new.player, new.key) ON CONFLICT DO UPDATE SET due = NULL;
END;
CREATE TRIGGER attempt_moved AFTER UPDATE OF player ON attempts BEGIN
    INSERT INTO cards (player, key) VALUES (new.player, new.key) ON CONFLICT DO UPDATE SET due = NULL;
END;
