-- Times are Unix seconds, and 0 means none. A "change" is a number from
-- meta.change, which only grows.

CREATE TABLE meta (
    id      TEXT NOT NULL,
    change  INTEGER NOT NULL,
    pending INTEGER NOT NULL -- board changes that the last sweep left unapplied
) STRICT;
INSERT INTO meta VALUES (lower(hex(randomblob(16))), 0, 0);

CREATE TABLE sources (
    name       TEXT PRIMARY KEY,
    address    TEXT NOT NULL,              -- what it reads; a new one starts a first read
    channel    TEXT NOT NULL,
    domain     TEXT NOT NULL,
    active     INTEGER NOT NULL DEFAULT 1, -- still in the settings
    first_read INTEGER NOT NULL DEFAULT 0,
    read_began INTEGER NOT NULL DEFAULT 0, -- of the latest read
    last_read  INTEGER NOT NULL DEFAULT 0,
    settled    INTEGER NOT NULL DEFAULT 0, -- its last change when it was last read to the end
    swept      INTEGER NOT NULL DEFAULT 0, -- a cursor beyond this is from before a restore
    sees_sent  INTEGER NOT NULL DEFAULT 0,
    error      TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE conversations (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    merged_into INTEGER REFERENCES conversations
) STRICT;

-- Every Message-ID that was seen or cited, so that threads join in any order.
CREATE TABLE thread_ids (
    message_id   TEXT PRIMARY KEY,
    conversation INTEGER NOT NULL REFERENCES conversations
) STRICT, WITHOUT ROWID;
CREATE INDEX thread_ids_conversation ON thread_ids (conversation);

CREATE TABLE messages (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint  BLOB NOT NULL,
    conversation INTEGER NOT NULL REFERENCES conversations,
    message_id   TEXT NOT NULL,
    refs         TEXT NOT NULL, -- this and the address lists are separated by spaces
    sender       TEXT NOT NULL,
    to_list      TEXT NOT NULL,
    cc_list      TEXT NOT NULL,
    bcc_list     TEXT NOT NULL,
    reply_list   TEXT NOT NULL,
    time         INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    topic        TEXT NOT NULL,
    loose        INTEGER NOT NULL,           -- a "Re:" that cites nothing
    sent         INTEGER NOT NULL,
    anchor       INTEGER NOT NULL,           -- the lookback counts from here; 0 if it does not apply
    added        INTEGER NOT NULL,           -- the change that stored it
    gone         INTEGER NOT NULL DEFAULT 0, -- the change that found its last copy deleted
    held         INTEGER NOT NULL,
    scanner      INTEGER NOT NULL,
    score        REAL NOT NULL
) STRICT;
CREATE INDEX messages_fingerprint ON messages (fingerprint);
CREATE INDEX messages_conversation ON messages (conversation);
CREATE INDEX messages_topic ON messages (topic, time);
CREATE INDEX messages_loose ON messages (topic, time) WHERE loose;

-- Cleared text only. A held message's text is in quarantine, which nothing indexes.
CREATE TABLE texts (
    message     INTEGER PRIMARY KEY REFERENCES messages,
    names       TEXT NOT NULL, -- JSON: display names by address
    people      TEXT NOT NULL, -- names and addresses, for searching
    subject     TEXT NOT NULL,
    attachments TEXT NOT NULL, -- one name a line
    body        TEXT NOT NULL
) STRICT;
CREATE VIRTUAL TABLE search USING fts5 (
    people, subject, attachments, body,
    content = texts, content_rowid = message, columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'
);

CREATE TABLE quarantine (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    message INTEGER NOT NULL UNIQUE REFERENCES messages,
    reasons TEXT NOT NULL, -- one a line
    content TEXT NOT NULL  -- JSON
) STRICT;

-- Which sources delivered a message.
CREATE TABLE arrivals (
    message INTEGER NOT NULL REFERENCES messages,
    source  TEXT NOT NULL REFERENCES sources,
    arrived INTEGER NOT NULL,           -- the change that first brought it from this source
    change  INTEGER NOT NULL,           -- its latest change
    missing INTEGER NOT NULL DEFAULT 0, -- a copy vanished during a read that has not ended
    link    TEXT NOT NULL,
    PRIMARY KEY (message, source)
) STRICT, WITHOUT ROWID;
CREATE INDEX arrivals_change ON arrivals (source, change);
CREATE INDEX arrivals_missing ON arrivals (source) WHERE missing;

CREATE TABLE folders (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    source       TEXT NOT NULL REFERENCES sources,
    name         TEXT NOT NULL,
    uid_validity INTEGER NOT NULL,
    uid_next     INTEGER NOT NULL, -- this and the next two are as of its last full read
    messages     INTEGER NOT NULL,
    mod_seq      INTEGER NOT NULL,
    since        INTEGER NOT NULL,
    anchor       INTEGER NOT NULL, -- set until its first read ends
    UNIQUE (source, name)
) STRICT;

CREATE TABLE copies (
    folder  INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    uid     INTEGER NOT NULL,
    message INTEGER NOT NULL REFERENCES messages,
    PRIMARY KEY (folder, uid)
) STRICT, WITHOUT ROWID;
CREATE INDEX copies_message ON copies (message);

-- Drafts, and messages that the server would not hand over.
CREATE TABLE postponed (
    folder    INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    uid       INTEGER NOT NULL,
    draft_id  TEXT NOT NULL,
    failures  INTEGER NOT NULL,
    first_try INTEGER NOT NULL,
    last_try  INTEGER NOT NULL,
    PRIMARY KEY (folder, uid)
) STRICT, WITHOUT ROWID;

CREATE TABLE items (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation  INTEGER NOT NULL REFERENCES conversations,
    state         TEXT NOT NULL,
    snoozed_until INTEGER NOT NULL,
    floor         INTEGER NOT NULL, -- what happened up to this change was overruled by an undo
    merged_into   INTEGER REFERENCES items,
    message       INTEGER NOT NULL REFERENCES messages, -- the one that is shown
    since         INTEGER NOT NULL,
    ask           TEXT NOT NULL,
    context       TEXT NOT NULL,
    reason        TEXT NOT NULL,
    source        TEXT NOT NULL,
    channel       TEXT NOT NULL,
    domain        TEXT NOT NULL,
    url           TEXT NOT NULL
) STRICT;
CREATE INDEX items_conversation ON items (conversation);
CREATE INDEX items_state ON items (state);

CREATE TABLE item_asks (
    item    INTEGER NOT NULL REFERENCES items,
    message INTEGER NOT NULL REFERENCES messages,
    PRIMARY KEY (item, message)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    item      INTEGER NOT NULL REFERENCES items,
    at        INTEGER NOT NULL,
    actor     TEXT NOT NULL,
    action    TEXT NOT NULL,
    was       TEXT NOT NULL,
    was_until INTEGER NOT NULL,
    state     TEXT NOT NULL,
    note      TEXT NOT NULL,
    message   INTEGER NOT NULL REFERENCES messages,
    ask       TEXT NOT NULL,
    channel   TEXT NOT NULL,
    domain    TEXT NOT NULL,
    undone    INTEGER NOT NULL DEFAULT 0,
    logged    INTEGER NOT NULL DEFAULT 0 -- written to the vault
) STRICT;
CREATE INDEX events_item ON events (item);
CREATE INDEX events_unlogged ON events (id) WHERE NOT logged;

CREATE TABLE jobs (
    name     TEXT PRIMARY KEY,
    covered  INTEGER NOT NULL, -- no run that was due up to this time is still owed
    last_run INTEGER NOT NULL,
    error    TEXT NOT NULL
) STRICT;
