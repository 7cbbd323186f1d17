package briefing

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"brainsd/internal/language"
	"brainsd/internal/store"
)

var (
	caseSet      = flag.String("set", "tuned", "measure testdata/`NAME`-*.jsonl")
	showMistakes = flag.Bool("mistakes", false, "print the cases that are judged wrongly; a set is no longer blind after that")
)

func readCases[T any](t *testing.T, kind string) (cases []T) {
	t.Helper()
	data, err := os.ReadFile(fmt.Sprintf("testdata/%s-%s.jsonl", *caseSet, kind))
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var c T
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

type score struct{ right, found, wanted int }

func (s *score) add(t *testing.T, found, wanted bool, what string) {
	t.Helper()
	for counter, counts := range map[*int]bool{&s.right: found && wanted, &s.found: found, &s.wanted: wanted} {
		if counts {
			*counter++
		}
	}
	if *showMistakes && found != wanted {
		t.Logf("%s: %s", map[bool]string{true: "false", false: "missed"}[found], what)
	}
}

// expect holds only the tuned set to floors, in percent.
func (s score) expect(t *testing.T, what string, precision, recall int) {
	t.Helper()
	t.Logf("%s: precision %d of %d, recall %d of %d", what, s.right, s.found, s.right, s.wanted)
	if *caseSet == "tuned" && (100*s.right < precision*s.found || 100*s.right < recall*s.wanted) {
		t.Errorf("%s: under %d%% precision or %d%% recall", what, precision, recall)
	}
}

func TestActionsAccuracy(t *testing.T) {
	t.Parallel()
	var s score
	for _, c := range readCases[struct{ Channel, Text, Label string }](t, "actions") {
		deed, sentence := language.DeedIn(language.Message{Words: c.Text, Chat: c.Channel == "chat"})
		s.add(t, deed != language.NoDeed, c.Label != "none", fmt.Sprintf("%q in %q", sentence, c.Text))
	}
	s.expect(t, "actions", 95, 80)
}

func TestAlertsAccuracy(t *testing.T) {
	t.Parallel()
	var s score
	ended := 0
	for _, c := range readCases[struct {
		Channel, Subject, Label string
		Messages                []struct{ From, Text string }
	}](t, "alerts") {
		var g gatherer
		for _, m := range c.Messages {
			alarm := language.AlarmIn(language.Message{Subject: c.Subject, Words: m.Text, Chat: c.Channel == "chat"})
			g.recent, c.Subject = append(g.recent, said{Message: store.Message{Conversation: 1}, mine: m.From == "me", alarm: alarm}), ""
		}
		open := slices.ContainsFunc(g.followAlerts(), func(a *alert) bool { return !a.end.alarm.Over })
		s.add(t, open, c.Label == "open", fmt.Sprint(c.Label, c.Messages))
		if open && c.Label == "resolved" {
			ended++
		}
	}
	t.Logf("%d of the false alerts were real, and had ended", ended)
	s.expect(t, "open alerts", 92, 85)
}

func TestMeetingsAccuracy(t *testing.T) {
	t.Parallel()
	kinds := map[string]language.PointKind{"commitment": language.Commitment, "expected": language.Expectation, "decision": language.Resolution, "blocker": language.Blocker}
	scores := map[string]*score{"commitment": {}, "expected": {}, "decision": {}, "blocker": {}}
	for _, c := range readCases[struct {
		Turns []struct{ Speaker, Text, Label string }
	}](t, "meetings") {
		var turns []language.Turn
		for _, turn := range c.Turns {
			turns = append(turns, language.Turn{Speaker: turn.Speaker, Mine: strings.HasPrefix(turn.Speaker, "Sam Okafor"), Words: turn.Text})
		}
		points := language.Points([]string{"Sam Okafor", "Sam"}, turns, time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC))
		for at, turn := range c.Turns {
			for label, kind := range kinds {
				found := slices.ContainsFunc(points, func(p language.Point) bool { return p.Turn == at && p.Kind == kind })
				scores[label].add(t, found, turn.Label == label, fmt.Sprintf("%s: %s: %s", label, turn.Speaker, turn.Text))
			}
		}
	}
	for _, label := range []string{"commitment", "expected", "decision", "blocker"} {
		scores[label].expect(t, label, 85, 75)
	}
}
