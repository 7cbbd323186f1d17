package language

import (
	"flag"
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

var (
	learn   = flag.Bool("learn", false, "write weights.txt from testdata/corpus")
	holdOut = flag.Bool("hold-out", false, "learn from four fifths of the corpus at a time, and measure on the rest")
)

// example is one labelled sentence.
type example struct {
	features []int32
	damping  float32
	act      act
	message  int
}

type corpus struct {
	examples []example
	names    []string // of the features
	ids      map[string]int32
	messages int
}

var (
	corpusLine = regexp.MustCompile(`^([mc]) +(?:\{([^}]*)\} *)?(.+)$`)
	tagged     = regexp.MustCompile(`^\[([` + actLetters + `])\] *`)
)

// readCorpus reads the model-labelled messages. testdata/corpus/README.md gives their form.
func readCorpus(t *testing.T) *corpus {
	files, err := filepath.Glob("testdata/corpus/*.txt")
	if err != nil {
		t.Fatal(err)
	}
	c := &corpus{ids: map[string]int32{}}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			if m := corpusLine.FindStringSubmatch(strings.TrimSpace(line)); m != nil {
				c.add(m[1] == "c", m[2], strings.Split(m[3], " | "))
			} else if strings.TrimSpace(line) != "" {
				t.Errorf("%s has a line that is no message: %s", file, line)
			}
		}
	}
	return c
}

func (c *corpus) add(chat bool, before string, parts []string) {
	var labels []act // of each sentence as the product splits them
	for i, part := range parts {
		label := states
		if m := tagged.FindStringSubmatch(part); m != nil {
			label, parts[i] = act(strings.Index(actLetters, m[1])), part[len(m[0]):]
		}
		pieces := parse(people{}, parts[i], true, Nothing).sentences
		asked := slices.ContainsFunc(pieces, func(s sentence) bool { return s.asked })
		for _, s := range pieces {
			if labels = append(labels, label); asked && !s.asked && label != sells {
				labels[len(labels)-1] = states
			}
		}
	}
	follows := Nothing
	if before != "" {
		follows = After(before)
	}
	p := parse(newPeople([]string{"Sam Okafor"}, nil), strings.Join(parts, "\n"), true, follows)
	if p.chat = chat; len(p.sentences) != len(labels) {
		return // a quotation spans two of them
	}
	for i, label := range labels {
		e := example{act: label, damping: damping(&p.sentences[i]), message: c.messages}
		(&features{note: func(name []byte, _, _ int) {
			id, ok := c.ids[string(name)]
			if !ok {
				id = int32(len(c.names))
				c.ids[string(name)], c.names = id, append(c.names, string(name))
			}
			e.features = append(e.features, id)
		}}).of(p, i)
		c.examples = append(c.examples, e)
	}
	c.messages++
}

// train fits weights by AdaGrad. It hides features at random, so that no sentence is
// learnt by one word of its own, and leaves out those that are too rare to mean anything.
func (c *corpus) train(examples []example) []odds {
	const rounds, rate, hidden, fewest, smallest = 12, 0.08, 0.2, 2, 0.07
	counts := make([]int, len(c.names))
	for _, e := range examples {
		for _, f := range e.features {
			counts[f]++
		}
	}
	weights, squares := make([]odds, len(c.names)), make([]odds, len(c.names))
	random := rand.New(rand.NewPCG(1, 2))
	var shown []int32
	for range rounds {
		for _, i := range random.Perm(len(examples)) {
			e := examples[i]
			shown = shown[:0]
			for _, f := range e.features {
				if counts[f] >= fewest && random.Float64() >= hidden {
					shown = append(shown, f)
				}
			}
			scale := e.damping / (1 - hidden)
			errs := predict(weights, shown, scale)
			errs[e.act]--
			for a, err := range errs {
				if step := err * scale; step*step > 1e-6 {
					for _, f := range shown {
						squares[f][a] += step * step
						weights[f][a] -= rate * step / float32(math.Sqrt(float64(squares[f][a])+0.1))
					}
				}
			}
		}
	}
	for f := range weights {
		for a, weight := range weights[f] {
			if weight*weight < smallest*smallest {
				weights[f][a] = 0
			}
		}
	}
	return weights
}

func predict(weights []odds, features []int32, scale float32) (scores odds) {
	for _, f := range features {
		for a, weight := range &weights[f] {
			scores[a] += weight * scale
		}
	}
	return softmax(scores)
}

// TestLearn checks the corpus's form, and with -learn writes the weights.
func TestLearn(t *testing.T) {
	c := readCorpus(t)
	t.Logf("%d messages, %d sentences", c.messages, len(c.examples))
	if *holdOut {
		c.crossValidate(t)
	}
	if !*learn {
		return
	}
	var lines []string
	for f, row := range c.train(c.examples) {
		var fields []string
		for a, weight := range row {
			if weight != 0 {
				fields = append(fields, fmt.Sprintf("%c%+.0f", actLetters[a], 100*weight))
			}
		}
		if fields != nil {
			lines = append(lines, c.names[f]+"\t"+strings.Join(fields, " ")+"\n")
		}
	}
	slices.Sort(lines)
	if err := os.WriteFile("weights.txt", []byte(strings.Join(lines, "")), 0o644); err != nil {
		t.Fatal(err)
	}
}

// crossValidate prints how well whole messages are told, by their likeliest sentence.
func (c *corpus) crossValidate(t *testing.T) {
	const folds = 5
	for _, kind := range c.heldOut(folds) {
		for _, threshold := range []float32{0.3, 0.4, 0.5, 0.6, 0.7} {
			var right, found, all float64
			for i, chance := range kind.chances {
				if kind.truth[i] {
					all++
				}
				if chance >= threshold {
					if found++; kind.truth[i] {
						right++
					}
				}
			}
			t.Logf("%s at %.1f: precision %.1f%%, recall %.1f%%", kind.name, threshold, 100*right/found, 100*right/all)
		}
	}
}

type heldOut struct {
	name    string
	acts    []act
	chances []float32 // by message
	truth   []bool
}

func (c *corpus) heldOut(folds int) []heldOut {
	kinds := []heldOut{{name: "asks", acts: []act{asks, chases}}, {name: "promises", acts: []act{promises}}, {name: "retractions", acts: []act{retracts}}}
	for i := range kinds {
		kinds[i].chances, kinds[i].truth = make([]float32, c.messages), make([]bool, c.messages)
	}
	for fold := range folds {
		weights := c.train(slices.DeleteFunc(slices.Clone(c.examples), func(e example) bool { return e.message%folds == fold }))
		for _, e := range c.examples {
			if e.message%folds != fold {
				continue
			}
			o := predict(weights, e.features, e.damping)
			for _, kind := range kinds {
				var chance float32
				for _, a := range kind.acts {
					chance += o[a]
				}
				kind.chances[e.message] = max(kind.chances[e.message], chance)
				kind.truth[e.message] = kind.truth[e.message] || slices.Contains(kind.acts, e.act)
			}
		}
	}
	return kinds
}
