package language

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// act is what a sentence does.
type act int

const (
	states act = iota
	asks
	chases
	greets
	muses // it has the form of a question, and wants no answer
	offers
	retracts
	excuses // it says that no reply is needed
	promises
	sells // or is a machine's notice
	acts
)

// actLetters is each act's tag in the weights, and in the text that they are learnt from.
const actLetters = "-angroxfps"

// odds is how likely a sentence is to be each act.
type odds [acts]float32

func (o odds) likeliest() act { return act(slices.Index(o[:], slices.Max(o[:]))) }

// weightsFile is written by TestLearn. Each line is a feature, a tab, and hundredths for some acts.
//
//go:embed weights.txt
var weightsFile string

// classifier is a logistic regression over the features of a sentence.
type classifier struct {
	rows    map[string]int32
	weights [][acts]int16
}

var learnt = sync.OnceValue(func() *classifier {
	c, err := loadWeights(weightsFile)
	if err != nil {
		panic(err) // the file is embedded, so this fails every test
	}
	return c
})

func loadWeights(file string) (*classifier, error) {
	n := strings.Count(file, "\n")
	c := &classifier{rows: make(map[string]int32, n), weights: make([][acts]int16, 0, n)}
	for line := range strings.Lines(file) {
		name, list, _ := strings.Cut(line, "\t")
		var row [acts]int16
		for field := range strings.FieldsSeq(list) {
			weight, err := strconv.ParseInt(field[1:], 10, 16)
			a := strings.IndexByte(actLetters, field[0])
			if err != nil || a < 0 {
				return nil, fmt.Errorf("weights.txt has the bad weight %q for %q", field, name)
			}
			row[a] = int16(weight)
		}
		c.rows[name], c.weights = int32(len(c.weights)), append(c.weights, row)
	}
	return c, nil
}

// knows reports whether a word is common enough to have a weight.
func (c *classifier) knows(word string) bool {
	_, ok := c.rows["w "+word]
	return ok
}

// weigh sets the odds of each sentence.
func (c *classifier) weigh(p *passage) {
	var sums [acts]int32
	f := features{name: make([]byte, 0, 64), note: func(name []byte, _, _ int) {
		if row, ok := c.rows[string(name)]; ok {
			for a, weight := range &c.weights[row] {
				sums[a] += int32(weight)
			}
		}
	}}
	for i := range p.sentences {
		clear(sums[:])
		f.of(p, i)
		var scores odds
		for a, sum := range sums {
			scores[a] = float32(sum) / 100 * damping(&p.sentences[i])
		}
		p.sentences[i].odds = softmax(scores)
	}
}

// damping keeps the many words of a long sentence from adding up to certainty.
func damping(s *sentence) float32 {
	const usual = 8 // tokens
	return float32(math.Sqrt(2 * usual / float64(usual+len(s.tokens))))
}

func softmax(scores odds) odds {
	top, total := slices.Max(scores[:]), float32(0)
	for a, score := range scores {
		scores[a] = float32(math.Exp(float64(score - top)))
		total += scores[a]
	}
	for a := range scores {
		scores[a] /= total
	}
	return scores
}
