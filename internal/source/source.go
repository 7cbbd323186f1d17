// Package source reads outside systems side by side, and keeps one failure from
// touching the others. Each adapter beneath it reads one kind of system, through
// the guard, into the store.
package source

import (
	"context"
	"errors"
	"sync/atomic"

	"brainsd/internal/store"
)

// Source is one outside system. It is only ever read.
type Source interface {
	// Describe returns its name, address, channel and domain.
	Describe() store.Source
	// Read stores what is new, and settles the source if it reaches the end.
	// An error is one line with the cause and the next step.
	Read(ctx context.Context, why Urgency, meter *Meter) error
}

// Urgency is why a source is read.
type Urgency int

// The reasons for a read.
const (
	Scheduled Urgency = iota // whatever is backing off is left alone
	Pushed                   // the source is read even if it is backing off
	Asked                    // the user waits, so everything that failed is tried again
)

// Watcher is a source that can push.
type Watcher interface {
	// Watch calls changed once it is listening, and then at each push, until ctx
	// ends or the connection fails. It returns errors.ErrUnsupported if the
	// server cannot push.
	Watch(ctx context.Context, changed func()) error
}

// Checker is a source that can try its access, without the store and without reading much.
type Checker interface {
	Check(ctx context.Context) error
}

// Refusal is a failure that lasts until the user acts, such as a wrong
// password. Retrying it quickly could lock their account.
type Refusal struct{ Err error }

func (r Refusal) Error() string { return r.Err.Error() }
func (r Refusal) Unwrap() error { return r.Err }

// Refused reports whether err is a [Refusal].
func Refused(err error) bool { return errors.As(err, &Refusal{}) }

// Incomplete is the failure of one part of a source, such as a folder, when the
// rest was read. It is no reason to read the rest less often.
type Incomplete struct{ Err error }

func (i Incomplete) Error() string { return i.Err.Error() }
func (i Incomplete) Unwrap() error { return i.Err }

// Meter counts the progress of one read.
type Meter struct{ found, read, added atomic.Int64 }

// Found counts messages that are still to be read.
func (m *Meter) Found(n int) { m.found.Add(int64(n)) }

// Read counts messages that have been dealt with, and how many of those were new.
func (m *Meter) Read(n, added int) {
	m.read.Add(int64(n))
	m.added.Add(int64(added))
}

// Added returns how many messages were new.
func (m *Meter) Added() int { return int(m.added.Load()) }

// Progress is how far the reads under way have come.
type Progress struct {
	Done  int64 `json:"done"`
	Total int64 `json:"total"`
}
