package store

import (
	"encoding/json"
	"time"

	"brainsd/internal/message"
)

// Chat is a conversation that is a chat.
type Chat struct {
	Conversation int64
	Key          string // its best id: a phone's or a person's address if it has one
	Change       int64  // its latest in one source
}

// bestKey selects that id for the conversation m.conversation.
const bestKey = `(SELECT key FROM chats WHERE conversation = m.conversation ORDER BY key LIKE '%@s.whatsapp.net' DESC, key LIKE '%@export' OR key LIKE '%@slack', key LIMIT 1)`

// ChatKey returns the best id of a conversation, or nothing if it is no chat.
func (t *Tx) ChatKey(conversation int64) (string, error) {
	return value[string](t, `SELECT coalesce(`+bestKey+`, '') FROM (SELECT ? AS conversation) m`, conversation)
}

// Chats returns the chats that a source has brought messages of.
func (t *Tx) Chats(source string) ([]Chat, error) {
	return rows(t, func(c *Chat) []any { return []any{&c.Conversation, &c.Key, &c.Change} }, `
		SELECT m.conversation, `+bestKey+`, max(a.change) FROM arrivals a JOIN messages m ON m.id = a.message
		WHERE a.source = ? AND NOT m.dropped GROUP BY m.conversation`, source)
}

// ChatMessages returns the end of a chat, oldest first: so long a stretch before its
// latest message, and all since any ask that is still listed or was released.
func (t *Tx) ChatMessages(conversation int64, stretch time.Duration) ([]Message, error) {
	return rows(t, messageColumns, selectMessages+`
		WHERE m.conversation = ?1 AND m.time >= (SELECT min(since) FROM (
			SELECT min(max(time), unixepoch()) - ?2 AS since FROM messages WHERE conversation = ?1
			UNION ALL SELECT asked.time FROM items i JOIN item_asks ON item = i.id JOIN messages asked ON asked.id = item_asks.message
				WHERE i.conversation = ?1 AND i.state IN (?3, ?4, ?5) AND (i.kind <> ?7 OR asked.gone OR asked.edited)
			UNION ALL SELECT freed.time FROM quarantine q CROSS JOIN messages freed ON freed.id = q.message WHERE q.state = ?6 AND freed.conversation = ?1))
		ORDER BY m.time, m.id`, conversation, int64(stretch.Seconds()), Owed, Unsure, Snoozed, Released, Promise)
}

// ChatTitle returns what a chat was last said to be called. It has not passed the guard.
func (t *Tx) ChatTitle(key string) (string, error) {
	return value[string](t, `SELECT title FROM chats WHERE key = ?`, key)
}

// SetChatTitle records what a chat is called.
func (t *Tx) SetChatTitle(key, title string) error {
	if _, err := t.chatConversation(key); err != nil || title == "" {
		return err
	}
	return t.exec(`UPDATE chats SET title = ?2 WHERE key = ?1 AND title <> ?2`, key, title)
}

// ChatTo returns the user's first message after a time in any of some direct chats but one conversation, or zero.
func (t *Tx) ChatTo(keys []string, after time.Time, but int64) (Message, error) {
	list, err := json.Marshal(keys)
	if err != nil {
		return Message{}, err
	}
	id, err := value[int64](t, `
		SELECT m.id FROM json_each(?) k CROSS JOIN chats c ON c.key = k.value CROSS JOIN messages m ON m.conversation = c.conversation
		WHERE +m.sent AND NOT m.gone AND m.time > ? AND c.conversation <> ? ORDER BY m.time LIMIT 1`, string(list), unix(after), but)
	if err != nil || id == 0 {
		return Message{}, err
	}
	return t.Message(id)
}

// MailTo returns the envelopes of the mail to any of some addresses after a time, oldest first.
func (t *Tx) MailTo(addresses []string, after time.Time) ([]message.Message, error) {
	list, err := json.Marshal(addresses)
	if err != nil {
		return nil, err
	}
	return rows(t, func(m *message.Message) []any {
		return []any{&m.From, asList(&m.To), asTime(&m.Time), &m.Kind, &m.Sent}
	}, `
		SELECT sender, to_list, time, kind, sent FROM messages WHERE NOT chat AND time > ?2
		AND EXISTS (SELECT 1 FROM json_each(?1) WHERE instr(' ' || to_list || ' ', ' ' || value || ' ')) ORDER BY time`, string(list), unix(after))
}

// Notice announces a part of a chat account's history.
type Notice struct {
	ID     string
	Data   []byte
	Failed time.Time // when it first could not be fetched, or zero
}

// Backlog returns the parts of history that are not stored yet, in the order that they were announced.
func (t *Tx) Backlog() ([]Notice, error) {
	return rows(t, func(n *Notice) []any { return []any{&n.ID, &n.Data, asTime(&n.Failed)} }, `SELECT id, notice, failed FROM backlog ORDER BY rowid`)
}

// SaveNotice adds to the backlog, or notes a failure.
func (t *Tx) SaveNotice(n Notice) error {
	return t.exec(`INSERT INTO backlog VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET failed = ?3`, n.ID, n.Data, unix(n.Failed))
}

// DeleteNotice takes a part off the backlog.
func (t *Tx) DeleteNotice(id string) error { return t.exec(`DELETE FROM backlog WHERE id = ?`, id) }
