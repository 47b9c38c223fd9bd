-- A day is YYYY-MM-DD, a time is seconds since 1970. An id is never used twice, so a link keeps its meaning.
CREATE TABLE scores (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    day TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    level INTEGER NOT NULL,
    computer INTEGER NOT NULL,
    received_at INTEGER NOT NULL DEFAULT (strftime('%s', 'now')),
    UNIQUE (day, fingerprint)
);
CREATE INDEX board ON scores (day, score DESC, id, name, level, computer);

CREATE TABLE replays (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE days (day TEXT PRIMARY KEY, games INTEGER NOT NULL) WITHOUT ROWID;
-- The game sends its best score again at every start, so one that the keeper deletes must be remembered.
CREATE TABLE removed (day TEXT, fingerprint INTEGER, PRIMARY KEY (day, fingerprint)) WITHOUT ROWID;

CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
    INSERT INTO days VALUES (new.day, 1) ON CONFLICT (day) DO UPDATE SET games = games + 1;
END;
CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN
    UPDATE days SET games = games - 1 WHERE day = old.day;
    DELETE FROM replays WHERE id = old.id;
    INSERT OR IGNORE INTO removed VALUES (old.day, old.fingerprint);
END;
