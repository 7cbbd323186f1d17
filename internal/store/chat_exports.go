package store

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"time"
)

// tellingText is the length from which a message is unlikely to be in two chats in one minute by chance.
const tellingText = 12

// overlap is what two copies of a chat, if that is what they are, have in common.
type overlap struct {
	shared, theirs, telling int // messages; of those, the other side's with text; of those, the long
	span                    int // how many messages the one with fewer has over the time that both cover
	named, kin              bool
}

// enough guards against a greeting that was sent to, or by, two people in one minute.
func (o overlap) enough() bool {
	agree := 2*o.shared > o.span
	return agree && (o.named || o.theirs > 0 && o.shared >= 3 || o.telling > 0 && (o.shared >= 2 || o.kin))
}

// akin reports whether two names have a word in common.
func akin(a, b string) bool {
	return slices.ContainsFunc(strings.Fields(strings.ToLower(a)), func(word string) bool { return slices.Contains(strings.Fields(strings.ToLower(b)), word) })
}

// exportedCopy joins a live message, l, to its copies in exports, e.
const exportedCopy = ` FROM messages l CROSS JOIN messages e ON e.fingerprint = l.fingerprint AND e.time / 60 = l.time / 60 AND e.message_id = '' AND e.chat = l.chat `

// meetExport joins a live message's chat to an export that shares enough with it.
func (t *Tx) meetExport(id, conversation int64) error {
	others, err := values[int64](t, `SELECT DISTINCT e.conversation`+exportedCopy+`WHERE l.id = ?`, id)
	if err != nil || slices.Contains(others, conversation) {
		return cmp.Or(err, t.absorbExported(id))
	}
	var fits []int64
	for _, other := range others {
		var o overlap
		var titles [2]string
		// An export that has a live chat or a number of its own is someone else's.
		_, err := rows(t, func(*struct{}) []any { return []any{&o.shared, &o.theirs, &o.telling, &titles[0], &titles[1]} }, `
			SELECT count(DISTINCT l.id), coalesce(sum(NOT l.sent AND lt.body <> ''), 0), coalesce(sum(NOT l.sent AND length(lt.body) >= ?3), 0), coalesce(max(lt.subject), ''), coalesce(max(et.subject), '')`+exportedCopy+`
			LEFT JOIN texts lt ON lt.message = l.id LEFT JOIN texts et ON et.message = e.id WHERE l.conversation = ?1 AND e.conversation = ?2
			AND NOT EXISTS (SELECT 1 FROM chats WHERE conversation = ?2 AND key NOT LIKE '%@export')`, conversation, other, tellingText)
		if err != nil {
			return err
		}
		// Live messages come in any order, so the export may have many that they lack so far.
		if o.kin = akin(titles[0], titles[1]); o.enough() {
			fits = append(fits, other)
		}
	}
	if len(fits) != 1 {
		return nil
	}
	return t.mergeChats(conversation, fits[0])
}

func (t *Tx) absorbExported(live int64) error {
	exported, err := value[int64](t, `SELECT e.id`+exportedCopy+`WHERE l.id = ? AND e.conversation = l.conversation ORDER BY e.id LIMIT 1`, live)
	if err != nil || exported == 0 {
		return err
	}
	return t.absorb(exported, live)
}

// Said is a message of an export, as far as it can be known in another copy.
type Said struct {
	Mine bool
	Text string
	Time time.Time
}

// ChatSharing returns a key of the one stored chat that shares enough with an export, or nothing.
func (t *Tx) ChatSharing(export []Said, room Room, title string) (string, error) {
	overlaps := map[int64]overlap{}
	for _, m := range export {
		found, err := values[int64](t, `SELECT DISTINCT conversation FROM messages WHERE fingerprint = ? AND time / 60 = ? / 60 AND chat = ?`, ChatPrint(m.Mine, m.Text), unix(m.Time), room)
		if err != nil {
			return "", err
		}
		for _, id := range found {
			o := overlaps[id]
			if o.shared++; !m.Mine && m.Text != "" {
				if o.theirs++; len(m.Text) >= tellingText {
					o.telling++
				}
			}
			overlaps[id] = o
		}
	}
	best, most := int64(0), 0
	for id, o := range overlaps {
		if err := t.compare(id, export, title, &o); err != nil {
			return "", err
		}
		score := 2 * o.shared
		if o.named {
			score++
		}
		if o.enough() && score >= most {
			if best = id; score == most {
				best = 0
			}
			most = score
		}
	}
	return value[string](t, `SELECT key FROM chats WHERE conversation = ? LIMIT 1`, best)
}

// compare fills in how a stored chat is named, and how much it could have shared.
func (t *Tx) compare(conversation int64, export []Said, title string, o *overlap) error {
	names, err := values[string](t, `
		SELECT title FROM chats WHERE conversation = ?1 UNION
		SELECT subject FROM (SELECT subject FROM messages JOIN texts ON message = id WHERE conversation = ?1 AND NOT sent ORDER BY id DESC LIMIT 1)`, conversation)
	if err != nil {
		return err
	}
	o.named, o.kin = title != "" && slices.Contains(names, title), slices.ContainsFunc(names, func(name string) bool { return akin(name, title) })
	minutes, err := values[int64](t, `SELECT time / 60 FROM messages WHERE conversation = ? ORDER BY 1`, conversation)
	if err != nil {
		return err
	}
	from, to := max(minutes[0], unix(export[0].Time)/60), min(minutes[len(minutes)-1], unix(export[len(export)-1].Time)/60)
	outside := func(minute int64) bool { return minute < from || minute > to }
	o.span = min(len(slices.DeleteFunc(minutes, outside)), len(slices.DeleteFunc(slices.Clone(export), func(m Said) bool { return outside(unix(m.Time) / 60) })))
	return nil
}

// Superseded returns the one message that someone's earlier export had in a minute,
// and that a later one, with these prints there, lacks. It is 0 unless there is just one.
func (t *Tx) Superseded(chat, sender string, at time.Time, prints [][]byte) (int64, error) {
	type stored struct {
		id     int64
		digest []byte
	}
	all, err := rows(t, func(s *stored) []any { return []any{&s.id, &s.digest} }, `
		SELECT id, fingerprint FROM messages WHERE conversation = (SELECT conversation FROM chats WHERE key = ?)
		AND +sender = ? AND time / 60 = ? / 60 AND +message_id = '' AND NOT gone`, chat, sender, unix(at))
	all = slices.DeleteFunc(all, func(s stored) bool {
		return slices.ContainsFunc(prints, func(digest []byte) bool { return bytes.Equal(digest, s.digest) })
	})
	if len(all) != 1 {
		return 0, err
	}
	return all[0].id, nil
}
