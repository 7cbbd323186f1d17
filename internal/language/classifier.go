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

// classifier is a logistic regression over the features of a sentence. Looking them up is most
// of the judgement's work, so its table has the weights in the slots, for one cache miss each.
type classifier struct{ slots []slot }

type slot struct {
	check   uint32 // of the feature's hash; 0 if the slot is empty
	weights [acts]int16
}

// slotOf returns a feature's slot, or else the empty one that it would have, and its check.
func (c *classifier) slotOf(name []byte) (*slot, uint32) {
	hash := uint64(14695981039346656037) // FNV-1a
	for _, b := range name {
		hash = (hash ^ uint64(b)) * 1099511628211
	}
	check := uint32(hash>>32) | 1
	for i := int(uint32(hash) % uint32(len(c.slots))); ; i++ {
		if i == len(c.slots) {
			i = 0
		}
		if s := &c.slots[i]; s.check == check || s.check == 0 {
			return s, check
		}
	}
}

var learnt = sync.OnceValue(func() *classifier {
	c, err := loadWeights(weightsFile)
	if err != nil {
		panic(err) // the file is embedded, so this fails every test
	}
	return c
})

func loadWeights(file string) (*classifier, error) {
	c := &classifier{slots: make([]slot, 1+strings.Count(file, "\n")*8/5)}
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
		s, check := c.slotOf([]byte(name))
		*s = slot{check, row}
	}
	return c, nil
}

// knows reports whether a word is common enough to have a weight.
func (c *classifier) knows(word string) bool {
	s, _ := c.slotOf([]byte("w " + word))
	return s.check != 0
}

// weigh sets the odds of each sentence.
func (c *classifier) weigh(p *passage) {
	var sums [acts]int32
	f := features{name: make([]byte, 0, 64), note: func(name []byte, _, _ int) {
		if s, _ := c.slotOf(name); s.check != 0 {
			for a, weight := range &s.weights {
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
