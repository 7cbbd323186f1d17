-- An exported thread: one that is logged, or one that waits for an answer.
CREATE TABLE threads (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    source    TEXT NOT NULL,    -- the hash of its first export
    file      TEXT NOT NULL,    -- the name of its latest export
    awaits    INTEGER NOT NULL, -- the question that it waits for; 0 once it is logged
    due       INTEGER NOT NULL, -- counts the changes that the vault does not show yet
    entry     TEXT NOT NULL,
    written   TEXT NOT NULL,    -- the entry as last made, to tell the person's lines from it
    mentioned TEXT NOT NULL,    -- JSON: the files that have been given their line
    day       INTEGER NOT NULL, -- a date that its messages did not give
    day_from  TEXT NOT NULL,
    omitted   INTEGER NOT NULL,
    letters   TEXT NOT NULL,    -- JSON, after the guard
    UNIQUE (source, awaits)
) STRICT;
CREATE INDEX threads_unsettled ON threads (id) WHERE awaits OR due;

-- Digests of a logged thread's messages, by which another export finds it.
CREATE TABLE thread_marks (
    mark   INTEGER NOT NULL,
    thread INTEGER NOT NULL REFERENCES threads ON DELETE CASCADE,
    PRIMARY KEY (mark, thread)
) STRICT, WITHOUT ROWID;
CREATE INDEX thread_marks_thread ON thread_marks (thread);

-- The questions that a logged thread raises. Several threads may raise one.
CREATE TABLE thread_reviews (
    thread INTEGER NOT NULL REFERENCES threads ON DELETE CASCADE,
    review INTEGER NOT NULL REFERENCES reviews,
    PRIMARY KEY (thread, review)
) STRICT, WITHOUT ROWID;
CREATE INDEX thread_reviews_review ON thread_reviews (review);

-- A dropped file, as it was when it was filed away.
CREATE TABLE drops (
    name    TEXT PRIMARY KEY, -- where it now is, within the inbox
    dropped TEXT NOT NULL,    -- and where it was
    size    INTEGER NOT NULL,
    changed INTEGER NOT NULL, -- its modification time, in nanoseconds
    filed   INTEGER NOT NULL,
    awaits  INTEGER NOT NULL, -- the question that it waits for, or 0
    retry   INTEGER NOT NULL, -- it waits for something else to be mended
    open    INTEGER NOT NULL, -- it ends in the middle of its text
    pieces  TEXT NOT NULL     -- JSON: earlier files of which it is the rest
) STRICT;
CREATE INDEX drops_filed ON drops (filed);
