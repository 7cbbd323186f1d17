package language

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// unasked marks the odds that a kind of message teaches nothing of.
const unasked = -1

// alarmLabels is what each label of testdata/alarms teaches. Ordinary messages are those of testdata/corpus.
var alarmLabels = map[string]alarmOdds{"raise": {1, 0}, "calm": {0, unasked}, "over": {0, 1}, "on": {unasked, 0}, "ordinary": {0, 0}}

type alarmExample struct {
	label    string
	features []string
	scale    float32
}

var corpusMarks = regexp.MustCompile(`\| |\[.\]`)

func readAlarmExamples(t *testing.T) (all []alarmExample) {
	add := func(label, text string) {
		reports, _ := reportsIn(parse(people{}, text, true, Nothing))
		e := alarmExample{label: label}
		e.scale = alarmFeatures(reports, func(name string) { e.features = append(e.features, name) })
		all = append(all, e)
	}
	files, err := filepath.Glob("testdata/*/*.t[sx][vt]")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			label, text, _ := strings.Cut(strings.TrimSpace(line), "\t")
			if _, known := alarmLabels[label]; known {
				add(label, text)
			} else if m := corpusLine.FindStringSubmatch(strings.TrimSpace(line)); m != nil {
				add("ordinary", corpusMarks.ReplaceAllString(m[3], ""))
			} else if label != "" {
				t.Errorf("%s has a line with no label: %s", file, line)
			}
		}
	}
	return all
}

// trainAlarms works as [corpus.train] does. Ordinary messages are many, and a few of them do tell of trouble, so each counts for less.
func trainAlarms(examples []alarmExample) map[string]*alarmOdds {
	const rounds, rate, hidden, fewest, ordinary = 14, 0.15, 0.25, 2, 0.3
	counts, weights, squares := map[string]int{}, map[string]*alarmOdds{}, map[string]*alarmOdds{}
	for _, e := range examples {
		for _, f := range e.features {
			if counts[f]++; counts[f] == fewest {
				weights[f], squares[f] = &alarmOdds{}, &alarmOdds{}
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range rounds {
		for _, at := range random.Perm(len(examples)) {
			e := examples[at]
			shown := slices.DeleteFunc(slices.Clone(e.features), func(f string) bool { return weights[f] == nil || random.Float64() < hidden })
			scale := e.scale / (1 - hidden)
			for i, want := range alarmLabels[e.label] {
				if want == unasked {
					continue
				}
				var sum float32
				for _, f := range shown {
					sum += weights[f][i]
				}
				step := (logistic(sum*scale) - want) * scale
				if e.label == "ordinary" {
					step *= ordinary
				}
				for _, f := range shown {
					squares[f][i] += step * step
					weights[f][i] -= rate * step / float32(math.Sqrt(float64(squares[f][i])+0.1))
				}
			}
		}
	}
	return weights
}

func TestLearnAlarms(t *testing.T) {
	if !*learn {
		t.Skip("it takes -learn")
	}
	const smallest = 0.08
	var lines []string
	for name, w := range trainAlarms(readAlarmExamples(t)) {
		if max(w[toRaise], -w[toRaise], w[toEnd], -w[toEnd]) >= smallest {
			lines = append(lines, fmt.Sprintf("%s\t%.0f\t%.0f\n", name, 100*w[toRaise], 100*w[toEnd]))
		}
	}
	slices.Sort(lines)
	if err := os.WriteFile("alarm_weights.txt", []byte(strings.Join(lines, "")), 0o644); err != nil {
		t.Fatal(err)
	}
}
