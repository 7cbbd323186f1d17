package store

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"brainsd/internal/message"
)

// Arrival is a message as one source delivered it.
type Arrival struct {
	Message message.Scanned
	Source  string
	Sent    bool      // it was among sent mail
	Anchor  time.Time // where the lookback counts from; zero if it does not apply
	Link    string
	Folder  int64 // with UID, where the server keeps it; 0 for an import
	UID     uint32
	Chat    InChat // zero for mail
}

// Add stores a message with its verdict, its thread and the place it came from,
// and reports whether it is new. Another copy of a stored message is only noted.
func (t *Tx) Add(me message.Identity, a Arrival) (added bool, err error) {
	if a.Message.Verdict().Scanner == 0 {
		return false, errors.New("a message reached the store without passing the guard")
	}
	if a.Chat.Room != NoChat {
		return t.addChat(me, a)
	}
	id, err := t.findCopy(message.Unseal(a.Message))
	if err != nil {
		return false, err
	}
	if added = id == 0; added {
		id, err = t.insertMessage(me, a)
	} else {
		err = t.seenAgain(id, a)
	}
	if err != nil || a.Folder == 0 {
		return added, err
	}
	if err := t.exec(`DELETE FROM postponed WHERE folder = ? AND uid = ?`, a.Folder, a.UID); err != nil {
		return false, err
	}
	return added, t.exec(`INSERT OR REPLACE INTO copies VALUES (?, ?, ?)`, a.Folder, a.UID, id)
}

// fingerprint is equal for all copies of a message. A Message-ID alone will not
// do: some are missing, some reused, and anyone can claim another's.
func fingerprint(raw message.Raw) []byte {
	parts := []string{raw.MessageID, raw.From, raw.Topic, fmt.Sprint(unix(raw.Date))}
	if raw.MessageID == "" {
		parts = slices.Concat(parts, raw.To, raw.Attachments, []string{message.OneLine(raw.Body)})
	}
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return sum[:16]
}

// findCopy returns the id of the stored message that raw is a copy of, or 0.
// Lists add footers and gateways add banners, so one body need only hold the other.
// A body is compared only up to anything withheld or forgotten, and not at all once it is deleted.
func (t *Tx) findCopy(raw message.Raw) (int64, error) {
	if raw.Kind == message.Posted { // each post is a record of its own
		return 0, nil
	}
	type candidate struct {
		id   int64
		body string
	}
	candidates, err := rows(t, func(c *candidate) []any { return []any{&c.id, &c.body} }, `
		SELECT m.id, coalesce(t.body, q.content ->> 'body', '')
		FROM messages m LEFT JOIN texts t ON t.message = m.id LEFT JOIN quarantine q ON q.message = m.id
		WHERE m.fingerprint = ? ORDER BY m.id`, fingerprint(raw))
	opening := func(body string) string {
		body, _, _ = strings.Cut(body, message.Withheld)
		body, _, _ = strings.Cut(body, message.Forgotten)
		return message.OneLine(body)
	}
	for _, c := range candidates {
		stored, body := opening(c.body), message.OneLine(raw.Body)
		if strings.Contains(stored, body) || strings.Contains(body, stored) {
			return c.id, nil
		}
	}
	return 0, err
}

func (t *Tx) insertMessage(me message.Identity, a Arrival) (int64, error) {
	change, err := t.nextChange()
	if err != nil {
		return 0, err
	}
	raw, verdict := message.Unseal(a.Message), a.Message.Verdict()
	e := raw.Envelope
	if verdict.Blocked {
		e = message.Envelope{Time: e.Time, Kind: e.Kind} // so that it joins no thread
	}
	var conversation, edited int64
	digest := fingerprint(raw)
	if a.Chat.Room != NoChat {
		digest = ChatPrint(a.Sent, raw.Body)
	}
	if a.Chat.Room != NoChat && !verdict.Blocked {
		conversation, err = t.chatConversation(a.Chat.Key)
	} else {
		conversation, err = t.thread(me, message.Message{Envelope: e, Sent: a.Sent})
	}
	if !a.Chat.Edited.IsZero() {
		edited = a.Chat.Edited.UnixMilli()
	}
	if err != nil {
		return 0, err
	}
	held := verdict.Flagged() || verdict.Blocked
	id, err := t.insert(`
		INSERT INTO messages (fingerprint, conversation, message_id, refs, sender, to_list, cc_list, bcc_list, reply_list,
			time, kind, topic, loose, sent, anchor, added, held, dropped, scanner, score, unscanned, chat, form, edited, expires)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, iif(?, unixepoch(), 0), ?, ?, ?, ?)`,
		digest, conversation, e.MessageID, spaced(e.References), e.From, spaced(e.To), spaced(e.Cc), spaced(e.Bcc), spaced(e.ReplyTo),
		unix(e.Time), string(e.Kind), e.Topic, loose(e), a.Sent, unix(a.Anchor), change,
		held, verdict.Blocked, verdict.Scanner, verdict.Score, !held && verdict.Outage != "", a.Chat.Room, a.Chat.Form, edited, unix(a.Chat.Expires))
	if err == nil && !verdict.Blocked {
		err = t.keepText(id, raw, verdict)
	}
	if err != nil {
		return 0, err
	}
	return id, t.arrive(id, a, change)
}

func spaced(words []string) string { return strings.Join(words, " ") }

func (t *Tx) keepText(id int64, raw message.Raw, verdict message.Verdict) error {
	if verdict.Flagged() {
		return t.quarantine(id, raw.Content, verdict)
	}
	return t.index(id, raw.Without(verdict.Withheld))
}

func (t *Tx) index(id int64, raw message.Raw) error {
	names, err := json.Marshal(raw.Names)
	if err != nil {
		return err
	}
	var everyone []string
	for _, address := range append([]string{raw.From}, raw.Recipients()...) {
		everyone = append(everyone, raw.Names[address], address)
	}
	people, attachments := strings.Join(everyone, " "), strings.Join(raw.Attachments, "\n")
	t.indexLater(id)
	return t.exec(`INSERT INTO texts VALUES (?, ?, ?, ?, ?, ?)`, id, string(names), people, raw.Subject, attachments, raw.Body)
}

// seenAgain records another copy. It is a change only if it tells something new.
func (t *Tx) seenAgain(id int64, a Arrival) error {
	onServer := a.Folder != 0 // an import says nothing about whether it is still deleted
	news, err := value[bool](t, `
		SELECT (gone AND ?3) OR (?2 AND NOT sent) OR NOT EXISTS (SELECT 1 FROM arrivals WHERE message = id AND source = ?4)
		FROM messages WHERE id = ?1`, id, a.Sent, onServer, a.Source)
	if err != nil || !news {
		return err
	}
	change, err := t.nextChange()
	if err != nil {
		return err
	}
	if err := t.exec(`
		UPDATE messages SET gone = iif(?3, 0, gone), sent = sent OR ?2, bcc_list = iif(?4 = '', bcc_list, ?4) WHERE id = ?1`,
		id, a.Sent, onServer, strings.Join(message.Unseal(a.Message).Bcc, " ")); err != nil {
		return err
	}
	return t.arrive(id, a, change)
}

func (t *Tx) arrive(id int64, a Arrival, change int64) error {
	return t.exec(`
		INSERT INTO arrivals (message, source, arrived, change, link) VALUES (?1, ?2, ?3, ?3, ?4)
		ON CONFLICT DO UPDATE SET change = ?3`, id, a.Source, change, a.Link)
}
