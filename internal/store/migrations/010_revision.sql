-- Counts the transactions that changed more than when something last ran.
ALTER TABLE meta ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
-- A digest of all that the open items were last judged by.
ALTER TABLE meta ADD COLUMN judged TEXT NOT NULL DEFAULT '';
