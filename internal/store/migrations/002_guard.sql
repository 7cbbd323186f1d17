-- Changes awaiting approval are rows of reviews.
ALTER TABLE meta DROP COLUMN pending;
-- Why the classifier last failed; empty once it answers again.
ALTER TABLE meta ADD COLUMN outage TEXT NOT NULL DEFAULT '';

-- From a blocked sender. Only enough is kept to know another copy.
ALTER TABLE messages ADD COLUMN dropped INTEGER NOT NULL DEFAULT 0;
-- When it passed without the classifier.
ALTER TABLE messages ADD COLUMN unscanned INTEGER NOT NULL DEFAULT 0;
-- The person rejected a proposal to list it.
ALTER TABLE messages ADD COLUMN declined INTEGER NOT NULL DEFAULT 0;
CREATE INDEX messages_unscanned ON messages (unscanned) WHERE unscanned;
CREATE INDEX messages_dropped ON messages (dropped) WHERE dropped;
CREATE INDEX messages_sender ON messages (sender);
CREATE INDEX messages_sent ON messages (sent) WHERE sent;

-- A row outlives its decision, without its content.
ALTER TABLE quarantine ADD COLUMN state TEXT NOT NULL DEFAULT 'held';
ALTER TABLE quarantine ADD COLUMN faults TEXT NOT NULL DEFAULT '[]'; -- JSON
UPDATE quarantine SET content = json_set(content, '$.hidden', content ->> 'unseen');
CREATE INDEX quarantine_state ON quarantine (state);

-- What the person has decided about senders. Other trust is derived from sent mail.
CREATE TABLE blocked (sender TEXT PRIMARY KEY) STRICT, WITHOUT ROWID; -- an address, or *@domain
CREATE TABLE trusted (sender TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE reviews (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    kind     TEXT NOT NULL,
    key      TEXT NOT NULL, -- the same whenever the same thing is asked
    state    TEXT NOT NULL,
    summary  TEXT NOT NULL,
    evidence TEXT NOT NULL,
    effect   TEXT NOT NULL,
    data     TEXT NOT NULL, -- only its kind reads this
    answer   TEXT NOT NULL,
    asked    INTEGER NOT NULL,
    UNIQUE (kind, key)
) STRICT;
CREATE INDEX reviews_state ON reviews (state);
