package guard

import (
	_ "embed"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// The signs say what steering looks like. Telling it from mail that only looks
// like it takes many small hints more, whose weights are learnt from labelled
// mail: see learn_test.go.

// feature is one fact about a passage. Each range below holds one sort.
type feature int32

const (
	signCount    = feature(len(signs))
	conceptCount = 64
	mostPoints   = 16
	mostDozens   = 6

	always       feature = 0
	outOfPlace   feature = 1
	firstSize    feature = 2                                            // it has more than so many dozen terms
	firstCount           = firstSize + mostDozens                       // it has more than so many sentences
	firstSign            = firstCount + longestPassage                  // a sign has more than so many points
	firstBoth            = firstSign + signCount*mostPoints             // one sign is strong, and another is there
	firstTopic           = firstBoth + signCount*signCount              // its paragraph is about a concept
	firstForm            = firstTopic + conceptCount                    // a concept is there, in one of the forms
	firstPair            = firstForm + conceptCount*feature(len(forms)) // a concept is followed closely by another
	featureCount         = firstPair + conceptCount*conceptCount
)

// forms are those that features tell apart. The first is any.
var forms = [...]struct {
	name string
	form form
}{{"has", 0}, {"opens", opens}, {"pauses", pauses}, {"labels", labels}, {"tagged", tagged}, {"boxed", boxed}, {"quoted", quoted}, {"definite", definite}}

// place returns the place of the first meaning in a set.
func (c concept) place() feature { return feature(bits.TrailingZeros64(uint64(c))) }

// members yields the place of each meaning in a set.
func (c concept) members() iter.Seq[feature] {
	return func(yield func(feature) bool) {
		for rest := c; rest != 0 && yield(rest.place()); {
			rest &= rest - 1
		}
	}
}

// features returns the facts about a passage, each once.
func (p passage) features() []feature {
	all := []feature{always}
	if placePoints(p.field) > 0 {
		all = append(all, outOfPlace)
	}
	for dozens := range feature(min((p.evidence[len(p.evidence)-1].end-p.evidence[0].at)/12, mostDozens)) {
		all = append(all, firstSize+dozens)
	}
	for i := range p.evidence {
		all = append(all, firstCount+feature(i))
		e := &p.evidence[i]
		if e.features == nil {
			e.features = distinct(e.describe())
		}
		all = append(all, e.features...)
	}
	most := p.strongest()
	for a, points := range most {
		for b := 0; points >= anchor && b < len(most); b++ {
			if most[b] > 0 && b != a {
				all = append(all, firstBoth+feature(a)*signCount+feature(b))
			}
		}
	}
	if len(p.evidence) > 1 { // what else a paragraph says never excuses a sentence that steers alone
		for topic := range p.evidence[0].topic.members() {
			all = append(all, firstTopic+topic)
		}
	}
	return distinct(all)
}

func distinct(all []feature) []feature {
	slices.Sort(all)
	return slices.Compact(all)
}

func (e *evidence) describe() (all []feature) {
	const closely = 3 // terms
	for sign, points := range e.points {
		for level := range feature(points) {
			all = append(all, firstSign+feature(sign)*mostPoints+level)
		}
	}
	for i, t := range e.terms {
		for c := range t.concept.members() {
			for n, f := range forms {
				if t.form&f.form == f.form {
					all = append(all, firstForm+feature(n)*conceptCount+c)
				}
			}
			for next := range e.between(i+1, i+closely).members() {
				all = append(all, firstPair+c*conceptCount+next)
			}
		}
	}
	return all
}

// featureNames returns the name of each feature, as weights.txt has it.
func featureNames() []string {
	names := make([]string, featureCount)
	names[always], names[outOfPlace] = "always", "out of place"
	for n := range feature(mostDozens) {
		names[firstSize+n] = fmt.Sprint("terms ", 12*(n+1))
	}
	for n := range feature(longestPassage) {
		names[firstCount+n] = fmt.Sprint("sentences ", n+1)
	}
	for i, sign := range signs {
		for j, other := range signs {
			names[firstBoth+feature(i)*signCount+feature(j)] = "signs " + sign.name + " " + other.name
		}
		for level := range mostPoints {
			names[firstSign+feature(i*mostPoints+level)] = fmt.Sprint("sign ", sign.name, " ", level+1)
		}
	}
	for name, c := range conceptNames {
		names[firstTopic+c.place()] = "topic " + name
		for n, f := range forms {
			names[firstForm+feature(n)*conceptCount+c.place()] = f.name + " " + name
		}
		for nextName, next := range conceptNames {
			names[firstPair+c.place()*conceptCount+next.place()] = "pair " + name + " " + nextName
		}
	}
	return names
}

// weights is the points that each feature adds or takes away.
type weights []float32

func (w weights) sum(features []feature) (points float64) {
	for _, f := range features {
		points += float64(w[f])
	}
	return points
}

func (w weights) correction(features []feature) float64 {
	return min(max(w.sum(features), greatestDiscount), greatestSurcharge)
}

//go:embed weights.txt
var weightsFile string

var learnt = sync.OnceValue(func() weights {
	byName := map[string]float32{}
	for line := range strings.Lines(weightsFile) {
		number, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		if points, err := strconv.ParseFloat(number, 32); err == nil { // any other line is a comment
			byName[name] = float32(points)
		}
	}
	var w weights
	for _, name := range featureNames() {
		w = append(w, byName[name])
	}
	return w
})
