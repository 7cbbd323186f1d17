package supervisor

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
	_ "time/tzdata"

	"github.com/robfig/cron/v3"

	"brainsd/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var paris = must(time.LoadLocation("Europe/Paris"))

func at(text string) time.Time { return must(time.ParseInLocation("2006-01-02 15:04", text, paris)) }

// laptop has a wall clock that can jump while timers stand still, as in sleep.
// It must be used inside a synctest bubble.
type laptop struct {
	t      *testing.T
	store  *store.Store
	offset atomic.Int64
	stop   func()

	mu   sync.Mutex
	runs []string
}

func newLaptop(t *testing.T, now string) *laptop {
	l := &laptop{t: t, store: must(store.Open(t.Context(), t.TempDir()))}
	l.jumpTo(now)
	t.Cleanup(func() {
		l.stop()
		if err := l.store.Close(); err != nil {
			t.Error(err)
		}
	})
	return l
}

func (l *laptop) now() time.Time    { return time.Now().Add(time.Duration(l.offset.Load())) }
func (l *laptop) jumpTo(now string) { l.offset.Store(int64(time.Until(at(now)))) }

func (l *laptop) runUntil(end string) {
	time.Sleep(at(end).Sub(l.now()))
	synctest.Wait()
}

func (l *laptop) job(name, spec string, work func(context.Context) error) Job {
	return Job{Name: name, Schedule: must(cron.ParseStandard(spec)), Run: func(ctx context.Context, _ time.Time) error {
		l.mu.Lock()
		l.runs = append(l.runs, name+" "+l.now().In(paris).Format("02 15:04"))
		l.mu.Unlock()
		return work(ctx)
	}}
}

func nothing(context.Context) error { return nil }

func (l *laptop) start(jobs ...Job) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		s := Supervisor{Store: l.store, Zone: paris, Log: slog.New(slog.DiscardHandler), Jobs: jobs, Now: l.now}
		if err := s.Run(ctx); err != nil {
			l.t.Error(err)
		}
	})
	l.stop = func() { cancel(); running.Wait() }
	synctest.Wait()
}

// expect checks the runs since it was last called, each as "name day time".
func (l *laptop) expect(want string) {
	l.t.Helper()
	l.mu.Lock()
	defer l.mu.Unlock()
	if got := strings.Join(l.runs, ", "); got != want {
		l.t.Errorf("ran %q, want %q", got, want)
	}
	l.runs = nil
}

func TestRunsMissedInSleepAreMadeUpOnceWithinAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLaptop(t, "2026-03-02 22:54")
		poll := l.job("poll", "*/5 * * * *", nothing)
		poll.AtStart = true
		l.start(poll, l.job("briefing", "0 7 * * *", nothing))
		l.runUntil("2026-03-02 23:00")
		l.expect("poll 02 22:54, poll 02 22:55, poll 02 23:00")

		l.jumpTo("2026-03-03 08:40")
		l.runUntil("2026-03-03 08:44")
		l.expect("poll 03 08:40, briefing 03 08:40")
	})
}

func TestARestartOrAManualRunRepeatsNothingAndDowntimeIsMadeUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLaptop(t, "2026-03-02 06:00")
		briefing := l.job("briefing", "0 7 * * *", nothing)
		restart := func(now string) { l.stop(); l.jumpTo(now); l.start(briefing) }
		l.start(briefing)
		l.runUntil("2026-03-02 17:20")
		restart("2026-03-02 17:20")
		l.runUntil("2026-03-03 12:00")
		l.expect("briefing 02 07:00, briefing 03 07:00")

		restart("2026-03-09 12:00")
		l.expect("briefing 09 12:00")

		l.stop()
		if err := Record(t.Context(), l.store, "briefing", at("2026-03-10 08:00"), nil); err != nil {
			t.Fatal(err)
		}
		restart("2026-03-10 09:00")
		l.runUntil("2026-03-11 12:00")
		l.expect("briefing 11 07:00")
	})
}

func TestAChangeOfTheClocksNeitherSkipsNorRepeatsARun(t *testing.T) {
	for _, test := range []struct{ from, to, want string }{
		{"2026-03-28 12:00", "2026-03-30 12:00", "night 29 03:00, morning 29 07:00, night 30 02:30, morning 30 07:00"},
		{"2026-10-24 12:00", "2026-10-26 12:00", "night 25 02:30, morning 25 07:00, night 26 02:30, morning 26 07:00"},
	} {
		synctest.Test(t, func(t *testing.T) {
			l := newLaptop(t, test.from)
			l.start(l.job("night", "30 2 * * *", nothing), l.job("morning", "0 7 * * *", nothing))
			l.runUntil(test.to)
			l.expect(test.want)
		})
	}
}

func TestAFrequentJobGoesOnThroughTheRepeatedHour(t *testing.T) {
	schedule := must(cron.ParseStandard("*/5 * * * *"))
	for run := at("2026-10-25 01:00"); run.Before(at("2026-10-25 04:00")); run = run.Add(5 * time.Minute) {
		if gap := Next(schedule, paris, run).Sub(run); gap != 5*time.Minute {
			t.Fatalf("after %s comes a gap of %s", run, gap)
		}
	}
}

func TestAClockSetBackDoesNotStopAJob(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLaptop(t, "2030-01-01 10:00")
		l.start(l.job("poll", "*/5 * * * *", nothing))
		l.jumpTo("2026-03-02 10:01")
		l.runUntil("2026-03-02 10:06")
		l.expect("poll 02 10:05")
	})
}

func TestAJobSurvivesAPanicAndNeverOverlaps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLaptop(t, "2026-03-02 09:59")
		steps := []func() error{
			func() error { panic("broken") },
			func() error { time.Sleep(17 * time.Minute); return errors.New("slow") },
			func() error { return nil },
		}
		l.start(l.job("poll", "*/5 * * * *", func(context.Context) error {
			step := steps[0]
			steps = steps[1:]
			return step()
		}))
		l.runUntil("2026-03-02 10:01")
		if job := must(store.Get(t.Context(), l.store, func(tx *store.Tx) (store.Job, error) { return tx.Job("poll") })); !strings.Contains(job.Error, "broken") {
			t.Errorf("record: %+v", job)
		}
		l.runUntil("2026-03-02 10:24")
		l.expect("poll 02 10:00, poll 02 10:05, poll 02 10:22")
	})
}

func TestARunThatWasCutShortIsStillOwed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLaptop(t, "2026-03-02 06:59")
		l.start(l.job("briefing", "0 7 * * *", func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }))
		l.runUntil("2026-03-02 07:10")
		l.stop()
		l.start(l.job("briefing", "0 7 * * *", nothing))
		l.expect("briefing 02 07:00, briefing 02 07:10")
	})
}
