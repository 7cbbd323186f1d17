-- An item is a reply that the user owes, one that they wait for, or a promise.
ALTER TABLE items ADD COLUMN kind TEXT NOT NULL DEFAULT 'reply';
ALTER TABLE items ADD COLUMN address TEXT NOT NULL DEFAULT '';   -- of the other person, if the message is the user's own
ALTER TABLE items ADD COLUMN mine INTEGER NOT NULL DEFAULT 0;    -- it is
ALTER TABLE items ADD COLUMN due INTEGER NOT NULL DEFAULT 0;     -- a day, as midnight UTC
ALTER TABLE items ADD COLUMN due_words TEXT NOT NULL DEFAULT '';
ALTER TABLE items ADD COLUMN chasers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE items ADD COLUMN usual INTEGER NOT NULL DEFAULT 0;   -- nanoseconds that the user takes to answer them
ALTER TABLE items ADD COLUMN tracked INTEGER NOT NULL DEFAULT 0; -- they have an entity file
ALTER TABLE items ADD COLUMN muted INTEGER NOT NULL DEFAULT 0;   -- and with it its whole conversation
CREATE INDEX items_message ON items (message);

DROP INDEX messages_conversation;
CREATE INDEX messages_conversation ON messages (conversation, time);
DROP INDEX messages_sender;
CREATE INDEX messages_sender ON messages (sender, time);

CREATE TABLE muted (sender TEXT PRIMARY KEY) STRICT, WITHOUT ROWID; -- an address, or *@domain
-- Senders whose history the person has said is not to count against them.
CREATE TABLE heeded (sender TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Conversations to judge again though they have no news.
CREATE TABLE revisits (
    conversation INTEGER PRIMARY KEY REFERENCES conversations,
    asked        INTEGER NOT NULL -- when the user asked what has no answer yet; 0 to judge it at once
) STRICT;

CREATE TABLE model_answers (
    question BLOB PRIMARY KEY, -- a digest
    message  INTEGER NOT NULL, -- whose text it may repeat, or 0
    answer   TEXT NOT NULL,    -- JSON; empty if none of use was given
    at       INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX model_answers_message ON model_answers (message);

CREATE TABLE model_use (
    day    TEXT NOT NULL,
    calls  INTEGER NOT NULL, -- on that day
    error  TEXT NOT NULL,    -- why the built-in result last had to do; empty once the model answers again
    failed INTEGER NOT NULL
) STRICT;
INSERT INTO model_use VALUES ('', 0, '', 0);
