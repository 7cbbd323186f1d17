// Package chatexport reads WhatsApp's exported chats, as .txt or .zip, into the store.
package chatexport

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"brainsd/internal/chatfile"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/source"
	"brainsd/internal/store"
)

const batchSize = 500

// Result is what became of one export.
type Result struct {
	Path     string          `json:"path"`
	Chat     message.Cleared `json:"chat"`
	Group    bool            `json:"group"`
	Read     int             `json:"read"`
	Added    int             `json:"added"`
	Held     int             `json:"held"`
	Note     string          `json:"note,omitempty"`
	Awaits   store.ReviewID  `json:"review,omitzero"` // the question that it waits for
	Question string          `json:"question,omitempty"`

	Fates map[guard.Fate]int `json:"-"`
}

// String says what became of it, in a sentence.
func (r Result) String() string {
	if r.Awaits != 0 {
		return fmt.Sprintf("The chat was not imported, because %s. Answer %s in `brainsd review`, or import it with --date-order dmy or mdy.", r.Question, r.Awaits)
	}
	what := "The chat with"
	if r.Group {
		what = "The group"
	}
	text := fmt.Sprintf("%s “%s”: %d read, %d new", what, r.Chat, r.Read, r.Added)
	if r.Held > 0 {
		text += fmt.Sprintf(", %d held by the guard", r.Held)
	}
	return strings.TrimSpace(text + ". " + r.Note)
}

// FileError says what is wrong with a file itself, and what to do about it.
type FileError string

func (e FileError) Error() string { return string(e) }

// ErrNobodyIsMe is within the error for an export in which the settings fit no author.
var ErrNobodyIsMe = errors.New("nobody in it matches me.names or me.phones")

// Importer imports exports.
type Importer struct {
	Store    *store.Store
	Settings *config.Config
	Order    chatfile.Order // for files that the person has vouched for; otherwise empty
	Keep     bool           // remember the path of a file that must wait, since it will not be offered again
}

// Import stores the messages of a file that are not stored yet.
func (im Importer) Import(ctx context.Context, path string) (Result, error) {
	result := Result{Path: path, Fates: map[guard.Fate]int{}}
	text, name, err := readText(path)
	if err != nil {
		return result, err
	}
	chat, err := im.parse(ctx, text, &result)
	if err != nil || result.Awaits != 0 {
		return result, err
	}
	if len(chat.Messages) == 0 {
		return result, FileError("it holds only WhatsApp's own lines, and no message; export a chat that has some")
	}
	cast, err := castOf(chat, cmp.Or(chatfile.TitleIn(filepath.Base(path)), chatfile.TitleIn(name)), im.Settings.Me)
	if err != nil {
		return result, err
	}
	result.Chat, result.Group, result.Read, result.Note = guard.Clear(cast.title), cast.room == store.Group, len(chat.Messages), cast.note

	// An import that ended would otherwise settle another that is half done.
	lock := flock.New(filepath.Join(im.Settings.State, "chat-import.lock"))
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return result, fmt.Errorf("wait for another import: %w", err)
	}
	defer lock.Close()
	key, err := im.findChat(ctx, chat, cast)
	var replaced map[int]int64
	if err == nil {
		replaced, err = im.findChanged(ctx, chat, cast, key)
	}
	if err == nil {
		err = im.add(ctx, chat, cast, key, replaced, &result)
	}
	if err != nil {
		return result, err
	}
	return result, im.Store.Update(ctx, func(tx *store.Tx) error {
		before, err := tx.Source(config.ChatExportName)
		last := chat.Messages[len(chat.Messages)-1].Time
		if before.LastRead.After(last) {
			last = before.LastRead
		}
		return cmp.Or(err, tx.Settle(config.ChatExportName, last, true))
	})
}

// findChat returns the key of the chat that an export is of. A name alone never decides that.
func (im Importer) findChat(ctx context.Context, chat chatfile.Chat, c cast) (key string, err error) {
	said := make([]store.Said, len(chat.Messages))
	for i, m := range chat.Messages {
		said[i] = store.Said{Mine: m.Author == c.me, Text: bodyOf(m), Time: m.Time}
	}
	key = fmt.Sprintf("%.8x@export", sha256.Sum256(fmt.Append(nil, c.title, said)))
	err = im.Store.Update(ctx, func(tx *store.Tx) error {
		shared, err := tx.ChatSharing(said, c.room, c.title)
		if err != nil {
			return err
		}
		if key = cmp.Or(c.phone, shared, key); shared != "" && shared != key && message.PhoneDigits(shared) == "" {
			err = tx.JoinChats(key, shared)
		}
		return cmp.Or(err, tx.SetChatTitle(key, c.title),
			tx.Register(store.Source{Name: config.ChatExportName, Channel: config.WhatsAppName, Domain: im.Settings.WhatsApp.Domain}))
	})
	return key, err
}

func bodyOf(m chatfile.Message) string { return mail.ChatContent("", "", "", m.Text, nil).Body }

// findChanged deletes what an earlier export had and this one shows as deleted. It
// returns the stored message that each edited one replaces, by its place.
func (im Importer) findChanged(ctx context.Context, chat chatfile.Chat, c cast, key string) (replaced map[int]int64, err error) {
	standing := map[int64][][]byte{} // by minute
	for _, m := range chat.Messages {
		standing[m.Time.Unix()/60] = append(standing[m.Time.Unix()/60], store.ChatPrint(m.Author == c.me, bodyOf(m)))
	}
	replaced = map[int]int64{}
	return replaced, im.Store.Update(ctx, func(tx *store.Tx) error {
		for i, m := range slices.Concat(chat.Messages, chat.Deleted) {
			deleted := i >= len(chat.Messages)
			if !deleted && !m.Edited {
				continue
			}
			id, err := tx.Superseded(key, c.address(m.Author), m.Time, standing[m.Time.Unix()/60])
			if err == nil && id != 0 && deleted {
				err = tx.MarkDeleted(id)
			}
			if replaced[i] = id; err != nil {
				return err
			}
		}
		return nil
	})
}

func (im Importer) add(ctx context.Context, chat chatfile.Chat, c cast, key string, replaced map[int]int64, result *Result) error {
	now := time.Now()
	batch := source.NewBatch(guard.New(im.Settings.Guard))
	alike := map[string]int{}
	for i, m := range chat.Messages {
		from := c.address(m.Author)
		raw := message.Raw{
			Envelope: message.Envelope{From: from, To: c.mentioned(m.Text), Date: m.Time, Time: m.Time, Kind: message.Personal},
			Content:  mail.ChatContent(from, m.Author, c.title, m.Text, nil),
		}
		a := store.Arrival{Source: config.ChatExportName, Sent: from == message.Me, Anchor: now}
		likeness := fmt.Sprintf("%x %d", store.ChatPrint(a.Sent, raw.Body), m.Time.Unix()/60)
		alike[likeness]++
		a.Chat, a.Link = store.InChat{Key: key, Room: c.room, Form: m.Form, Nth: alike[likeness], Replaces: replaced[i]}, message.ChatLink(key)
		if batch.Add(ctx, func() (message.Raw, store.Arrival) { return raw, a }); batch.Len() < batchSize && i+1 < len(chat.Messages) {
			continue
		}
		outcome, err := batch.Commit(ctx, im.Store, im.Settings.Identity())
		if err != nil {
			return err
		} else if outcome.Broken != nil {
			return FileError("a message in it caused an internal error; please report this")
		}
		for fate, n := range outcome.Fates {
			result.Fates[fate] += n
		}
		result.Added, result.Held = result.Added+outcome.Added(), result.Fates[guard.Held]
	}
	return nil
}
