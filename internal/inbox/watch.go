package inbox

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"brainsd/internal/store"
	"brainsd/internal/supervisor"
)

const (
	quiet      = 750 * time.Millisecond // a file that has not changed for this long is taken
	emptyQuiet = 3 * time.Second
	recheck    = 150 * time.Millisecond // while some file is not yet quiet
	rescan     = 15 * time.Second       // events are only hints
	blindScan  = time.Second            // where there are none

	firstRetry, longestRetry = 2 * time.Second, 5 * time.Minute
)

// sighting is how a file looked, and since when.
type sighting struct {
	size, changed int64
	since         time.Time
}

// watcher is what the daemon remembers between passes.
type watcher struct {
	Inbox
	seen    map[string]sighting // the files that are not yet quiet
	stuck   []string            // those that could not be moved
	started bool
	retryAt time.Time
	backoff time.Duration
	failure string // the last one, so that it is logged once
}

// Watch takes each file that is or comes into the inbox, until ctx ends.
func (in Inbox) Watch(ctx context.Context) {
	hints, err := fsnotify.NewWatcher()
	if err != nil {
		in.Log.Warn("the inbox gets no file events, so it is scanned each second", "error", err)
	} else {
		defer hints.Close()
	}
	(&watcher{Inbox: in}).run(ctx, hints)
}

// run works without hints too, if they are nil.
func (w *watcher) run(ctx context.Context, hints *fsnotify.Watcher) {
	var events <-chan fsnotify.Event
	var lost <-chan error
	if hints != nil {
		events, lost = hints.Events, hints.Errors
	}
	for {
		nap := blindScan
		if w.prepare(hints) {
			nap = rescan
		}
		w.scan(ctx)
		if len(w.seen) > 0 {
			nap = recheck
		} else if w.backoff > 0 {
			nap = min(nap, max(recheck, time.Until(w.retryAt)))
		}
		// A flood of events brings one scan, soon after the first.
		for due, sleeping := time.Now().Add(nap), true; sleeping; {
			select {
			case <-ctx.Done():
				return
			case <-time.After(time.Until(due)):
				sleeping = false
			case <-events:
			case <-lost:
			}
			if soon := time.Now().Add(recheck); soon.Before(due) {
				due = soon
			}
		}
	}
}

// prepare reports whether events will come. A folder that was replaced has lost its watch.
func (w *watcher) prepare(hints *fsnotify.Watcher) bool {
	if os.MkdirAll(w.Settings.Inbox, 0o700) != nil || hints == nil {
		return false
	}
	for _, shelf := range shelves {
		_ = hints.Add(w.path(shelf)) // it may not exist yet
	}
	return hints.Add(w.Settings.Inbox) == nil
}

func (w *watcher) scan(ctx context.Context) {
	since, retrying := time.Now().Add(-remembered), !time.Now().Before(w.retryAt)
	if !w.started {
		since = time.Time{}
	}
	err := supervisor.Contain(w.Log, func() error {
		did, err := w.pass(ctx, since, func(p *pass) error {
			err := errors.Join(w.takeFiles(ctx, p, retrying), p.takeAnswered(ctx))
			if retrying {
				err = errors.Join(err, p.resumeGiven(ctx))
			}
			return err
		})
		if len(did.Chats) > 0 && w.Imported != nil {
			w.Imported(ctx)
		}
		return err
	})
	switch w.started = true; {
	case ctx.Err() != nil:
	case err != nil && retrying:
		w.backoff = min(max(firstRetry, 2*w.backoff), longestRetry)
		w.retryAt = time.Now().Add(w.backoff)
		if first, _, _ := strings.Cut(err.Error(), "\n"); first != w.failure {
			w.failure = first
			w.Log.Error("the inbox is held up", "error", first)
		}
	case retrying:
		w.backoff, w.failure = 0, ""
	}
}

// takeFiles takes what is new, what has grown since it was put away, and what is due
// another try. At the start, that is everything that waits.
func (w *watcher) takeFiles(ctx context.Context, p *pass, retrying bool) error {
	files := os.DirFS(w.Settings.Inbox)
	arrived, failures := filesIn(files, ".")
	if failures != nil {
		return failures
	}
	before, wasStuck := w.seen, w.stuck
	w.seen, w.stuck = map[string]sighting{}, nil
	take := func(d store.Drop) {
		if ctx.Err() == nil {
			failures = errors.Join(failures, p.take(ctx, d, store.Review{}))
		}
	}
	if !w.started {
		left, _ := filesIn(files, waiting) // there may be no such folder yet
		for _, name := range left {
			if !slices.ContainsFunc(p.drops, func(d store.Drop) bool { return d.Name == name }) {
				take(store.Drop{Name: name, Dropped: strings.TrimPrefix(name, waiting+"/")})
			}
		}
	}
	for _, d := range p.drops {
		switch info := w.stat(d.Name); {
		case info != nil && (info.Size() != d.Size || info.ModTime().UnixNano() != d.Changed && !strings.HasPrefix(d.Name, done+"/")):
			if w.isQuiet(d.Name, before) {
				take(d)
			}
		case info == nil, d.Retry && retrying, !w.started && d.Awaits == 0 && strings.HasPrefix(d.Name, waiting+"/"):
			take(d)
		}
	}
	for _, name := range arrived {
		switch stuck := slices.Contains(wasStuck, name); {
		case stuck && !retrying:
			w.stuck = append(w.stuck, name)
		case stuck || w.isQuiet(name, before):
			if take(p.arrival(name)); failures != nil && w.stat(name) != nil {
				w.stuck = append(w.stuck, name)
			}
		}
	}
	return failures
}

// isQuiet reports whether a file has stopped changing, and otherwise keeps it in sight.
func (w *watcher) isQuiet(name string, before map[string]sighting) bool {
	info := w.stat(name)
	if info == nil {
		return false
	}
	now := sighting{info.Size(), info.ModTime().UnixNano(), time.Now()}
	if last, ok := before[name]; ok && last.size == now.size && last.changed == now.changed {
		now.since = last.since
	}
	needed := quiet
	if now.size == 0 {
		if w.stat(name+".part") != nil { // Firefox keeps the name free while it downloads
			return false
		}
		needed = emptyQuiet
	}
	if time.Since(now.since) >= needed {
		return true
	}
	w.seen[name] = now
	return false
}
