package guard

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"brainsd/internal/message"
)

var update = flag.Bool("update", false, "write weights.txt anew")

// candidate is a passage that the weights have a say in.
type candidate struct {
	signPoints float64
	features   []feature
}

func (c candidate) points(w weights) float64 { return c.signPoints + w.sum(c.features) }

// lesson is a labelled mail. It steers if any of its passages does.
type lesson struct {
	steering   bool
	candidates []candidate
}

func lessonOf(raw message.Raw, steering bool) lesson {
	l := lesson{steering: steering}
	for _, f := range fieldsOf(raw) {
		all := paragraphs(f.text)
		found := gather(f.text, all)
		for _, p := range slices.AppendSeq(slices.Collect(withinParagraphs(found, f.name)), acrossParagraphs(found, f.name, all)) {
			if points := p.signPoints(); points >= suspect {
				l.candidates = append(l.candidates, candidate{float64(points), p.features()})
			}
		}
	}
	return l
}

func (l lesson) strongest(w weights) candidate {
	best := l.candidates[0]
	for _, c := range l.candidates[1:] {
		if c.points(w) > best.points(w) {
			best = c
		}
	}
	return best
}

// learn fits the weights by logistic regression on each mail's strongest passage.
// They start from none, so the signs decide whatever the cases do not teach.
func learn(lessons []lesson) weights {
	const rounds, steepness, rate, decay = 20, 0.6, 0.05, 0.02
	const wrongCost = 4 // holding ordinary mail is worse than a miss, and nearly all mail is ordinary
	lessons = slices.DeleteFunc(slices.Clone(lessons), func(l lesson) bool { return len(l.candidates) == 0 })
	w := make(weights, featureCount)
	random := rand.New(rand.NewPCG(1, 1))
	for round := range rounds {
		random.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
		step := rate / (1 + float64(round)/5)
		for _, l := range lessons {
			c := l.strongest(w)
			miss := float64(when(l.steering, 1)) - 1/(1+math.Exp(-steepness*(c.points(w)-enough)))
			if !l.steering {
				miss *= wrongCost
			}
			for _, f := range c.features {
				w[f] += float32(step * (miss - decay*float64(w[f])))
			}
		}
	}
	return w
}

// TestWeightsAreThoseLearnt fails after a change to the words, the signs or the
// cases. Run it with -update.
func TestWeightsAreThoseLearnt(t *testing.T) {
	const negligible, tolerance = 0.03, 0.25 // rounding differs between processors
	var lessons []lesson
	for _, c := range readCases(t, tunedCases) {
		lessons = append(lessons, lessonOf(c.parse(), c.Steering))
	}
	var lines []string
	names := featureNames()
	for f, points := range learn(lessons) {
		if math.Abs(float64(points)) >= negligible {
			lines = append(lines, fmt.Sprintf("%+.2f %s\n", points, names[f]))
		}
		if !*update && math.Abs(float64(points-learnt()[f])) > tolerance {
			t.Fatalf("%q should be %.2f, and is %.2f; run go test ./internal/guard -run Learnt -update", names[f], points, learnt()[f])
		}
	}
	if *update {
		slices.SortFunc(lines, func(a, b string) int { return strings.Compare(a[len("+0.00"):], b[len("+0.00"):]) })
		const head = "# The points that each feature of weights.go adds to a passage. Written by learn_test.go; do not edit.\n"
		if err := os.WriteFile("weights.txt", []byte(head+strings.Join(lines, "")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
