package source

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"brainsd/internal/guard"
	"brainsd/internal/mailtest"
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// scripted is a source whose every read ends as the test says.
type scripted struct {
	name           string
	read           func() error
	reads, watches atomic.Int32
}

func (s *scripted) Describe() store.Source { return store.Source{Name: s.name, Address: s.name} }

func (s *scripted) Read(context.Context, Urgency, *Meter) error {
	s.reads.Add(1)
	return s.read()
}

func (s *scripted) Watch(ctx context.Context, _ func()) error {
	s.watches.Add(1)
	<-ctx.Done()
	return ctx.Err()
}

func failing(name string, err error) *scripted {
	return &scripted{name: name, read: func() error { return err }}
}

var must = mailtest.Must

func newPoller(t *testing.T, sources ...Source) *Poller {
	s, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	p, err := NewPoller(t.Context(), s, slog.New(slog.DiscardHandler), sources)
	must(t, err)
	return p
}

func poll(t *testing.T, p *Poller, request Request) {
	t.Helper()
	_, err := p.Poll(t.Context(), request)
	must(t, err)
}

func TestFailingSourcesBackOffAndARefusedLoginMost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cause := errors.New("no")
		sound, partial := failing("sound", nil), failing("partial", Incomplete{cause})
		down, refused := failing("down", cause), failing("refused", Refusal{cause})
		p := newPoller(t, sound, partial, down, refused)
		go p.Watch(t.Context(), func(context.Context) {})
		for range 60 {
			poll(t, p, Request{Urgency: Scheduled})
			time.Sleep(time.Minute)
		}
		if a, b, c, d := sound.reads.Load(), partial.reads.Load(), down.reads.Load(), refused.reads.Load(); a != 60 || b != 60 || c != 8 || d != 3 {
			t.Errorf("in an hour they were read %d, %d, %d and %d times", a, b, c, d)
		}
		if sound.watches.Load() != 1 || refused.watches.Load() != 0 {
			t.Error("only a source that took the login should be watched")
		}
		if poll(t, p, Request{Urgency: Asked}); refused.reads.Load() != 4 {
			t.Error("a poll that was asked for did not try it")
		}
	})
}

func TestSourcesAreReadSideBySideAndAPanicStaysSmall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := func() error { time.Sleep(time.Minute); return nil }
		a := &scripted{name: "a", read: slow}
		p := newPoller(t, a, &scripted{name: "b", read: slow}, &scripted{name: "c", read: func() error { panic("broken") }})
		start := time.Now()
		poll(t, p, Request{Urgency: Asked})
		poll(t, p, Request{Since: start})
		sources, err := store.Get(t.Context(), p.store, (*store.Tx).Sources)
		must(t, err)
		if time.Since(start) != time.Minute || a.reads.Load() != 1 || sources[0].Error != "" || !strings.Contains(sources[2].Error, "broken") {
			t.Errorf("after %s: %+v", time.Since(start), sources)
		}
	})
}

func TestAMessageThatPanicsIsReportedAndTheRestAreStored(t *testing.T) {
	p := newPoller(t, failing("a", nil))
	batch := NewBatch(&guard.Scanner{})
	batch.Add(t.Context(), func() (message.Raw, store.Arrival) { panic("broken") })
	batch.Add(t.Context(), func() (message.Raw, store.Arrival) { return message.Raw{}, store.Arrival{Source: "a"} })
	if outcome, err := batch.Commit(t.Context(), p.store, message.Identity{}); err != nil || outcome.Added() != 1 || len(outcome.Broken) != 1 || outcome.Broken[0] != 0 {
		t.Errorf("got %+v, %v", outcome, err)
	}
}
