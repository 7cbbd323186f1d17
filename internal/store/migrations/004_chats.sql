ALTER TABLE messages ADD COLUMN chat INTEGER NOT NULL DEFAULT 0; -- 0 for mail, 1 direct, 2 in a group
ALTER TABLE messages ADD COLUMN form TEXT NOT NULL DEFAULT '';
ALTER TABLE messages ADD COLUMN edited INTEGER NOT NULL DEFAULT 0;  -- when, in milliseconds
ALTER TABLE messages ADD COLUMN expires INTEGER NOT NULL DEFAULT 0; -- when its text disappears
ALTER TABLE messages ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;  -- its text has
CREATE INDEX messages_wire ON messages (message_id) WHERE chat;
CREATE INDEX messages_expiring ON messages (expires) WHERE expires AND NOT erased;
-- So that erased words do not linger in the index.
INSERT INTO search (search, rank) VALUES ('secure-delete', 1);

-- Every id that a chat goes by.
CREATE TABLE chats (
    key          TEXT PRIMARY KEY,
    conversation INTEGER NOT NULL REFERENCES conversations,
    title        TEXT NOT NULL DEFAULT '' -- not scanned; it is only ever put on messages that will be
) STRICT, WITHOUT ROWID;
CREATE INDEX chats_conversation ON chats (conversation);

-- Ids that things are stored under until it is known whose they are.
CREATE TABLE aliases (alias TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- What was done to a chat message. It may arrive before the message does.
CREATE TABLE acts (
    target TEXT NOT NULL,    -- the message's id in its chat
    chat   TEXT NOT NULL REFERENCES chats,
    kind   TEXT NOT NULL,
    actor  TEXT NOT NULL,    -- who may have done it: only the sender, if this is set
    at     INTEGER NOT NULL, -- in milliseconds
    change INTEGER NOT NULL, -- 0 once it is taken back
    PRIMARY KEY (target, chat, kind)
) STRICT, WITHOUT ROWID;

-- Parts of a chat account's history that are announced, and not yet stored.
CREATE TABLE backlog (
    id       TEXT PRIMARY KEY,
    notice   BLOB NOT NULL,
    failed   INTEGER NOT NULL -- when it first could not be fetched, or 0
) STRICT;

ALTER TABLE items ADD COLUMN who TEXT NOT NULL DEFAULT '';         -- a better name than the message has
ALTER TABLE items ADD COLUMN fleeting INTEGER NOT NULL DEFAULT 0;  -- its ask disappears
