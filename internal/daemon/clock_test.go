package daemon_test

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"brainsd/internal/daemon"
	"brainsd/internal/mailtest"
	"brainsd/internal/memmail"
	"brainsd/internal/store"
)

// monday is the true time at the start of each test that simulates the clock.
var monday = time.Date(2030, time.March, 4, 6, 0, 0, 0, time.UTC)

// runAt starts the daemon's jobs under a simulated clock, and stops them after work.
func (in *install) runAt(clock time.Time, work func(*install)) {
	synctest.Test(in.t, func(t *testing.T) {
		time.Sleep(time.Until(clock))
		s, err := store.Open(t.Context(), in.settings.State)
		must(t, err)
		defer s.Close()
		ctx, stop := context.WithCancel(t.Context())
		ended := make(chan error)
		go func() { ended <- daemon.Supervise(ctx, in.settings, s, slog.New(slog.DiscardHandler)) }()
		defer func() { stop(); must(t, <-ended) }()
		synctest.Wait()
		work(&install{t: t, settings: in.settings, store: s})
	})
}

func dated(l memmail.Letter, at time.Time) memmail.Letter {
	l.Date = at
	return l
}

// The clock is wrong for one morning, and is then put right.
func TestAWrongClockLosesNoMailAndNoDecision(t *testing.T) {
	t.Parallel()
	const year = 365 * day
	for name, test := range map[string]struct {
		off   time.Duration
		first bool // it is the first read that has the wrong clock
	}{
		"a year ahead": {off: year}, "years behind": {off: -20 * year},
		"a year ahead at first": {year, true}, "a month ahead at first": {30 * day, true}, "years behind at first": {-20 * year, true},
	} {
		t.Run(name, func(t *testing.T) {
			server := mailtest.NewServer(t, "Sent")
			in := newInstall(t, server.Account("work"), "timezone: UTC\nschedule: {poll: '@every 6h', sweep: '@every 6h'}")
			ask := func(id string, at time.Time) { server.Put("INBOX", dated(mailtest.Question(id, 0), at)) }
			morning := func(*install) { time.Sleep(90 * time.Minute) } // past the briefing
			ask("closed", monday.Add(-2*time.Hour))
			ask("open", monday.Add(-time.Hour))
			want := []string{"after", "closed", "during", "open"}
			if !test.first {
				in.runAt(monday, func(in *install) {
					_, err := in.board().Done(in.t.Context(), 1)
					must(in.t, err)
					morning(in)
				})
				want = slices.Delete(want, 1, 2)
			}
			ask("during", monday.Add(day-time.Hour))
			in.runAt(monday.Add(day+test.off), morning)
			ask("after", monday.Add(2*day-time.Hour))
			in.runAt(monday.Add(2*day), func(in *install) {
				morning(in)
				if list := in.list(); !slices.Equal(subjects(list.Messages), want) || !list.Complete() {
					t.Errorf("owed %q, want %q; sources %+v", subjects(list.Messages), want, list.Sources)
				}
			})
			page, err := os.ReadFile(filepath.Join(in.settings.Vault, "briefings/2030-03-06.md"))
			if flagged := strings.Count(in.file("vault/work/log.md"), " flagged: "); flagged != 4 || !strings.Contains(string(page), "after") {
				t.Errorf("%d items were logged, and the briefing is %v\n%s", flagged, err, page)
			}
		})
	}
}
