package store

import (
	"cmp"
	"slices"

	"brainsd/internal/message"
)

// Traces is what the store holds from some senders.
type Traces struct {
	Messages int
	Items    []ItemID
	Threads  []Export          // of the email log
	Names    []message.Cleared // that they went by
	Quotes   []message.Cleared // of theirs, on items

	ids []int64
}

// Traces finds it. A sender is an address, or *@domain.
func (t *Tx) Traces(senders []string) (found Traces, err error) {
	all, err := values[string](t, `SELECT DISTINCT sender FROM messages WHERE NOT sent`)
	theirs := asJSONList(slices.DeleteFunc(all, func(s string) bool { return !message.Among(senders, s) }))
	if err == nil {
		found.ids, err = values[int64](t, `SELECT id FROM messages WHERE sender IN (SELECT value FROM json_each(?)) AND NOT +sent`, theirs)
	}
	ids := asJSONList(found.ids)
	cleared := func(query string) (texts []message.Cleared) {
		if err == nil {
			texts, err = rows(t, func(c *message.Cleared) []any { return []any{asCleared(c)} }, query, ids)
		}
		return texts
	}
	found.Names = cleared(`SELECT DISTINCT n.value FROM messages m JOIN texts ON message = m.id, json_each(names) n WHERE m.id IN ` + among + ` AND n.key = m.sender`)
	found.Quotes = cleared(`SELECT DISTINCT ask FROM events WHERE ask <> '' AND message IN ` + among)
	if found.Messages = len(found.ids); err == nil {
		found.Items, err = values[ItemID](t, `SELECT id FROM items WHERE message IN `+among, ids)
	}
	logged, failure := rows(t, func(e *Export) []any { return []any{&e.ID, &e.Entry, asJSON(&e.Mentioned)} },
		`SELECT id, entry, (SELECT json_group_array(value ->> 'from') FROM json_each(letters)) FROM threads`)
	for _, e := range logged {
		if slices.ContainsFunc(e.Mentioned, func(from string) bool { return from != "" && message.Among(senders, from) }) {
			found.Threads = append(found.Threads, Export{ID: e.ID, Entry: e.Entry})
		}
	}
	return found, cmp.Or(err, failure)
}

// Forget removes what [Tx.Traces] found. Each message is left as one from a blocked sender is: a fingerprint, so
// that it is not fetched again. Given their mail, unquoter makes what takes it out of the other mail in those threads.
func (t *Tx) Forget(found Traces, unquoter func(theirs []string) func(body string) string) error {
	ids := asJSONList(found.ids)
	theirs, err := values[string](t, `SELECT body FROM texts WHERE message IN `+among+`
		UNION ALL SELECT coalesce(content ->> 'body', '') FROM quarantine WHERE json_valid(content) AND message IN `+among, ids)
	if err = cmp.Or(err, t.keepSettled(ids), t.exec(`UPDATE chats SET title = '' WHERE conversation IN (SELECT conversation FROM messages WHERE chat = ?2 AND id IN `+among+`)`, ids, Direct)); err != nil {
		return err
	}
	unquote := unquoter(theirs)
	conversations, err := values[int64](t, `SELECT DISTINCT conversation FROM messages WHERE id IN `+among, ids)
	if err = cmp.Or(t.each(found.ids, err, t.dropText), t.forgetQuestions(found, conversations), t.forgetItems(ids)); err != nil {
		return err
	}
	nowhere, err := t.merge(nil)
	if err == nil {
		err = t.exec(`UPDATE messages SET conversation = ?2, message_id = '', refs = '', sender = '', to_list = '', cc_list = '', bcc_list = '', reply_list = '',
			topic = '', loose = 0, held = 1, dropped = 1, unscanned = 0, expires = 0 WHERE id IN `+among, ids, nowhere)
	}
	if err = cmp.Or(err, t.exec(`UPDATE arrivals SET link = '' WHERE message IN `+among, ids), t.exec(`DELETE FROM model_answers WHERE message = 0`)); err != nil {
		return err
	}
	others, err := values[int64](t, `SELECT id FROM messages JOIN texts ON message = id WHERE NOT chat AND conversation IN `+among, asJSONList(conversations))
	return t.each(others, err, func(id int64) error {
		body, err := value[string](t, `SELECT body FROM texts WHERE message = ?`, id)
		if own := unquote(body); err == nil && own != body {
			return cmp.Or(t.unindex(id), t.exec(`UPDATE texts SET body = ?2 WHERE message = ?1`, id, own))
		}
		return err
	})
}

// keepSettled marks what was judged to need no item while their later message was there, since that may be what answered it.
func (t *Tx) keepSettled(ids string) error {
	return t.exec(`
		UPDATE messages SET declined = 1 WHERE id IN (
			SELECT m.id FROM messages theirs JOIN messages m ON m.conversation = theirs.conversation AND m.time <= theirs.time
			JOIN arrivals a ON a.message = m.id JOIN sources s ON s.name = a.source AND a.arrived <= s.swept
			WHERE theirs.id IN `+among+` AND NOT m.held
			AND m.id NOT IN (SELECT message FROM item_asks)
			AND CAST(m.conversation AS TEXT) NOT IN (SELECT data FROM reviews WHERE state = ?2))`, ids, Pending)
}

// forgetItems keeps an item that also holds someone else's ask, and with it whatever was decided.
func (t *Tx) forgetItems(ids string) error {
	const shown = `SELECT id FROM items WHERE message IN ` + among
	return t.execEach([]string{
		`DELETE FROM item_asks WHERE message IN ` + among,
		`UPDATE items SET message = (SELECT max(message) FROM item_asks WHERE item = id), ask = '', context = '', who = '', url = '', due_words = ''
			WHERE message IN ` + among + ` AND EXISTS (SELECT 1 FROM item_asks WHERE item = id)`,
		`DELETE FROM events WHERE item IN (` + shown + `)`,
		`UPDATE events SET ask = '', message = (SELECT message FROM items WHERE id = item) WHERE message IN ` + among,
		`UPDATE items SET merged_into = NULL WHERE merged_into IN (` + shown + `)`,
		`DELETE FROM items WHERE message IN ` + among,
	}, ids)
}

// forgetQuestions blanks those about the conversations and the logged threads, and ends any that waits.
func (t *Tx) forgetQuestions(found Traces, conversations []int64) error {
	var threads, items []int64
	for _, e := range found.Threads {
		threads = append(threads, e.ID)
	}
	for _, id := range found.Items {
		items = append(items, int64(id))
	}
	return cmp.Or(t.exec(`
		UPDATE reviews SET summary = '', evidence = '', effect = '', data = '', state = iif(state = ?4, ?5, state)
		WHERE id IN (SELECT review FROM thread_reviews WHERE thread IN `+among+` UNION SELECT awaits FROM threads WHERE id IN `+among+`)
		OR data IN (SELECT CAST(value AS TEXT) FROM json_each(?2)) OR json_valid(data) AND data ->> 'item' IN (SELECT value FROM json_each(?3))`,
		asJSONList(threads), asJSONList(conversations), asJSONList(items), Pending, Lapsed),
		t.exec(`DELETE FROM threads WHERE id IN `+among, asJSONList(threads)))
}
