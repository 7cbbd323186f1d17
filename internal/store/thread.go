package store

import (
	"slices"
	"time"

	"brainsd/internal/message"
)

// How far a "Re:" that cites nothing looks for its thread.
const (
	topicWindow     = 90 * 24 * time.Hour
	topicCandidates = 200
)

// thread returns the conversation of a message that is about to be stored,
// merging any that it shows to be one. The oldest id survives.
func (t *Tx) thread(me message.Identity, e message.Message) (int64, error) {
	joined, err := t.byTopic(me, e)
	if err != nil {
		return 0, err
	}
	var unknown []string
	for _, id := range append([]string{e.MessageID}, e.References...) {
		if id == "" {
			continue
		}
		conversation, err := value[int64](t, `SELECT conversation FROM thread_ids WHERE message_id = ?`, id)
		switch {
		case err != nil:
			return 0, err
		case conversation == 0:
			unknown = append(unknown, id)
		default:
			joined = append(joined, conversation)
		}
	}
	survivor, err := t.merge(joined)
	if err != nil {
		return 0, err
	}
	for _, id := range unknown {
		if err := t.exec(`INSERT OR IGNORE INTO thread_ids VALUES (?, ?)`, id, survivor); err != nil {
			return 0, err
		}
	}
	return survivor, nil
}

// merge makes one conversation of several, or a new one of none.
func (t *Tx) merge(conversations []int64) (int64, error) {
	if len(conversations) == 0 {
		return t.insert(`INSERT INTO conversations DEFAULT VALUES`)
	}
	slices.Sort(conversations)
	survivor := conversations[0]
	for _, other := range slices.Compact(conversations)[1:] {
		for _, query := range []string{
			`UPDATE messages SET conversation = ?1 WHERE conversation = ?2`,
			`UPDATE thread_ids SET conversation = ?1 WHERE conversation = ?2`,
			`UPDATE chats SET conversation = ?1 WHERE conversation = ?2`,
			`UPDATE items SET conversation = ?1 WHERE conversation = ?2`,
			`UPDATE conversations SET merged_into = ?1 WHERE id = ?2`,
		} {
			if err := t.exec(query, survivor, other); err != nil {
				return 0, err
			}
		}
	}
	return survivor, nil
}

func loose(e message.Envelope) bool { return e.Reply && len(e.References) == 0 }

// neighbour is a stored message with the same subject.
type neighbour struct {
	message.Message
	conversation int64
}

// byTopic joins a loose reply to the nearest earlier message with its subject and
// people, whichever of the two is stored first.
func (t *Tx) byTopic(me message.Identity, e message.Message) ([]int64, error) {
	const columns = `SELECT conversation, time, sender, to_list, cc_list, sent FROM messages `
	if e.Topic == "" {
		return nil, nil
	}
	nearest := func(to message.Message, query string, from, until time.Time) (neighbour, error) {
		all, err := rows(t, func(n *neighbour) []any {
			return []any{&n.conversation, asTime(&n.Time), &n.From, asList(&n.To), asList(&n.Cc), &n.Sent}
		}, columns+query, e.Topic, unix(from), unix(until), topicCandidates)
		return first(slices.DeleteFunc(all, func(n neighbour) bool { return !samePeople(me, n.Message, to) }), err)
	}
	const latest = `WHERE topic = ? AND time BETWEEN ? AND ? ORDER BY time DESC LIMIT ?`

	var joined []int64
	if loose(e.Envelope) {
		parent, err := nearest(e, latest, e.Time.Add(-topicWindow), e.Time)
		if err != nil {
			return nil, err
		}
		if parent.conversation != 0 {
			joined = append(joined, parent.conversation)
		}
	}
	child, err := nearest(e, `WHERE loose AND topic = ? AND time BETWEEN ? AND ? ORDER BY time LIMIT ?`, e.Time, e.Time.Add(topicWindow))
	if err != nil || child.conversation == 0 {
		return joined, err
	}
	nearer, err := nearest(child.Message, latest, e.Time.Add(time.Second), child.Time.Add(-time.Second))
	if nearer.conversation == 0 {
		joined = append(joined, child.conversation)
	}
	return joined, err
}

// samePeople reports whether two messages pass between the same people: each
// author wrote to the other, or one author wrote twice to someone.
func samePeople(me message.Identity, a, b message.Message) bool {
	same := func(x, y string) bool { return x == y || me.Owns(x) && me.Owns(y) }
	reaches := func(e message.Message, address string) bool {
		return slices.ContainsFunc(e.Recipients(), func(r string) bool { return same(r, address) })
	}
	if a.From == b.From || me.Wrote(a) && me.Wrote(b) {
		return slices.ContainsFunc(a.Recipients(), func(r string) bool { return !same(r, a.From) && reaches(b, r) })
	}
	// What reaches me through an alias or a list does not name me.
	return (reaches(a, b.From) || me.Wrote(b)) && (reaches(b, a.From) || me.Wrote(a))
}
