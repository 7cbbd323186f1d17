package source

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	// pushDelay lets a burst of pushes become one read.
	pushDelay = 200 * time.Millisecond
	// neighbourWait is how long a catch-up waits for reads that began with it,
	// which may hold the answers to what it brought.
	neighbourWait = 2 * time.Second

	firstReconnect   = time.Second
	longestReconnect = 5 * time.Minute
)

// Watch listens to every source that can push, until ctx ends. After a push it
// reads that source, and then calls caughtUp.
func (p *Poller) Watch(ctx context.Context, caughtUp func(context.Context)) {
	var watchers sync.WaitGroup
	for _, s := range p.slots {
		watcher, ok := s.Source.(Watcher)
		if !ok {
			continue
		}
		pushes := make(chan struct{}, 1)
		watchers.Go(func() {
			p.listen(ctx, s, watcher, func() {
				select {
				case pushes <- struct{}{}:
				default: // a catch-up is already owed
				}
			})
		})
		watchers.Go(func() { p.catchUp(ctx, s, pushes, caughtUp) })
	}
	watchers.Wait()
}

// listen keeps a watcher connected.
func (p *Poller) listen(ctx context.Context, s *slot, watcher Watcher, push func()) {
	for delay := firstReconnect; s.awaitLogin(ctx); delay = min(2*delay, longestReconnect) {
		began := time.Now()
		err := contain(func() error { return watcher.Watch(ctx, push) })
		switch {
		case ctx.Err() != nil:
			return
		case errors.Is(err, errors.ErrUnsupported):
			p.log.Info("the server cannot push, so new mail waits for the next poll", "source", s.name)
			return
		case Refused(err):
			delay = longestReconnect
		case time.Since(began) > time.Minute:
			delay = firstReconnect
		}
		p.log.Debug("push connection lost", "source", s.name, "error", err, "retry", delay)
		Sleep(ctx, delay)
	}
}

// awaitLogin waits for a read that was not refused, so that listening adds no
// attempts with a wrong password. It reports false once ctx has ended.
func (s *slot) awaitLogin(ctx context.Context) bool {
	for ctx.Err() == nil {
		s.mu.Lock()
		accepted, ended := !s.retryAt.IsZero() && !Refused(s.err), s.ended
		s.mu.Unlock()
		if accepted {
			return true
		}
		select {
		case <-ended:
		case <-ctx.Done():
		}
	}
	return false
}

func (p *Poller) catchUp(ctx context.Context, s *slot, pushes <-chan struct{}, caughtUp func(context.Context)) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-pushes:
		}
		Sleep(ctx, pushDelay)
		select {
		case <-pushes:
		default:
		}
		if _, err := p.poll(ctx, s, Request{Urgency: Pushed}); err != nil {
			if ctx.Err() == nil {
				p.log.Error("catch-up failed", "source", s.name, "error", err)
			}
			continue
		}
		p.awaitNeighbours(ctx)
		caughtUp(ctx)
	}
}

func (p *Poller) awaitNeighbours(ctx context.Context) {
	for _, s := range p.slots {
		s.mu.Lock()
		reading, started, ended := s.meter != nil, s.started, s.ended
		s.mu.Unlock()
		if reading {
			select {
			case <-ended:
			case <-time.After(neighbourWait - time.Since(started)):
			case <-ctx.Done():
			}
		}
	}
}

// Sleep reports whether the time passed before ctx ended.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
