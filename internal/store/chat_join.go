package store

import (
	"time"
)

const (
	// tellingText is the length from which two chats are unlikely to have a message in the same minute by chance.
	tellingText = 12
	// tellingCount is how many shorter ones do as well.
	tellingCount = 3
)

// chatConversation returns a chat's conversation, which is new if the chat is.
func (t *Tx) chatConversation(key string) (int64, error) {
	conversation, err := value[int64](t, `SELECT conversation FROM chats WHERE key = ?`, key)
	if err != nil || conversation != 0 {
		return conversation, err
	}
	if conversation, err = t.merge(nil); err != nil {
		return 0, err
	}
	return conversation, t.exec(`INSERT INTO chats (key, conversation) VALUES (?, ?)`, key, conversation)
}

// NoteAlias remembers an id that things are stored under, until it is known whose it is.
func (t *Tx) NoteAlias(alias string) error {
	return t.exec(`INSERT OR REPLACE INTO aliases VALUES (?)`, alias)
}

// Unresolved returns the ids that stand for nobody known.
func (t *Tx) Unresolved() ([]string, error) {
	return values[string](t, `SELECT alias FROM aliases`)
}

// Resolve records that an id stands for a person, and joins all that was stored apart.
func (t *Tx) Resolve(alias, person string) error {
	if err := t.execEach([]string{
		`UPDATE texts SET names = replace(names, '"' || ?1 || '"', '"' || ?2 || '"') WHERE message IN (SELECT id FROM messages WHERE sender = ?1)`,
		`UPDATE quarantine SET content = replace(content, '"' || ?1 || '"', '"' || ?2 || '"') WHERE message IN (SELECT id FROM messages WHERE sender = ?1)`,
		`UPDATE messages SET to_list = trim(replace(' ' || to_list || ' ', ' ' || ?1 || ' ', ' ' || ?2 || ' ')), reply_list = iif(reply_list = ?1, ?2, reply_list)
			WHERE chat AND sent AND (instr(to_list, ?1) OR reply_list = ?1)`,
		`UPDATE messages SET sender = ?2 WHERE sender = ?1 AND chat`,
		`DELETE FROM aliases WHERE alias = ?1 AND ?2 <> ''`,
		`UPDATE acts SET actor = ?2 WHERE actor = ?1`,
		`INSERT OR IGNORE INTO blocked SELECT ?2 FROM blocked WHERE sender = ?1`,
	}, alias, person); err != nil {
		return err
	}
	apart, err := value[int64](t, `SELECT conversation FROM chats WHERE key = ?`, alias)
	if err != nil || apart == 0 {
		return err
	}
	return t.JoinChats(alias, person)
}

// JoinChats makes one conversation of two chats.
func (t *Tx) JoinChats(a, b string) error {
	one, err := t.chatConversation(a)
	if err != nil {
		return err
	}
	other, err := t.chatConversation(b)
	if err != nil || one == other {
		return err
	}
	return t.mergeChats(one, other)
}

func (t *Tx) mergeChats(one, other int64) error {
	conversation, err := t.merge([]int64{one, other})
	if err != nil {
		return err
	}
	// An edit may have gone to one of them, and its message to the other.
	copies, err := rows(t, func(p *[2]int64) []any { return []any{&p[0], &p[1]} }, `
		SELECT old.id, new.id FROM messages new CROSS JOIN messages old ON old.chat AND old.message_id = new.message_id
		WHERE new.conversation = ?1 AND +old.conversation = ?1 AND new.message_id <> '' AND +old.sender = new.sender AND (old.edited, new.id) < (new.edited, old.id)`, conversation)
	for _, pair := range copies {
		if err == nil {
			err = t.absorb(pair[0], pair[1])
		}
	}
	if err != nil {
		return err
	}
	live, err := values[int64](t, `SELECT id FROM messages WHERE conversation = ? AND message_id <> ''`, conversation)
	if err := t.each(live, err, t.absorbExported); err != nil {
		return err
	}
	if err := t.applyDeletions(conversation, ""); err != nil {
		return err
	}
	latest, err := values[int64](t, `SELECT max(a.message) FROM messages m JOIN arrivals a ON a.message = m.id WHERE m.conversation = ? GROUP BY a.source`, conversation)
	return t.each(latest, err, t.announce)
}

