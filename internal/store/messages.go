package store

import (
	"time"

	"brainsd/internal/message"
)

// Message is a stored message, with its history in the store.
type Message struct {
	message.Message
	Conversation int64
	Anchor       time.Time // where the lookback counts from; zero if it does not apply
	Added        int64     // the change that stored it
	Gone         int64     // the change that found its last copy deleted, or 0
	Origin       Origin

	Declined bool // the person rejected a proposal to list it

	Room     Room
	Form     message.Form
	Edited   bool      // its text is not the first that was stored
	Expires  time.Time // when its text disappears, or zero
	Erased   bool      // its text has disappeared, or was deleted
	Behind   bool      // its thread has replies that have not been read
	Approved int64     // the change that brought the other side's approving reaction, or 0
}

// Origin is the source that a message is credited to. Of several, it is the one
// that can best tell whether the message was answered.
type Origin struct {
	Source   string
	Channel  string
	Domain   string
	Link     string
	Settled  bool // the source has been read to the end since the message arrived
	SeesSent bool
}

const selectMessages = `
	SELECT m.id, m.conversation, m.message_id, m.refs, m.sender, m.to_list, m.cc_list, m.bcc_list, m.reply_list, m.time, m.kind,
		m.held, m.sent, m.anchor, m.added, m.gone, m.declined,
		m.chat, m.form, m.edited > 0, m.expires, m.erased, m.chat AND EXISTS (SELECT 1 FROM behind b WHERE b.message_id IN (m.message_id, m.refs)),
		iif(m.chat, coalesce((SELECT max(change) FROM acts CROSS JOIN chats c ON c.key = acts.chat
			WHERE target = m.message_id AND acts.kind = iif(m.sent, '` + assent + `', '` + approval + `') AND c.conversation = m.conversation), 0), 0),
		t.names, CASE WHEN m.held THEN '' WHEN NOT m.chat OR m.sender LIKE '%@lid' OR s.channel = 'slack' AND NOT m.sent AND m.sender NOT LIKE '%@slack' THEN m.sender
			WHEN m.sender LIKE '%@s.whatsapp.net' THEN '+' || replace(m.sender, '@s.whatsapp.net', '') ELSE '' END, t.subject, t.body,
		s.name, s.channel, s.domain, a.link, a.arrived <= s.settled, s.sees_sent
	FROM messages m
	LEFT JOIN texts t ON t.message = m.id
	JOIN arrivals a ON a.message = m.id AND a.source = (
		SELECT source FROM arrivals JOIN sources ON name = source WHERE message = m.id
		ORDER BY arrived <= settled DESC, sees_sent DESC, active DESC, address <> '' DESC, name LIMIT 1)
	JOIN sources s ON s.name = a.source `

func messageColumns(m *Message) []any {
	return []any{
		&m.ID, &m.Conversation, &m.MessageID, asList(&m.References), &m.From, asList(&m.To), asList(&m.Cc), asList(&m.Bcc), asList(&m.ReplyTo),
		asTime(&m.Time), &m.Kind, &m.Held, &m.Sent, asTime(&m.Anchor), &m.Added, &m.Gone, &m.Declined,
		&m.Room, &m.Form, &m.Edited, asTime(&m.Expires), &m.Erased, &m.Behind, &m.Approved,
		asNames(&m.Names), asCleared(&m.Address), asCleared(&m.Subject), asCleared(&m.Body),
		&m.Origin.Source, &m.Origin.Channel, &m.Origin.Domain, &m.Origin.Link, &m.Origin.Settled, &m.Origin.SeesSent,
	}
}

// Message returns one message.
func (t *Tx) Message(id int64) (Message, error) {
	return first(rows(t, messageColumns, selectMessages+`WHERE m.id = ?`, id))
}

// Messages returns a conversation's messages, oldest first.
func (t *Tx) Messages(conversation int64) ([]Message, error) {
	return t.MessagesFrom(conversation, time.Time{})
}

