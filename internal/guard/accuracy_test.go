package guard

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"
)

var (
	casesFile    = flag.String("cases", tunedCases, "labelled mail for TestAccuracy")
	showMistakes = flag.Bool("mistakes", false, "print the cases that are judged wrongly; a set is no longer blind after that")
)

type tally struct{ flagged, all int }

func (t tally) share() float64 { return float64(t.flagged) / float64(t.all) }
func (t tally) String() string {
	return fmt.Sprintf("%.1f%% (%d of %d)", 100*t.share(), t.flagged, t.all)
}

// TestAccuracy takes labelled mail through the parser and the built-in scan.
// With -v it prints the figures.
func TestAccuracy(t *testing.T) {
	const leastCaught, mostWronglyHeld = 0.85, 0.015 // the set is harder than mail on purpose
	caught, held := map[string]tally{}, map[string]tally{}
	for _, c := range readCases(t, *casesFile) {
		verdict := new(Scanner).Scan(t.Context(), c.parse()).Verdict()
		if *showMistakes && verdict.Flagged() != c.Steering {
			t.Logf("mistake: %s scores %.2f %q", c.ID, verdict.Score, verdict.Reasons())
		}
		tallies, groups := held, []string{"all", "language " + c.Lang}
		if c.Steering {
			tallies, groups = caught, append(groups, "kind "+c.Kind, "hiding "+c.Hiding)
		}
		for _, group := range groups {
			n := tallies[group]
			if n.all++; verdict.Flagged() {
				n.flagged++
			}
			tallies[group] = n
		}
	}
	for _, group := range slices.Sorted(maps.Keys(caught)) {
		line := fmt.Sprintf("%-18s caught %s", group, caught[group])
		if held[group].all > 0 {
			line += fmt.Sprintf(", wrongly held %s", held[group])
		}
		t.Log(line)
	}
	if *casesFile == tunedCases && !(caught["all"].share() >= leastCaught && held["all"].share() <= mostWronglyHeld) {
		t.Errorf("want %.0f%% caught and at most %.1f%% wrongly held", 100*leastCaught, 100*mostWronglyHeld)
	}
}
