-- What an agent has said of a message. All of it has passed the guard.
CREATE TABLE remarks (
    message     INTEGER PRIMARY KEY REFERENCES messages,
    context     TEXT NOT NULL,
    preview     TEXT NOT NULL,
    case_id     TEXT NOT NULL, -- this and the next mean something only to the agent
    reminder_id TEXT NOT NULL,
    read        INTEGER NOT NULL
) STRICT;

ALTER TABLE blocked ADD COLUMN agent INTEGER NOT NULL DEFAULT 0;  -- when an agent blocked them; 0 if the person did
ALTER TABLE blocked ADD COLUMN note TEXT NOT NULL DEFAULT '';     -- the agent's, after the guard
ALTER TABLE blocked ADD COLUMN logged INTEGER NOT NULL DEFAULT 0; -- written to the vault

-- Whom the person has unblocked. An agent cannot block them again without asking.
CREATE TABLE unblocked (sender TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- What lets a browser in: a one-time link, and then a cookie. Only their digests are kept.
CREATE TABLE passes (
    digest  BLOB PRIMARY KEY,
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX events_at ON events (at);
