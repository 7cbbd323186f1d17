package store

import (
	"cmp"

	"brainsd/internal/message"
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
	if noted, err := value[bool](t, `SELECT count(*) > 0 FROM aliases WHERE alias = ?`, alias); err != nil || !noted {
		return err
	}
	spokeIn, err := values[int64](t, `SELECT DISTINCT conversation FROM messages WHERE sender = ? AND chat = ?`, alias, Group)
	if err != nil {
		return err
	}
	if err := t.execEach([]string{
		`UPDATE texts SET names = replace(names, '"' || ?1 || '"', '"' || ?2 || '"') WHERE message IN (SELECT id FROM messages WHERE sender = ?1)`,
		`UPDATE quarantine SET content = replace(content, '"' || ?1 || '"', '"' || ?2 || '"') WHERE message IN (SELECT id FROM messages WHERE sender = ?1)`,
		`UPDATE messages SET to_list = trim(replace(' ' || to_list || ' ', ' ' || ?1 || ' ', ' ' || ?2 || ' ')), reply_list = iif(reply_list = ?1, ?2, reply_list)
			WHERE chat AND sent AND (instr(to_list, ?1) OR reply_list = ?1)`,
		`UPDATE messages SET sender = ?2 WHERE sender = ?1 AND chat`,
		`DELETE FROM aliases WHERE alias = ?1 AND ?2 <> ''`,
		`UPDATE acts SET actor = ?2 WHERE actor = ?1`,
		`INSERT OR IGNORE INTO blocked SELECT ?2, agent, note, 1 FROM blocked WHERE sender = ?1`,
		`UPDATE OR IGNORE muted SET sender = ?2 WHERE sender = ?1`,
		`UPDATE OR IGNORE heeded SET sender = ?2 WHERE sender = ?1`,
	}, alias, person); err != nil {
		return err
	}
	if err := t.each(spokeIn, nil, t.joinVersions); err != nil {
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
	live, err := values[int64](t, `SELECT id FROM messages WHERE conversation = ? AND message_id <> ''`, conversation)
	if err := t.each(live, err, t.absorbExported); err != nil {
		return err
	}
	return t.joinVersions(conversation)
}

// joinVersions brings to their messages the edits and deletions that came under another id.
func (t *Tx) joinVersions(conversation int64) error {
	copies, err := rows(t, func(p *[2]int64) []any { return []any{&p[0], &p[1]} }, `
		SELECT old.id, new.id FROM messages new CROSS JOIN messages old ON old.chat AND old.message_id = new.message_id
		WHERE new.conversation = ?1 AND +old.conversation = ?1 AND new.message_id <> '' AND +old.sender = new.sender
		AND (old.edited, old.form <> ?2, new.id) < (new.edited, new.form <> ?2, old.id)`, conversation, message.Sealed)
	for _, pair := range copies {
		if err == nil {
			err = t.exec(`
				UPDATE messages AS m SET time = min(m.time, o.time), expires = iif(o.expires, o.expires, m.expires), anchor = max(m.anchor, o.anchor), gone = max(m.gone, o.gone),
					refs = iif(m.refs = '', o.refs, m.refs), reply_list = iif(m.refs = '', o.reply_list, m.reply_list)
				FROM (SELECT * FROM messages WHERE id = ?1) o WHERE m.id = ?2`, pair[0], pair[1])
		}
		if err == nil {
			err = t.absorb(pair[0], pair[1])
		}
	}
	if err != nil {
		return err
	}
	gone, err := values[int64](t, `SELECT id FROM messages WHERE conversation = ? AND gone AND NOT erased`, conversation)
	if err := cmp.Or(t.each(gone, err, t.erase), t.applyDeletions(conversation, "")); err != nil {
		return err
	}
	return t.announceLatest(conversation)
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
