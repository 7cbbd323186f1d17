package store

import (
	"context"
	"time"

	"brainsd/internal/message"
)

// The kinds of act. Their values are stored.
const (
	approval = "approval"
	assent   = "assent" // someone else's approval
	deletion = "deletion"
)

// Approve records the user's approving reaction to a message or, if approving is
// false, that they have changed or removed it.
func (t *Tx) Approve(chat, target string, approving bool, at time.Time) error {
	return t.react(chat, target, approval, approving, at)
}

// Assent records an approving reaction by whoever a message was for. It counts only on a message of the user's.
func (t *Tx) Assent(chat, target string, at time.Time) error {
	return t.react(chat, target, assent, true, at)
}

func (t *Tx) react(chat, target, kind string, approving bool, at time.Time) error {
	conversation, err := t.act(chat, target, kind, "", at, approving)
	if err != nil {
		return err
	}
	ids, err := values[int64](t, `SELECT id FROM messages WHERE chat AND message_id = ? AND +conversation = ?`, target, conversation)
	return t.each(ids, err, t.announce)
}

// Delete records that a chat message was deleted. If sender is set, it counts only
// for a message of theirs.
func (t *Tx) Delete(chat, target, sender string, at time.Time) error {
	conversation, err := t.act(chat, target, deletion, sender, at, true)
	if err != nil {
		return err
	}
	return t.applyDeletions(conversation, target)
}

func (t *Tx) act(chat, target, kind, actor string, at time.Time, standing bool) (conversation int64, err error) {
	if conversation, err = t.chatConversation(chat); err != nil {
		return 0, err
	}
	change, err := t.nextChange()
	if err != nil {
		return 0, err
	}
	return conversation, t.exec(`
		INSERT INTO acts VALUES (?1, ?2, ?3, ?4, ?5, iif(?7, ?6, 0))
		ON CONFLICT DO UPDATE SET actor = ?4, at = ?5, change = iif(?7, ?6, 0) WHERE at < ?5`, target, chat, kind, actor, at.UnixMilli(), change, standing)
}

// applyDeletions acts on those of one message or, with no target, of a whole conversation.
func (t *Tx) applyDeletions(conversation int64, target string) error {
	const deleted = `
		SELECT m.id FROM acts a CROSS JOIN chats c ON c.key = a.chat CROSS JOIN messages m ON m.chat AND m.message_id = a.target
		WHERE a.kind = ?1 AND c.conversation = ?2 AND +m.conversation = ?2 AND NOT m.gone AND a.actor IN ('', m.sender) AND `
	which := `a.target = ?3`
	if target == "" {
		which = `?3 = ''`
	}
	ids, err := values[int64](t, deleted+which, deletion, conversation, target)
	return t.each(ids, err, t.MarkDeleted)
}

// DropPlaceholder withdraws a message that could not be decrypted, and has turned out to be none.
func (t *Tx) DropPlaceholder(chat, id string) error {
	ids, err := values[int64](t, `SELECT id FROM messages WHERE chat AND message_id = ? AND form = ? AND NOT gone
		AND +conversation = (SELECT conversation FROM chats WHERE key = ?)`, id, message.Sealed, chat)
	return t.each(ids, err, t.MarkDeleted)
}

// ClearChat records that the user deleted all of a chat up to a time.
func (t *Tx) ClearChat(chat string, upTo time.Time) error {
	ids, err := values[int64](t, `SELECT id FROM messages WHERE conversation = (SELECT conversation FROM chats WHERE key = ?) AND time <= ? AND NOT gone`, chat, unix(upTo))
	return t.each(ids, err, t.MarkDeleted)
}

// MarkDeleted withdraws a chat message, and erases its text.
func (t *Tx) MarkDeleted(id int64) error {
	if err := t.announce(id); err != nil {
		return err
	}
	if err := t.execEach([]string{`UPDATE messages SET gone = (SELECT change FROM meta) WHERE id = ?`, `UPDATE items SET context = '' WHERE message = ?`}, id); err != nil {
		return err
	}
	return t.erase(id)
}

// each applies work to the result of a query.
func (t *Tx) each(ids []int64, err error, work func(int64) error) error {
	for _, id := range ids {
		if err == nil {
			err = work(id)
		}
	}
	return err
}

// Expire erases the text of the disappearing messages whose time has come. One that
// no sweep has judged yet waits for that while its source is being read, and is found by
// no search meanwhile.
func (s *Store) Expire(ctx context.Context, now time.Time) error {
	due := func(t *Tx) ([]int64, error) {
		return values[int64](t, `
			SELECT id FROM messages m WHERE expires AND NOT erased AND expires <= ?1
			AND EXISTS (SELECT 1 FROM arrivals a JOIN sources s ON s.name = a.source WHERE a.message = m.id AND (a.arrived <= s.swept OR s.last_read < ?1 - 3600))`, unix(now))
	}
	if ids, err := Get(ctx, s, due); err != nil || len(ids) == 0 {
		return err
	}
	if err := s.Update(ctx, func(t *Tx) error {
		ids, err := due(t)
		return t.each(ids, err, t.erase)
	}); err != nil {
		return err
	}
	return s.Scrub(ctx)
}
