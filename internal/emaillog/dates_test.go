package emaillog

import (
	"strings"
	"testing"
	"time"
)

func datedThread(days ...string) string {
	var messages []string
	for i, day := range days {
		body := []string{"Owen Pryce has the keys.", "Keiko Arai has the plans.", "The door is painted."}[i]
		messages = append(messages, plain(fromInes, day, strings.Repeat("Re: ", min(i, 1))+"Keys", body))
	}
	return thread(messages...)
}

func TestABadDateAmongGoodOnesTakesTheThreads(t *testing.T) {
	for day, why := range map[string]string{"soonish": "cannot be read", "3/4/2026": "cannot be read", "2011-05-01": "is over ten years old", "2026-06-01": "is out of order"} {
		w := newWorld(t)
		wantText(t, printed(w.log(datedThread("2026-09-01", day, "2026-09-09"))), "The date of message 2 "+why)
		w.wantLine(owen, "- 2026-09-01:")
		w.wantLine(keiko, "- 2026-09-09:")
	}
}

func TestDatesOutOfOrderAreAskedAbout(t *testing.T) {
	for answer, want := range map[string]string{"": "2026-08-01", "2026-09-03": "2026-09-03"} {
		w := newWorld(t)
		before := w.files()
		if r := w.log(datedThread("2026-09-01", "2026-09-02", "2026-08-01")); r.Outcome != Waiting {
			t.Fatal(printed(r))
		}
		w.wantSame(before)
		if reports := w.approve(kindDate, answer); len(reports) != 1 || reports[0].Date != want {
			t.Errorf("the answer %q gives %+v", answer, reports)
		}
		w.wantLine(keiko, "- 2026-09-02:")
	}
}

func TestAThreadWithNoDateToGoBy(t *testing.T) {
	undated := "From: " + fromInes + "\nSubject: Keys\n\nOwen Pryce has the keys.\n"
	t.Run("saved today", func(t *testing.T) {
		w := newWorld(t)
		wantText(t, printed(w.logAs(Request{Saved: w.now.Add(-time.Hour)}, undated)), "2026-10-05 (the file was saved today and holds no date; time zone UTC)")
		w.now = w.now.AddDate(0, 0, 3)
		if r := w.logAs(Request{Saved: w.now}, undated); r.Outcome != Unchanged {
			t.Errorf("a later copy moves its date:\n%s", printed(r))
		}
	})
	for name, c := range map[string]struct {
		age  time.Duration
		text string
	}{"saved yesterday": {13 * time.Hour, undated}, "saved today, but dated long ago": {0, datedThread("2011-05-01")}} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.logAs(Request{Saved: w.now.Add(-c.age)}, c.text)
			for _, bad := range []string{"", "last week", "2026-10-07"} {
				if _, err := w.queue().Approve(t.Context(), w.question(kindDate).ID, bad); err == nil {
					t.Fatalf("%q is taken for a date", bad)
				}
			}
			w.wantNoLine(owen)
			w.approve(kindDate, "2026-09-20")
			w.wantLine(owen, "- 2026-09-20:")
		})
	}
	t.Run("given on a second try", func(t *testing.T) {
		w := newWorld(t)
		w.log(undated)
		w.logAs(Request{Day: time.Date(2026, 9, 20, 0, 0, 0, 0, time.UTC)}, undated)
		if w.wantLine(owen, "- 2026-09-20:"); len(w.pending(kindDate))+len(w.resume()) > 0 {
			t.Error("it still waits")
		}
	})
}

func TestAQuotedTimeIsInItsQuotersZone(t *testing.T) {
	w := newWorld(t)
	w.log(source("", fromInes, "Tue, 1 Sep 2026 23:00:00 -0800", "Re: Keys", "Good.\n\nOn Tue, Sep 1, 2026 at 10:30 PM "+fromTobias+" wrote:\n> Owen Pryce has the keys."))
	w.wantLine(owen, "- 2026-09-02:")
}
