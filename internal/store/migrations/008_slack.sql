-- How far each channel of a workspace has been read.
CREATE TABLE channels (
    source  TEXT NOT NULL REFERENCES sources,
    id      TEXT NOT NULL,
    name    TEXT NOT NULL,    -- not scanned; it is only ever put on messages that will be
    read_at INTEGER NOT NULL,
    deep_at INTEGER NOT NULL, -- when its old threads were last looked over
    mark    TEXT NOT NULL,    -- every message and reply up to this timestamp has been seen
    PRIMARY KEY (source, id)
) STRICT, WITHOUT ROWID;

-- Each message of the threads that are followed, as it was last seen.
CREATE TABLE posts (
    source  TEXT NOT NULL REFERENCES sources,
    channel TEXT NOT NULL,
    ts      TEXT NOT NULL,
    thread  TEXT NOT NULL, -- the timestamp of its thread's first message
    version TEXT NOT NULL, -- changes with its text and reactions; empty if it is not stored
    replies TEXT NOT NULL, -- changes with them
    PRIMARY KEY (source, channel, ts)
) STRICT, WITHOUT ROWID;

-- The first message of each thread that has replies which have not been read.
CREATE TABLE behind (message_id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
