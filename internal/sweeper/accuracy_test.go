package sweeper_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"brainsd/internal/memmail"
	"brainsd/internal/store"
)

// tunedCases are those that the rules were written against. Others are only measured.
const tunedCases = "testdata/replies.jsonl"

var casesFile = flag.String("cases", tunedCases, "labelled conversations for TestAccuracy")

var showMistakes = flag.Bool("mistakes", false, "print the cases that are judged wrongly; a set is no longer blind after that")

// labelled is one model-labelled conversation. Its messages are oldest first.
type labelled struct {
	ID, Channel, Lang, Kind, Subject string
	Owed                             bool
	Messages                         []struct {
		From, Addr, Text string
		To, Cc           []string
		Headers          map[string]string
	}
}

func (c labelled) letters(now time.Time) []memmail.Letter {
	addresses, other := map[string]string{"me": me}, ""
	for _, m := range c.Messages {
		if m.Addr != "" && m.From != "me" {
			addresses[m.From] = fmt.Sprintf("%q <%s>", m.From, m.Addr)
			other = cmp.Or(other, m.From)
		}
	}
	list := func(names ...string) string {
		var boxes []string
		for _, name := range names {
			if addresses[name] == "" && strings.Contains(name, "@") {
				addresses[name] = name
			}
			boxes = append(boxes, cmp.Or(addresses[name], fmt.Sprintf("%q <%s@other.example>", name, strings.ReplaceAll(name, " ", "."))))
		}
		return strings.Join(boxes, ", ")
	}
	var letters []memmail.Letter
	var earlier []string
	for i, m := range c.Messages {
		l := memmail.Letter{
			ID: fmt.Sprint(c.ID, ".", i), Cites: slices.Clone(earlier), From: list(m.From), To: list(m.To...), Cc: list(m.Cc...),
			Subject: c.Subject, Body: m.Text, Date: now.Add(time.Duration(i-len(c.Messages)) * time.Hour),
		}
		if m.From == "me" {
			l.To, l.Subject = cmp.Or(l.To, list(other)), "Re: a subject of mine"
		} else {
			l.To, other = cmp.Or(l.To, me), m.From
		}
		for name, value := range m.Headers {
			l.Header = append(l.Header, name+": "+value)
		}
		letters, earlier = append(letters, l), append(earlier, l.ID)
	}
	return letters
}

// TestAccuracy takes labelled English mail through the parser, the guard and the
// sweep. With -v it prints the figures. Unsure counts as not flagged.
func TestAccuracy(t *testing.T) {
	const minPrecision, minRecall = 0.98, 0.97
	data, err := os.ReadFile(*casesFile)
	must(t, err)
	w := newWorld(t)
	var cases, owed, right, wrong, unsure int
	for line := range bytes.Lines(data) {
		var c labelled
		must(t, json.Unmarshal(line, &c))
		if c.Channel != "mail" || c.Lang != "en" {
			continue
		}
		report := w.deliver(c.letters(w.now)...)
		flagged := len(report.Flagged) > 0
		if flagged != c.Owed && (*casesFile == tunedCases || *showMistakes) {
			t.Logf("%s (%s): owed is %t; changes %+v, skipped %v", c.ID, c.Kind, c.Owed, report.Changes(), report.Skipped)
		}
		cases++
		switch {
		case c.Owed && flagged:
			owed, right = owed+1, right+1
		case c.Owed:
			owed, unsure = owed+1, unsure+len(report.Unsure)
		case flagged:
			wrong++
		}
		for _, change := range report.Changes() { // so that the next sweep does not judge it again
			id, err := store.ParseItemID(change.ID)
			must(t, err)
			w.did(w.board.Dismiss(t.Context(), id))
		}
	}
	if right == 0 {
		t.Fatal("no case was rightly flagged")
	}
	precision, recall := float64(right)/float64(right+wrong), float64(right)/float64(owed)
	t.Logf("%d conversations: precision %.1f%% (%d of %d), recall %.1f%% (%d of %d), and %d of the missed are unsure",
		cases, 100*precision, right, right+wrong, 100*recall, right, owed, unsure)
	if *casesFile == tunedCases && (precision < minPrecision || recall < minRecall) {
		t.Errorf("want precision of %.0f%% and recall of %.0f%%", 100*minPrecision, 100*minRecall)
	}
}
