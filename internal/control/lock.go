// Package control lets one process at a time work on a state folder, and lets
// commands reach that process when it is the daemon.
package control

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Holder is what kind of process has the lock.
type Holder string

// The kinds of holder.
const (
	Daemon  Holder = "daemon"
	Command Holder = "command"
)

func lockPath(state string) string { return filepath.Join(state, "brainsd.lock") }

// TryLock takes the state folder's lock, or returns nil if another process has
// it. The system releases it if the holder dies.
func TryLock(state string, as Holder) (unlock func(), err error) {
	lock := flock.New(lockPath(state))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the state folder: %w; check that you may write to it", err)
	}
	if !locked {
		return nil, nil
	}
	_ = os.WriteFile(lockPath(state), []byte(as), 0o600) // only a hint for those who wait
	return func() { _ = lock.Close() }, nil              // closing releases it, whatever else fails
}

// Waiter is the patience of a process that can neither take the lock nor reach a daemon.
type Waiter struct {
	State string
	since time.Time // when the holder was first seen to be a daemon
}

// Reset starts the wait afresh.
func (w *Waiter) Reset() { w.since = time.Time{} }

// Wait pauses before the next try. A command is waited for until it ends, but a
// daemon only for as long as starting, reloading or stopping can take.
func (w *Waiter) Wait(ctx context.Context) error {
	const daemonPatience = 10 * time.Second
	switch holder, _ := os.ReadFile(lockPath(w.State)); {
	case Holder(holder) != Daemon:
		w.Reset()
	case w.since.IsZero():
		w.since = time.Now()
	case time.Since(w.since) > daemonPatience:
		return fmt.Errorf("a daemon holds %s, but its socket there does not answer; restart the daemon", w.State)
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(100 * time.Millisecond):
		return nil
	}
}
