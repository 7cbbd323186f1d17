// Package mailfile reads exported mail into the store: .eml, .emlx, .msg, mbox and
// Maildir. Files are told apart by content, and are never changed.
package mailfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"brainsd/internal/chatfile"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/mail"
	"brainsd/internal/message"
	"brainsd/internal/source"
	"brainsd/internal/source/chatexport"
	"brainsd/internal/source/slack"
	"brainsd/internal/store"
)

// A batch commits when it reaches either size, so memory does not grow with the file.
const (
	batchMessages = 250
	batchBytes    = 16 << 20
)

// Report is what an import did.
type Report struct {
	Read      int                 `json:"read"`      // messages found
	Added     int                 `json:"added"`     // of those, new to the store
	Held      int                 `json:"held"`      // of the new, held by the guard
	Unscanned int                 `json:"unscanned"` // of the new, passed without the classifier
	Blocked   int                 `json:"blocked"`   // of those found, dropped because their sender is blocked
	Unwanted  int                 `json:"unwanted"`  // drafts, junk and deleted mail, which are left out
	Folders   []string            `json:"unwantedFolders"`
	Chats     []chatexport.Result `json:"chats"` // their messages are counted above too
	Skipped   []Problem           `json:"skipped"`
}

// Problem is a file that was not read, or not all of it.
type Problem struct {
	Path  string `json:"path"`
	Error string `json:"error"`
}

type importer struct {
	store    *store.Store
	settings *config.Config
	me       message.Identity
	chats    chatexport.Importer
	began    time.Time
	progress func(messages int)

	report  Report
	scanner *guard.Scanner
	commits source.Committer
	batch   *source.Batch
	paths   []string // of the messages in the batch
	bytes   int
}

// Import reads files and folders, and hands on the chat exports among them, whose
// dates are in an order that may be empty. A file that cannot be read is reported,
// and the rest go on. progress is told how many messages have been read.
func Import(ctx context.Context, s *store.Store, settings *config.Config, paths []string, order chatfile.Order, progress func(messages int)) (Report, error) {
	scanner := guard.New(settings.Guard)
	im := &importer{
		store: s, settings: settings, me: settings.Identity(), began: time.Now(), progress: progress, scanner: scanner, batch: source.NewBatch(scanner),
		chats:  chatexport.Importer{Store: s, Settings: settings, Order: order, Keep: true},
		report: Report{Chats: []chatexport.Result{}, Folders: []string{}, Skipped: []Problem{}},
	}
	// An import that ended would otherwise settle another that is half done.
	lock := flock.New(filepath.Join(settings.State, "import.lock"))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return im.report, fmt.Errorf("wait for another import: %w", err)
	}
	defer lock.Close()

	err := s.Update(ctx, func(tx *store.Tx) error {
		return tx.Register(store.Source{Name: config.ImportName, Channel: "mail", Domain: "work"})
	})
	if err != nil {
		return im.report, err
	}
	for _, path := range paths {
		if err = im.walk(ctx, path); err != nil {
			break
		}
	}
	if err == nil {
		err = im.commit(ctx)
	}
	if err = cmp.Or(im.commits.Wait(), err); err != nil {
		return im.report, err
	}
	return im.report, s.Update(ctx, func(tx *store.Tx) error {
		latest, err := tx.LatestMessage(config.ImportName)
		if err != nil {
			return err
		}
		return tx.Settle(config.ImportName, latest, true)
	})
}

func (im *importer) chat(ctx context.Context, path string) error {
	result, err := im.chats.Import(ctx, path)
	if errors.As(err, new(chatexport.FileError)) || errors.Is(err, chatexport.ErrNobodyIsMe) {
		im.skip(path, err.Error())
		return nil
	}
	im.report.Chats, im.report.Read = append(im.report.Chats, result), im.report.Read+result.Read
	im.count(source.Outcome{Fates: result.Fates})
	return err
}

// workspace imports a Slack export, and reports whether the path is one.
func (im *importer) workspace(ctx context.Context, path string) (bool, error) {
	export := slack.OpenExport(path)
	if export == nil {
		return false, nil
	}
	defer export.Close()
	before := im.report.Read
	skipped, err := export.Import(ctx, im.store, im.settings, func(read int, outcome source.Outcome) {
		im.report.Read += read
		im.count(outcome)
	})
	for _, problem := range skipped {
		im.skip(path, problem.Error())
	}
	if err == nil && skipped == nil && im.report.Read == before {
		im.skip(path, "it is a Slack export with no message by a person; export a longer time")
	}
	return true, err
}

func (im *importer) count(outcome source.Outcome) {
	im.report.Added += outcome.Added()
	im.report.Held += outcome.Fates[guard.Held]
	im.report.Unscanned += outcome.Fates[guard.Unscanned]
	im.report.Blocked += outcome.Fates[guard.Dropped]
	im.progress(im.report.Read)
}

// add queues one message. role is that of the folder it was in.
func (im *importer) add(ctx context.Context, path string, entry mail.Entry, role mail.Role) error {
	if marked := mail.ExportedRole(entry.Data); marked != mail.Ordinary && !role.Unwanted() {
		role = marked
	}
	if role.Unwanted() {
		im.report.Unwanted++
		return nil
	}
	im.report.Read++
	im.paths, im.bytes = append(im.paths, path), im.bytes+len(entry.Data)
	im.batch.Add(ctx, func() (message.Raw, store.Arrival) {
		// A file's own dates are too often those of the export to overrule a header.
		raw := mail.Parse(entry.Data, time.Time{})
		if raw.Time.IsZero() {
			raw.Time = entry.Arrived
		}
		if raw.Time.IsZero() || raw.Time.After(im.began) {
			raw.Time = im.began
		}
		return raw, store.Arrival{Source: config.ImportName, Sent: role == mail.Sent, Anchor: im.began}
	})
	if im.batch.Len() >= batchMessages || im.bytes >= batchBytes {
		return im.commit(ctx)
	}
	return ctx.Err()
}

func (im *importer) commit(ctx context.Context) error {
	full, paths := im.batch, im.paths
	im.batch, im.paths, im.bytes = source.NewBatch(im.scanner), nil, 0
	return im.commits.Start(ctx, full, im.store, im.me, func(outcome source.Outcome) error {
		im.count(outcome)
		for _, i := range outcome.Broken {
			im.skip(paths[i], "a message in it caused an internal error; please report this")
		}
		return nil
	})
}

func (im *importer) skip(path, problem string) {
	im.report.Skipped = append(im.report.Skipped, Problem{Path: path, Error: problem})
}
