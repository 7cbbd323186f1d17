package store

import (
	"crypto/sha256"
	"fmt"
	"time"

	"brainsd/internal/message"
)

// Room is what sort of chat a message is in.
type Room int

// The rooms. Their values are stored.
const (
	NoChat Room = iota // it is mail
	Direct
	Group
)

// InChat is how a chat message arrived.
type InChat struct {
	Key     string // any id of its chat
	Room    Room
	Form    message.Form
	Edited  time.Time // zero unless this is a later version
	Expires time.Time
	// Nth counts the messages of an export, which has no ids, that are alike to the minute. It starts at 1.
	Nth      int
	OwnID    bool  // its id is enough to know it by, whatever its sender is called
	Replaces int64 // the stored message of which an export has a later version, or 0
}

// ChatPrint is equal for the live and the exported copy of a message, whose senders
// go by different names.
func ChatPrint(mine bool, text string) []byte {
	sum := sha256.Sum256(fmt.Append(nil, mine, "\x00", message.OneLine(text)))
	return sum[:16]
}

// addChat reports whether the message is new, or has new text.
func (t *Tx) addChat(me message.Identity, a Arrival) (bool, error) {
	raw := message.Unseal(a.Message)
	conversation, err := t.chatConversation(a.Chat.Key)
	if err != nil {
		return false, err
	}
	if !a.Chat.Edited.IsZero() && a.Chat.Expires.IsZero() { // an edit may come before its message, and not say that it disappears
		lifetime, err := value[int64](t, `SELECT iif(expires, expires - time, 0) FROM messages WHERE conversation = ? AND form <> ? ORDER BY id DESC LIMIT 1`, conversation, message.Sealed)
		if err != nil {
			return false, err
		} else if lifetime > 0 {
			a.Chat.Expires = raw.Time.Add(time.Duration(lifetime) * time.Second)
		}
	}
	digest := ChatPrint(a.Sent, raw.Body)
	if a.Chat.Replaces != 0 {
		a.Chat.Edited = time.Now()
		return t.reviseChat(a.Chat.Replaces, a)
	} else if raw.MessageID == "" {
		known, err := value[int](t, `SELECT count(*) FROM messages WHERE fingerprint = ? AND time / 60 = ? / 60 AND (conversation = ? OR dropped)`, digest, unix(raw.Time), conversation)
		if err != nil || known >= a.Chat.Nth {
			return false, err
		}
	} else if id, err := value[int64](t, `SELECT id FROM messages WHERE chat AND message_id = ? AND +conversation = ? AND (+sender = ? OR ?)`, raw.MessageID, conversation, raw.From, a.Chat.OwnID); err != nil {
		return false, err
	} else if id != 0 {
		if err := t.seenAgain(id, a); err != nil {
			return false, err
		}
		return t.reviseChat(id, a)
	}
	id, err := t.insertMessage(me, a)
	if err != nil || a.Message.Verdict().Blocked || raw.MessageID == "" {
		return true, err
	}
	if err := t.applyDeletions(conversation, raw.MessageID); err != nil {
		return false, err
	}
	return true, t.meetExport(id, conversation)
}

// reviseChat takes a later version of a message, or its text where that could not be read before.
func (t *Tx) reviseChat(id int64, a Arrival) (bool, error) {
	raw, verdict := message.Unseal(a.Message), a.Message.Verdict()
	edited := int64(0)
	if !a.Chat.Edited.IsZero() {
		edited = a.Chat.Edited.UnixMilli()
	} else if err := t.exec(`UPDATE messages SET time = ?2, expires = max(expires, ?3) WHERE id = ?1 AND edited`, id, unix(raw.Time), unix(a.Chat.Expires)); err != nil {
		return false, err // its edit came first
	}
	newer, err := value[bool](t, `SELECT NOT erased AND (edited < ?2 OR form = ?3 AND ?4 <> ?3) FROM messages WHERE id = ?1`, id, edited, message.Sealed, a.Chat.Form)
	if err != nil || !newer || verdict.Blocked {
		return false, err
	}
	if err := t.dropText(id); err != nil {
		return false, err
	}
	// An edit does not repeat what its message quotes.
	err = t.exec(`
		UPDATE messages SET fingerprint = ?2, edited = max(?3, 1), form = ?4, held = ?5, scanner = ?6, score = ?7, unscanned = iif(?8, unixepoch(), 0),
			to_list = ?9, refs = iif(?10 = '', refs, ?10), reply_list = iif(?10 = '', reply_list, ?11), expires = iif(expires OR form <> ?13, expires, ?12) WHERE id = ?1`,
		id, ChatPrint(a.Sent, raw.Body), edited, a.Chat.Form, verdict.Flagged(), verdict.Scanner, verdict.Score, !verdict.Flagged() && verdict.Outage != "",
		spaced(raw.To), spaced(raw.References), spaced(raw.ReplyTo), unix(a.Chat.Expires), message.Sealed)
	if err == nil {
		err = t.keepText(id, raw, verdict)
	}
	if err != nil {
		return false, err
	}
	change, err := t.nextChange()
	if err != nil {
		return false, err
	}
	return true, t.arrive(id, a, change)
}

// dropText takes a message's text out of the index and the quarantine.
func (t *Tx) dropText(id int64) error {
	if err := t.unindex(id); err != nil {
		return err
	}
	return t.execEach([]string{
		`DELETE FROM texts WHERE message = ?1`,
		`DELETE FROM quarantine WHERE message = ?1`,
		`DELETE FROM model_answers WHERE message = ?1`,
		`DELETE FROM remarks WHERE message = ?1`,
	}, id)
}

// erase leaves a message with no words, here or on any item.
func (t *Tx) erase(id int64) error {
	if err := t.unindex(id); err != nil {
		return err
	}
	return t.execEach([]string{
		`UPDATE texts SET body = '', attachments = '' WHERE message = ?1`,
		`UPDATE quarantine SET state = '` + string(Discarded) + `', content = '{}' WHERE message = ?1 AND state = '` + string(InQuarantine) + `'`,
		`UPDATE items SET ask = '', due_words = '' WHERE message = ?1`,
		`DELETE FROM model_answers WHERE message = ?1`,
		`DELETE FROM remarks WHERE message = ?1`,
		`UPDATE events SET ask = '' WHERE message = ?1`,
		`UPDATE messages SET erased = 1 WHERE id = ?1`,
	}, id)
}

func (t *Tx) execEach(queries []string, args ...any) error {
	for _, query := range queries {
		if err := t.exec(query, args...); err != nil {
			return err
		}
	}
	return nil
}
