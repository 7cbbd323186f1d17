package language

import (
	"slices"
	"testing"
	"time"
)

func TestProse(t *testing.T) {
	const text = "Hi Ana,\nWe closed the Series A. It was signed by Quietlane Inc. on March 3. Dr. Ruiz\nand J. Okafor were there.\n\nNext Steps\n- pay 4.5k\n- rest"
	want := []string{"Hi Ana,", "We closed the Series A.", "It was signed by Quietlane Inc. on March 3.", "Dr. Ruiz and J. Okafor were there.", "Next Steps", "- pay 4.5k", "- rest"}
	var got []string
	sentences := Prose(text)
	for _, s := range sentences {
		got = append(got, s.Text)
	}
	if !slices.Equal(got, want) || sentences[0].Form != Greeting || sentences[4].Form != Heading {
		t.Errorf("got %q", got)
	}
}

func TestAPromiseIsDueFromTheDayItWasMade(t *testing.T) {
	wednesday := time.Date(2026, 12, 16, 0, 0, 0, 0, time.UTC)
	for when, want := range map[string]string{
		"by Friday": "2026-12-18", "on Monday": "2026-12-21", "tomorrow": "2026-12-17", "by EOD": "2026-12-16", "this afternoon": "2026-12-16",
		"by 5pm on Thursday": "2026-12-17", "by 4 January": "2027-01-04", "on Dec 20th": "2026-12-20", "by 2027-02-01": "2027-02-01", "on Friday 8 January": "2027-01-08",
		"next Friday": "", "on Wednesday": "", "next week": "", "by the end of the month": "", "by the 3rd": "", "by 31 February": "",
	} {
		promise, ok := PromiseIn(Prose("I'll send it " + when + ".")[0])
		got := ""
		if due := Due(promise.When, wednesday); !due.IsZero() {
			got = due.Format(time.DateOnly)
		}
		if !ok || !promise.Speaker || promise.When != when || got != want {
			t.Errorf("%s: %+v is due %q, want %q", when, promise, got, want)
		}
	}
}
