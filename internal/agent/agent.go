// Package agent is all that the user's AI tools may do, through the HTTP API or MCP.
//
// What an agent says is outside text, and passes the guard. Its changes are recorded as
// an agent's, and in approval mode they wait in the review queue. Nothing here
// releases, trusts or approves, and nothing undoes what the person has done.
package agent

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/config"
	"brainsd/internal/guard"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Agent acts on one store.
type Agent struct {
	store    *store.Store
	settings *config.Config
	board    *board.Board
	scanner  *guard.Scanner
	log      *slog.Logger
}

// New returns an agent's way into a store.
func New(s *store.Store, settings *config.Config, log *slog.Logger) *Agent {
	return &Agent{store: s, settings: settings, board: board.New(s, settings), scanner: guard.New(settings.Guard), log: log}
}

// Fault is why a request was refused.
type Fault int

// The faults. An id that stands for nothing is a [board.NotFoundError].
const (
	Malformed Fault = iota
	Overruled       // the person has decided otherwise
	Steers          // the agent's own words were flagged
)

// Refusal is an error that trying again will not mend.
type Refusal struct {
	Fault Fault
	text  string
}

func (r Refusal) Error() string { return r.text }

func refuse(fault Fault, format string, args ...any) error {
	return Refusal{fault, fmt.Sprintf(format, args...)}
}

// Status is what became of a request. Its values are in the JSON.
type Status string

// The statuses.
const (
	Done      Status = "done"
	Unchanged Status = "unchanged"
	Pending   Status = "pending" // it awaits the person's approval
	Held      Status = "held"    // by the guard
)

// Outcome is the answer to a request for a change.
type Outcome struct {
	Status     Status         `json:"status"`
	Message    *Message       `json:"message,omitempty"` // absent until there is an item
	Review     store.ReviewID `json:"review,omitzero"`
	Quarantine store.HeldID   `json:"quarantine,omitzero"`
	Reasons    []string       `json:"reasons,omitempty"` // for holding it
	Version    int64          `json:"version"`           // of the board, which rises with each change to an item
}

// longestRemark bounds, in bytes, each thing that an agent says beside a message.
const longestRemark = 2000

// screen clears the agent's own words. flagged reports whether any was withheld.
func (a *Agent) screen(ctx context.Context, texts ...string) (cleared []message.Cleared, flagged bool, err error) {
	for i, text := range texts {
		if len(text) > longestRemark {
			return nil, false, refuse(Malformed, "a context, a note or a reference is over the limit of %d bytes; shorten it", longestRemark)
		}
		texts[i] = message.OneLine(text)
	}
	cleared = a.scanner.ScreenEach(ctx, texts).Texts
	for i := range cleared {
		if cleared[i].String() != texts[i] {
			cleared[i], flagged = message.Cleared{}, true
		}
	}
	return cleared, flagged, nil
}

var errSteers = refuse(Steers, "the guard flagged the context, note, reference or link as an attempt to steer a reader, so nothing was stored; leave it out, or say it plainly")

// publish brings the vault up to date. The change is saved whether or not that works, and a sweep tries again.
func (a *Agent) publish(ctx context.Context) {
	if err := a.board.Publish(ctx, time.Now()); err != nil {
		a.log.Warn("an agent's change is saved, but not yet in the vault", "error", err)
	}
}
