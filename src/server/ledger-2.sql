-- In the order of their marks, the games that begin like another come straight after it. A row outlasts its score, so
-- that a part of a deleted game is refused too.
CREATE TABLE trails (day TEXT, marks TEXT, id INTEGER, PRIMARY KEY (day, marks, id)) WITHOUT ROWID;

-- Tells a running server that the keeper has changed a board which it holds in memory.
CREATE TABLE edits (count INTEGER NOT NULL);
INSERT INTO edits VALUES (0);
CREATE TRIGGER count_update AFTER UPDATE ON scores BEGIN UPDATE edits SET count = count + 1; END;
CREATE TRIGGER count_delete AFTER DELETE ON scores BEGIN UPDATE edits SET count = count + 1; END;