// MessagesFrom returns a conversation's messages from a time on, oldest first.
func (t *Tx) MessagesFrom(conversation int64, since time.Time) ([]Message, error) {
	return rows(t, messageColumns, selectMessages+`WHERE m.conversation = ? AND m.time >= ? ORDER BY m.time, length(m.refs), m.id`, conversation, since.Unix())
}

// LatestMessages returns so many of a conversation's messages, oldest first, after skipping so many of its latest, and how many it has.
func (t *Tx) LatestMessages(conversation int64, limit, skip int) ([]Message, int, error) {
	const own = `FROM messages WHERE conversation = ?1 AND NOT gone AND NOT dropped`
	total, err := value[int](t, `SELECT count(*) `+own, conversation)
	if err != nil {
		return nil, 0, err
	}
	all, err := rows(t, messageColumns, selectMessages+`
		WHERE m.id IN (SELECT id `+own+` ORDER BY time DESC, id DESC LIMIT ?2 OFFSET ?3) ORDER BY m.time, m.id`, conversation, limit, skip)
	return all, total, err
}

// LastAdded returns the message that was stored last.
func (t *Tx) LastAdded() (Message, error) {
	return first(rows(t, messageColumns, selectMessages+`WHERE m.id = (SELECT max(id) FROM messages)`))
}

// MessagesSince returns the messages since a time that have text and may be a person's, oldest first.
func (t *Tx) MessagesSince(since time.Time) ([]Message, error) {
	return rows(t, messageColumns, selectMessages+`
		WHERE m.time >= ? AND NOT m.held AND NOT m.dropped AND NOT m.erased AND (m.sent OR m.kind IN (?, ?, ?)) ORDER BY m.time, m.id`,
		since.Unix(), message.Personal, message.Role, message.List)
}

// Change is a message that arrived, vanished or came back, without its text.
type Change struct {
	Number       int64
	Conversation int64
	Kind         message.Kind
	Sent         bool
	Time, Anchor time.Time
}

// Changes returns what changed in a source after one change, up to another, in order.
func (t *Tx) Changes(source string, after, upTo int64) ([]Change, error) {
	return rows(t, func(c *Change) []any {
		return []any{&c.Number, &c.Conversation, &c.Kind, &c.Sent, asTime(&c.Time), asTime(&c.Anchor)}
	}, `
		SELECT a.change, m.conversation, m.kind, m.sent, m.time, m.anchor FROM arrivals a JOIN messages m ON m.id = a.message
		WHERE a.source = ? AND a.change > ? AND a.change <= ? AND NOT m.dropped ORDER BY a.change`, source, after, upTo)
}

// ConversationOf returns the conversation that a message is in.
func (t *Tx) ConversationOf(id int64) (int64, error) {
	return value[int64](t, `SELECT conversation FROM messages WHERE id = ?`, id)
}

// Surviving returns the id that a conversation has after any merges.
func (t *Tx) Surviving(conversation int64) (int64, error) {
	for {
		next, err := value[int64](t, `SELECT coalesce(merged_into, 0) FROM conversations WHERE id = ?`, conversation)
		if err != nil || next == 0 {
			return conversation, err
		}
		conversation = next
	}
}

// LatestMessage returns when the newest message from a source was written.
func (t *Tx) LatestMessage(source string) (time.Time, error) {
	return first(rows(t, func(at *time.Time) []any { return []any{asTime(at)} },
		`SELECT max(m.time) FROM arrivals a JOIN messages m ON m.id = a.message WHERE a.source = ?`, source))
}

// CountMessages returns how many messages are stored.
func (t *Tx) CountMessages() (int, error) {
	return value[int](t, `SELECT (SELECT count(*) FROM messages) - (SELECT count(*) FROM messages WHERE dropped)`)
}

// Decline records that the person does not want a message listed.
func (t *Tx) Decline(id int64) error {
	return t.exec(`UPDATE messages SET declined = 1 WHERE id = ?`, id)
}

// By reports whether a mail or a chat message is the user's own.
func (m Message) By(me message.Identity) bool {
	if m.Room != NoChat {
		return m.Sent
	}
	return me.Wrote(m.Message)
}

// Ready reports whether all that could answer the message has been read since it came.
func (m Message) Ready() bool { return m.Origin.Settled && !m.Behind }
