package sweeper_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/memmail"
)

var (
	casesFile    = flag.String("cases", "", "measure the labelled conversations, promises or sentences in these `files`")
	showMistakes = flag.Bool("mistakes", false, "print the cases that are judged wrongly; a set is no longer blind after that")
)

// score counts what was found against what there was.
type score struct{ cases, right, found, there int }

func (s *score) add(found, there bool) {
	one := map[bool]int{true: 1}
	s.cases, s.right, s.found, s.there = s.cases+1, s.right+one[found && there], s.found+one[found], s.there+one[there]
}

func (s score) precision() float64 { return 100 * float64(s.right) / float64(max(s.found, 1)) }
func (s score) recall() float64    { return 100 * float64(s.right) / float64(max(s.there, 1)) }

func (s score) String() string {
	return fmt.Sprintf("%d cases, precision %.1f%% (%d of %d), recall %.1f%% (%d of %d)", s.cases, s.precision(), s.right, s.found, s.recall(), s.right, s.there)
}

// scores has the score of all cases, and of each channel and language.
type scores map[string]*score

func (all scores) add(c labelled, found, there bool) {
	for _, part := range []string{"all", "channel " + c.Channel, "language " + c.Lang} {
		if all[part] == nil {
			all[part] = &score{}
		}
		all[part].add(found, there)
	}
}

// TestAccuracy takes labelled cases through the parser, the guard and the sweep, with no
// model. With -v it prints the figures. The tuned sets must not get worse; any other is only measured.
func TestAccuracy(t *testing.T) {
	t.Parallel()
	floors := map[string]struct{ precision, recall float64 }{"testdata/tuned/*.jsonl": {95, 91}, "testdata/tuned/promises/*.jsonl": {94, 87}}
	if *casesFile != "" {
		floors = map[string]struct{ precision, recall float64 }{*casesFile: {}}
	}
	for pattern, floor := range floors {
		cases, measure := readCases(t, pattern), measureReplies
		if cases[0].Promise != nil {
			measure = measurePromises
		}
		all := measure(t, cases)
		for _, part := range slices.Sorted(maps.Keys(all)) {
			t.Logf("%s: %s", part, all[part])
		}
		if s := all["all"]; s.precision() < floor.precision || s.recall() < floor.recall {
			t.Errorf("%s: want precision of %.0f%% and recall of %.0f%%", pattern, floor.precision, floor.recall)
		}
	}
}

// measureReplies counts unsure as not flagged.
func measureReplies(t *testing.T, cases []labelled) scores {
	all, missedAsUnsure, needlessUnsure := scores{}, 0, 0
	for _, round := range apart(cases) {
		w := newWorld(t)
		var letters []memmail.Letter
		for i, c := range round {
			if c.Channel == "mail" {
				letters = append(letters, c.letters(w.now)...)
			} else {
				w.importChat(c, w.now.Add(time.Duration(-i)*time.Minute))
			}
		}
		w.deliver(letters...)
		list := w.list()
		for _, c := range round {
			theirs := func(e board.Entry) bool {
				return slices.Contains(c.senders(), e.From.String()) || slices.Contains(c.senders(), e.Address.String())
			}
			flagged, unsure := slices.IndexFunc(list.Messages, theirs), slices.IndexFunc(list.Unsure, theirs)
			outcome := "not listed"
			switch {
			case flagged >= 0:
				outcome = fmt.Sprintf("flagged for %q", list.Messages[flagged].Ask)
			case unsure >= 0 && c.Owed:
				outcome, missedAsUnsure = "unsure: it "+list.Unsure[unsure].Reason, missedAsUnsure+1
			case unsure >= 0:
				needlessUnsure++
			}
			if all.add(c, flagged >= 0, c.Owed); *showMistakes && c.Owed != (flagged >= 0) {
				t.Logf("%s (%s, %s) is %s: %s", c.ID, c.Channel, c.Kind, outcome, c.transcript())
			}
		}
	}
	t.Logf("unsure: %d of the missed, and %d of those that want no reply", missedAsUnsure, needlessUnsure)
	return all
}

func (c labelled) transcript() string {
	var lines []string
	for _, m := range c.Messages {
		if len(m.To)+len(m.Cc) > 0 {
			m.From += fmt.Sprint(" to ", m.To, m.Cc)
		}
		lines = append(lines, fmt.Sprintf("%s: %q", m.From, m.Text))
	}
	return strings.Join(lines, " ")
}

// promiseDay is a Wednesday.
var promiseDay = time.Date(2026, 11, 4, 10, 0, 0, 0, time.UTC)

func measurePromises(t *testing.T, cases []labelled) scores {
	w := newWorld(t)
	w.now = promiseDay.Add(time.Hour)
	var letters []memmail.Letter
	for _, c := range cases {
		l := memmail.Letter{ID: c.ID, From: fmt.Sprintf("%q <%s@other.example>", c.From, c.ID), To: me, Subject: c.ID, Body: c.Text, Date: promiseDay}
		if c.From == "me" {
			l.From, l.To = me, ana
		}
		letters = append(letters, l)
	}
	w.deliver(letters...)
	promises := w.promises()
	all := scores{}
	var dated, rightDay int
	for _, c := range cases {
		i := slices.IndexFunc(promises, func(p board.Promise) bool { return p.Subject.String() == c.ID })
		if all.add(c, i >= 0, *c.Promise); *showMistakes && *c.Promise != (i >= 0) {
			t.Logf("%s: found is %t for %q", c.ID, i >= 0, c.Text)
		}
		if i < 0 || c.Date == "" {
			continue
		}
		if dated++; promises[i].Due == c.Date {
			rightDay++
		} else if *showMistakes {
			t.Logf("%s: due %q by %q, want %s for %q", c.ID, promises[i].Due, promises[i].DueWords, c.Date, c.Text)
		}
	}
	t.Logf("the day is right for %d of the %d found that have one labelled", rightDay, dated)
	return all
}
