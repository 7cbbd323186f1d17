ALTER TABLE sources ADD COLUMN failing INTEGER NOT NULL DEFAULT 0;  -- since when every read has failed
ALTER TABLE sources ADD COLUMN notified INTEGER NOT NULL DEFAULT 0; -- the notify command has been told of that
