-- The columns that may not stay NULL are filled by `complete_old_rows`, in migrations.rs.

-- Names the player on every device, whatever they are called.
ALTER TABLE players ADD COLUMN uid TEXT;
-- How often the name or the colour has changed: between two devices, the higher count wins.
ALTER TABLE players ADD COLUMN edits INTEGER NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX players_by_uid ON players (uid);

-- A player's other uids: from other devices, and from profiles merged into theirs. They outlive
-- the profile, so that a restored player is recognised.
CREATE TABLE aliases (
    alias TEXT PRIMARY KEY,
    uid TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Whose seat it is when it counts for nobody: a deleted player's, or a merged player's second one.
ALTER TABLE seats ADD COLUMN owner TEXT;
CREATE INDEX seats_by_owner ON seats (owner) WHERE owner IS NOT NULL;
-- What the seat's result is worth. It follows from the events; NULL until they have been read.
ALTER TABLE seats ADD COLUMN merit TEXT;

-- The language and a digest of the words: two lists of one name differ, and a renamed one does not.
ALTER TABLE word_lists ADD COLUMN uid TEXT;
CREATE INDEX word_lists_by_uid ON word_lists (uid);

-- Why the game exists: 'game', 'challenge', 'exercise' or 'record'.
ALTER TABLE games ADD COLUMN purpose TEXT;
-- The uid of the imported list that judges its words.
ALTER TABLE games ADD COLUMN word_list TEXT;
-- The uid of the first game of a run of rematches.
ALTER TABLE games ADD COLUMN series TEXT;
-- What an imported record said of itself: its date, and JSON rows of [name, value].
ALTER TABLE games ADD COLUMN played_on TEXT;
ALTER TABLE games ADD COLUMN tags TEXT;
-- Its comments and variations, in the game's own notation.
ALTER TABLE games ADD COLUMN notes TEXT;
CREATE INDEX games_by_series ON games (series) WHERE series IS NOT NULL;

DROP INDEX games_counted;
-- All that the statistics read of a game, so that they never touch its setup.
CREATE INDEX games_counted ON games (id, uid, kind, variant, assisted, day, updated_at, recency, turns, purpose, finished, review_only)
    WHERE finished AND NOT review_only;
