package source

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"brainsd/internal/store"
)

// Poller reads a set of sources. No source is read twice at once.
type Poller struct {
	store *store.Store
	log   *slog.Logger
	slots []*slot
}

// slot is one source, and how its reads have gone.
type slot struct {
	Source
	name string
	turn chan struct{} // holds a token while the source is being read

	mu       sync.Mutex
	started  time.Time // of the latest read
	meter    *Meter    // set during a read
	ended    chan struct{}
	err      error // of the latest read that ended
	failures int
	retryAt  time.Time
}

// NewPoller registers sources in the store. Any others there are retired.
func NewPoller(ctx context.Context, s *store.Store, log *slog.Logger, sources []Source) (*Poller, error) {
	p := &Poller{store: s, log: log}
	return p, s.Update(ctx, func(tx *store.Tx) error {
		var names []string
		for _, source := range sources {
			about := source.Describe()
			if err := tx.Register(about); err != nil {
				return err
			}
			names = append(names, about.Name)
			p.slots = append(p.slots, &slot{Source: source, name: about.Name, turn: make(chan struct{}, 1), ended: make(chan struct{})})
		}
		return tx.RetireExcept(names)
	})
}

// Request says how much a poll insists.
type Request struct {
	// Since spares a source whose read began at or after this time.
	Since   time.Time
	Urgency Urgency
	Channel string // if set, only its sources are read
	// Deadline, if set, is how long each source may take. What it has stored by then is kept.
	Deadline time.Duration
}

// Poll reads every source side by side, and returns how many messages were new.
// A source's failure is recorded in the store; the error is for the store itself
// and for ctx.
func (p *Poller) Poll(ctx context.Context, request Request) (int, error) {
	added, errs := make([]int, len(p.slots)), make([]error, len(p.slots))
	var reads sync.WaitGroup
	for i, s := range p.slots {
		if request.Channel == "" || request.Channel == s.Describe().Channel {
			reads.Go(func() { added[i], errs[i] = p.poll(ctx, s, request) })
		}
	}
	reads.Wait()
	total := 0
	for i, err := range errs {
		if total += added[i]; err != nil {
			return total, err
		}
	}
	return total, nil
}

func (p *Poller) poll(ctx context.Context, s *slot, request Request) (int, error) {
	limited := ctx
	if request.Deadline > 0 {
		var cancel func()
		limited, cancel = context.WithTimeout(ctx, request.Deadline)
		defer cancel()
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-limited.Done():
		return 0, ctx.Err() // past the deadline, the source counts as of its last whole read
	}
	meter := s.begin(request)
	if meter == nil {
		return 0, nil
	}
	err := contain(func() error { return s.Read(limited, request.Urgency, meter) })
	if err != nil && limited.Err() != nil {
		err = Incomplete{fmt.Errorf("it was not read to the end within %s; the next poll carries on", request.Deadline)}
	}
	repeated := s.end(err)
	added := meter.Added()
	if ctx.Err() != nil {
		return added, ctx.Err() // stopping is not the source's fault
	}
	if _, ours := errors.AsType[*store.Error](err); ours {
		return added, err
	}
	problem := ""
	switch {
	case err != nil:
		problem = err.Error()
		level := slog.LevelError
		if repeated {
			level = slog.LevelDebug
		}
		p.log.Log(ctx, level, "source not read", "source", s.name, "error", problem)
	case added > 0:
		p.log.Info("source read", "source", s.name, "new", added)
	default:
		p.log.Debug("source read", "source", s.name, "new", added)
	}
	return added, p.store.Update(ctx, func(tx *store.Tx) error { return tx.SetError(s.name, problem, time.Now()) })
}

// begin starts a read, or returns nil if the request spares the source.
func (s *slot) begin(request Request) *Meter {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now()
	if !request.Since.IsZero() && !s.started.Before(request.Since) || request.Urgency == Scheduled && now.Before(s.retryAt) {
		return nil
	}
	s.started, s.meter = now, &Meter{}
	return s.meter
}

// end records a read's result, and reports whether it failed as the one before did.
func (s *slot) end(err error) (repeated bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	repeated = err != nil && s.err != nil && err.Error() == s.err.Error()
	if s.failures++; err == nil || errors.As(err, &Incomplete{}) {
		s.failures = 0
	}
	// Round drops the monotonic reading, so that time asleep counts too.
	s.err, s.meter, s.retryAt = err, nil, time.Now().Add(backoff(s.failures, Refused(err))).Round(0)
	close(s.ended)
	s.ended = make(chan struct{})
	return repeated
}

// backoff returns how long to leave a source alone after so many failures in a row.
func backoff(failures int, refusal bool) time.Duration {
	first, longest := 15*time.Second, 30*time.Minute
	if refusal {
		first, longest = 10*time.Minute, 2*time.Hour
	}
	if failures == 0 {
		return 0
	}
	return min(first<<min(failures-1, 10), longest)
}

// Progress sums the reads under way.
func (p *Poller) Progress() Progress {
	var sum Progress
	for _, s := range p.slots {
		s.mu.Lock()
		if s.meter != nil {
			sum.Done += s.meter.read.Load()
			sum.Total += s.meter.found.Load()
		}
		s.mu.Unlock()
	}
	return sum
}

// contain turns a panic into an error.
func contain(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v; please report this", cause)
		}
	}()
	return work()
}
