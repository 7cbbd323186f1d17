package store

import "time"

// Channel is how far one channel of a workspace has been read.
type Channel struct {
	ID, Name string
	ReadAt   time.Time
	DeepAt   time.Time // when its old threads were last looked over
	Mark     string    // every message and reply up to this timestamp has been seen
}

// Channels returns those of a source.
func (t *Tx) Channels(source string) ([]Channel, error) {
	return rows(t, func(c *Channel) []any { return []any{&c.ID, &c.Name, asTime(&c.ReadAt), asTime(&c.DeepAt), &c.Mark} },
		`SELECT id, name, read_at, deep_at, mark FROM channels WHERE source = ?`, source)
}

// SaveChannel moves a channel's position. Call it once its messages are stored.
func (t *Tx) SaveChannel(source string, c Channel) error {
	return t.exec(`INSERT OR REPLACE INTO channels VALUES (?, ?, ?, ?, ?, ?)`, source, c.ID, c.Name, unix(c.ReadAt), unix(c.DeepAt), c.Mark)
}

// Post is a message of a thread that is followed, as it was last seen.
type Post struct {
	TS, Thread string
	Version    string // empty if it is not stored
	Replies    string
}

// Posts returns a channel's from a timestamp on.
func (t *Tx) Posts(source, channel, from string) ([]Post, error) {
	return rows(t, func(p *Post) []any { return []any{&p.TS, &p.Thread, &p.Version, &p.Replies} },
		`SELECT ts, thread, version, replies FROM posts WHERE source = ? AND channel = ? AND ts >= ?`, source, channel, from)
}

// SavePost records one.
func (t *Tx) SavePost(source, channel string, p Post) error {
	return t.exec(`INSERT OR REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?)`, source, channel, p.TS, p.Thread, p.Version, p.Replies)
}

// Followed is a thread that may yet have replies that matter.
type Followed struct {
	Channel, Thread string
	Listed          bool // it holds the ask of an open item
}

// Followed returns the threads of a source with a message after a timestamp, or with a listed ask. A message's id is channel/timestamp.
func (t *Tx) Followed(source, after string) ([]Followed, error) {
	return rows(t, func(f *Followed) []any { return []any{&f.Channel, &f.Thread, &f.Listed} }, `
		SELECT channel, thread, max(listed) FROM (
			SELECT p.channel, p.thread, 0 AS listed FROM channels c CROSS JOIN posts p ON p.source = c.source AND p.channel = c.id
			WHERE c.source = ?1 AND p.ts > ?2 AND p.version <> ''
			UNION ALL
			SELECT p.channel, p.thread, 1 FROM items i CROSS JOIN item_asks a ON a.item = i.id CROSS JOIN messages m ON m.id = a.message
			CROSS JOIN posts p ON p.source = ?1 AND p.channel = substr(m.message_id, 1, instr(m.message_id, '/') - 1) AND p.ts = substr(m.message_id, instr(m.message_id, '/') + 1)
			WHERE i.kind IN (?3, ?4) AND i.state IN (?5, ?6, ?7) AND m.chat)
		GROUP BY channel, thread`, source, after, Reply, Waiting, Owed, Unsure, Snoozed)
}

// FirstPost returns the timestamp of a channel's earliest, or nothing.
func (t *Tx) FirstPost(source, channel string) (string, error) {
	return value[string](t, `SELECT ts FROM posts WHERE source = ? AND channel = ? ORDER BY ts LIMIT 1`, source, channel)
}

// NameChat has a direct chat go by a person's address, unless another of theirs does already.
func (t *Tx) NameChat(key, address string) error {
	conversation, err := t.chatConversation(key)
	if err != nil {
		return err
	}
	return t.exec(`INSERT OR IGNORE INTO chats (key, conversation) VALUES (?, ?)`, address, conversation)
}

// SetBehind records whether a thread of a chat is known to have replies that have not been read. Until they are, it opens no item.
func (t *Tx) SetBehind(key, root string, behind bool) error {
	change := `DELETE FROM behind WHERE message_id = ? RETURNING 1`
	if behind {
		change = `INSERT OR IGNORE INTO behind VALUES (?) RETURNING 1`
	}
	if changed, err := value[bool](t, change, root); err != nil || !changed {
		return err
	}
	conversation, err := value[int64](t, `SELECT conversation FROM chats WHERE key = ?`, key)
	if err != nil {
		return err
	}
	return t.announceLatest(conversation)
}

// announceLatest has a conversation judged again.
func (t *Tx) announceLatest(conversation int64) error {
	latest, err := values[int64](t, `SELECT max(a.message) FROM messages m JOIN arrivals a ON a.message = m.id WHERE m.conversation = ? GROUP BY a.source`, conversation)
	return t.each(latest, err, t.announce)
}
