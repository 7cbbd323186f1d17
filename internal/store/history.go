package store

import (
	"encoding/json"
	"slices"
	"time"

	"brainsd/internal/message"
)

// Choice is how an item from a sender was closed or flagged.
type Choice struct {
	Actor  Actor
	Action Action
}

// Choices returns the latest few changes of some sorts to the replies owed to a sender, the latest first.
func (t *Tx) Choices(sender string, actions []Action, few int) ([]Choice, error) {
	list, err := json.Marshal(actions)
	if err != nil {
		return nil, err
	}
	return rows(t, func(c *Choice) []any { return []any{&c.Actor, &c.Action} }, `
		SELECT e.actor, e.action FROM messages m CROSS JOIN items i ON i.message = m.id CROSS JOIN events e ON e.item = i.id
		WHERE m.sender = ? AND i.kind = ? AND e.was <> '' AND NOT e.undone AND e.action IN (SELECT value FROM json_each(?))
		ORDER BY e.id DESC LIMIT ?`, sender, Reply, string(list), few)
}

// MailsFrom counts a sender's typed mails before a time, up to a limit.
func (t *Tx) MailsFrom(sender string, before time.Time, limit int) (int, error) {
	return value[int](t, `SELECT count(*) FROM (SELECT 1 FROM messages WHERE sender = ? AND time < ? AND kind IN (?, ?) AND NOT chat AND NOT held LIMIT ?)`,
		sender, unix(before), message.Personal, message.Role, limit)
}

// UsualDelay returns the median of how long the user took to write after a sender's latest
// messages, or zero if they have done so too seldom to tell.
func (t *Tx) UsualDelay(sender string) (time.Duration, error) {
	const latest, fewest = 40, 3
	delays, err := values[int64](t, `
		SELECT max(replied - time) FROM (
			SELECT m.time, (SELECT min(time) FROM messages WHERE conversation = m.conversation AND time > m.time AND +sent) AS replied
			FROM messages m WHERE m.sender = ? AND m.chat <> ? ORDER BY m.time DESC LIMIT ?)
		WHERE replied GROUP BY replied`, sender, Group, latest)
	if len(delays) < fewest {
		return 0, err
	}
	slices.Sort(delays)
	return time.Duration(delays[len(delays)/2]) * time.Second, err
}

// HeardFrom returns when any of some addresses first wrote after a time, outside
// a conversation and outside any group, or zero.
func (t *Tx) HeardFrom(addresses []string, after time.Time, outside int64) (time.Time, error) {
	list, err := json.Marshal(addresses)
	if err != nil {
		return time.Time{}, err
	}
	return t.time(`SELECT min(time) FROM json_each(?) a CROSS JOIN messages m ON m.sender = a.value
		WHERE m.time > ? AND +m.conversation <> ? AND m.chat <> ? AND m.kind IN (?, ?)`, string(list), unix(after), outside, Group, message.Personal, message.Role)
}

// WroteAgain returns when a message's author last wrote in its conversation, if that is after a time.
func (t *Tx) WroteAgain(id int64, after time.Time) (time.Time, error) {
	return t.time(`SELECT max(later.time) FROM messages m CROSS JOIN messages later ON later.conversation = m.conversation
		WHERE m.id = ? AND later.time > ? AND +later.sender = m.sender AND later.kind = m.kind`, id, unix(after))
}

func (t *Tx) time(query string, args ...any) (time.Time, error) {
	return first(rows(t, func(at *time.Time) []any { return []any{asTime(at)} }, query, args...))
}

// MailNear returns the mail in other conversations, after a message, that has its subject,
// or that names someone among its people by an address or a full name. It is oldest first.
func (t *Tx) MailNear(m Message, addresses []string, name string) ([]Message, error) {
	list, err := json.Marshal(addresses)
	if err != nil {
		return nil, err
	}
	return rows(t, messageColumns, selectMessages+`
		WHERE m.time > ?1 AND NOT m.chat AND +m.conversation <> ?2 AND (m.sent OR m.kind IN (?3, ?4)) AND (
			m.topic <> '' AND +m.topic = (SELECT topic FROM messages WHERE id = ?5) OR ?6 <> '' AND instr(lower(t.people), lower(?6))
			OR EXISTS (SELECT 1 FROM json_each(?7) WHERE instr(' ' || m.sender || ' ' || m.to_list || ' ', ' ' || value || ' ')))
		ORDER BY m.time LIMIT 200`, unix(m.Time), m.Conversation, message.Personal, message.Role, m.ID, name, string(list))
}
