// Package inbox is the drop folder. It decides by content what a dropped file is,
// hands it on, and files it away with its report. Nothing is ever deleted.
//
// A file is moved only after its work is done, and doing that work again changes
// nothing, so a crash at any point loses and repeats nothing.
package inbox

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"brainsd/internal/config"
	"brainsd/internal/emaillog"
	"brainsd/internal/source/chatexport"
	"brainsd/internal/store"
)

// remembered is how long a file that is put away is still watched for growth,
// apart from one look at all of them when the daemon starts.
const remembered = 30 * 24 * time.Hour

// Inbox is the drop folder of some settings.
type Inbox struct {
	Store    *store.Store
	Settings *config.Config
	Log      *slog.Logger
	Imported func(context.Context) // called by [Inbox.Watch] when chats have been added; may be nil
}

// Done is the work of one look at the folder.
type Done struct {
	Threads []emaillog.Report
	Chats   []chatexport.Result
}

// pass is one look at the folder, under its lock.
type pass struct {
	Inbox
	now    time.Time
	logger func() (*emaillog.Logger, error) // the vault is read once, and only if needed
	drops  []store.Drop
	done   Done
}

func (in Inbox) pass(ctx context.Context, since time.Time, work func(*pass) error) (Done, error) {
	lock := flock.New(filepath.Join(in.Settings.State, "inbox.lock"))
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return Done{}, fmt.Errorf("lock the inbox: %w", err)
	}
	defer lock.Close()
	p := &pass{Inbox: in, now: time.Now()}
	p.logger = sync.OnceValues(func() (*emaillog.Logger, error) { return emaillog.Open(ctx, in.Store, in.Settings, p.now, false) })
	err := emaillog.NoticeSetup(ctx, in.Store, in.Settings)
	if err == nil {
		p.drops, err = store.Get(ctx, in.Store, func(tx *store.Tx) ([]store.Drop, error) { return tx.Drops(since) })
	}
	if err == nil {
		err = work(p)
	}
	return p.done, err
}

// Resume goes on with all that waited for an answer that has now been given: the
// dropped files, and those that were given by name.
func (in Inbox) Resume(ctx context.Context) (Done, error) {
	return in.pass(ctx, time.Now(), func(p *pass) error { return errors.Join(p.takeAnswered(ctx), p.resumeGiven(ctx)) })
}

func (p *pass) takeAnswered(ctx context.Context) (failures error) {
	for _, d := range p.drops {
		if d.Awaits == 0 {
			continue
		}
		r, err := store.Get(ctx, p.Store, func(tx *store.Tx) (store.Review, error) { return tx.Review(d.Awaits) })
		if err == nil && r.State != store.Pending {
			err = p.take(ctx, d, r)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func (p *pass) resumeGiven(ctx context.Context) error {
	reports, err := emaillog.Resume(ctx, p.Store, p.Settings, time.Now())
	chats, failure := chatexport.Resume(ctx, p.Store, p.Settings)
	p.done.Threads, p.done.Chats = append(p.done.Threads, reports...), append(p.done.Chats, chats...)
	return errors.Join(err, failure)
}

func (in Inbox) path(name string) string {
	return filepath.Join(in.Settings.Inbox, filepath.FromSlash(name))
}

// stat returns nil for what is gone, or is no ordinary file.
func (in Inbox) stat(name string) fs.FileInfo {
	if info, err := os.Stat(in.path(name)); err == nil && info.Mode().IsRegular() {
		return info
	}
	return nil
}

// Backlog returns how many files are in waiting/ and in failed/.
func Backlog(settings *config.Config) (waitingFiles, failedFiles int) {
	count := func(shelf string) int {
		names, _ := filesIn(os.DirFS(settings.Inbox), shelf) // there may be no such folder yet
		return len(names)
	}
	return count(waiting), count(failed)
}
