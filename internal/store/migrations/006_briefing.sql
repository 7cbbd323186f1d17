-- A calendar's events as of its last good read, without the cancelled and the declined.
CREATE TABLE calendar_events (
    source   TEXT NOT NULL REFERENCES sources,
    first    INTEGER NOT NULL, -- with last, what every occurrence lies between; 0 is no bound
    last     INTEGER NOT NULL,
    title    TEXT NOT NULL,    -- this and the next two have passed the guard
    location TEXT NOT NULL,
    people   TEXT NOT NULL,    -- JSON
    timing   TEXT NOT NULL     -- JSON
) STRICT;
CREATE INDEX calendar_events_source ON calendar_events (source);
ALTER TABLE sources ADD COLUMN digest TEXT NOT NULL DEFAULT ''; -- of what those events were made from

CREATE TABLE transcripts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    source   TEXT NOT NULL,
    opening  INTEGER NOT NULL, -- a digest of its first words, by which another copy finds it
    meeting  TEXT NOT NULL,
    day      INTEGER NOT NULL, -- as midnight UTC
    dated    INTEGER NOT NULL, -- the day is stated, and not just when the file was saved
    captured INTEGER NOT NULL,
    page     TEXT NOT NULL,    -- in the vault; empty until it is written
    written  TEXT NOT NULL,    -- a digest of the page as it was written, to tell if it was edited
    due      INTEGER NOT NULL, -- the page is behind
    turns    TEXT NOT NULL     -- JSON, after the guard
) STRICT;
CREATE INDEX transcripts_opening ON transcripts (opening);

-- A file of a watched folder, as it was when it was last read.
CREATE TABLE transcript_files (
    source     TEXT NOT NULL REFERENCES sources,
    name       TEXT NOT NULL,
    size       INTEGER NOT NULL,
    changed    INTEGER NOT NULL, -- its modification time, in nanoseconds
    transcript INTEGER NOT NULL,
    PRIMARY KEY (source, name)
) STRICT, WITHOUT ROWID;

CREATE INDEX messages_time ON messages (time);
ALTER TABLE threads ADD COLUMN logged INTEGER NOT NULL DEFAULT 0; -- when it last gained a message

CREATE TABLE briefings (
    day   TEXT PRIMARY KEY,
    since INTEGER NOT NULL, -- what it covers
    at    INTEGER NOT NULL  -- its latest run
) STRICT, WITHOUT ROWID;

-- What each recent briefing has said, so that nothing is news twice.
CREATE TABLE told (
    day    TEXT NOT NULL REFERENCES briefings,
    signal TEXT NOT NULL,
    mark   TEXT NOT NULL,
    PRIMARY KEY (day, signal)
) STRICT, WITHOUT ROWID;

-- The caveats whose checks have not passed yet.
CREATE TABLE debts (
    key     TEXT PRIMARY KEY,
    id      TEXT NOT NULL,   -- by which its box is found
    about   TEXT NOT NULL,   -- our own words for it
    members TEXT NOT NULL,   -- digests of what it covers; this and the next are separated by spaces
    days    TEXT NOT NULL,   -- of the briefings that show it
    waived  INTEGER NOT NULL -- the person has ticked it
) STRICT, WITHOUT ROWID;