// exportedCopy joins a live message, l, to its copies in exports, e.
const exportedCopy = ` FROM messages l CROSS JOIN messages e ON e.fingerprint = l.fingerprint AND e.time / 60 = l.time / 60 AND e.message_id = '' AND e.chat = l.chat `

// meetExport joins a live message's chat to an export that shares enough with it.
func (t *Tx) meetExport(id, conversation int64, telling bool) error {
	others, err := values[int64](t, `SELECT DISTINCT e.conversation`+exportedCopy+`WHERE l.id = ?`, id)
	if err != nil || len(others) == 0 {
		return err
	}
	if len(others) == 1 && others[0] != conversation {
		enough, err := value[bool](t, `
			SELECT (?3 OR count(*) >= ?4 AND sum(NOT l.sent AND l.form = '')) AND NOT EXISTS (SELECT 1 FROM messages WHERE conversation = ?2 AND message_id <> '')`+
			exportedCopy+`WHERE l.conversation = ?1 AND e.conversation = ?2`, conversation, others[0], telling, tellingCount)
		if err != nil || !enough {
			return err
		}
		return t.mergeChats(conversation, others[0])
	}
	return t.absorbExported(id)
}

func (t *Tx) absorbExported(live int64) error {
	exported, err := value[int64](t, `SELECT e.id`+exportedCopy+`WHERE l.id = ? AND e.conversation = l.conversation ORDER BY e.id LIMIT 1`, live)
	if err != nil || exported == 0 {
		return err
	}
	return t.absorb(exported, live)
}

// absorb deletes a copy of a message. What was decided about it passes to the one that stays.
func (t *Tx) absorb(old, kept int64) error {
	if err := t.dropText(old); err != nil {
		return err
	}
	return t.execEach([]string{
		`UPDATE messages SET declined = declined OR (SELECT declined FROM messages WHERE id = ?1),
			added = min(added, (SELECT added FROM messages WHERE id = ?1)) WHERE id = ?2`,
		`UPDATE OR REPLACE item_asks SET message = ?2 WHERE message = ?1`,
		`UPDATE items SET message = ?2 WHERE message = ?1`,
		`UPDATE events SET message = ?2 WHERE message = ?1`,
		`UPDATE OR IGNORE arrivals SET message = ?2 WHERE message = ?1`,
		`DELETE FROM arrivals WHERE message = ?1 AND ?2`,
		`DELETE FROM messages WHERE id = ?1 AND ?2`,
	}, old, kept)
}

// Said is a message of an export, as far as it can be known in another copy.
type Said struct {
	Mine bool
	Text string
	Time time.Time
}

// ChatSharing returns a key of the one stored chat that shares enough with an
// export, or nothing. A title that is the same makes one message enough.
func (t *Tx) ChatSharing(export []Said, room Room, title string) (string, error) {
	type votes struct{ all, theirs, telling int }
	byConversation := map[int64]votes{}
	for _, m := range export {
		found, err := values[int64](t, `SELECT DISTINCT conversation FROM messages WHERE fingerprint = ? AND time / 60 = ? / 60 AND chat = ?`, ChatPrint(m.Mine, m.Text), unix(m.Time), room)
		if err != nil {
			return "", err
		}
		for _, id := range found {
			v := byConversation[id]
			if v.all++; !m.Mine && m.Text != "" {
				if v.theirs++; len(m.Text) >= tellingText {
					v.telling++
				}
			}
			byConversation[id] = v
		}
	}
	best, most := int64(0), 0
	for id, v := range byConversation {
		named, err := value[bool](t, `SELECT count(*) > 0 FROM chats WHERE conversation = ? AND title = ? AND title <> ''`, id, title)
		if err != nil {
			return "", err
		}
		// One greeting sent on by two people in one minute is told apart by their names.
		onlyExported, err := value[bool](t, `SELECT count(*) = 0 FROM messages WHERE conversation = ? AND message_id <> ''`, id)
		if err != nil {
			return "", err
		}
		enough := named || v.theirs > 0 && v.all >= tellingCount || v.telling > 0 && (!onlyExported || v.all > 1)
		score := 2 * v.all
		if named {
			score++
		}
		if enough && score >= most {
			if best = id; score == most {
				best = 0
			}
			most = score
		}
	}
	return value[string](t, `SELECT key FROM chats WHERE conversation = ? LIMIT 1`, best)
}
