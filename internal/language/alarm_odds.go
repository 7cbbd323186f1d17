package language

import (
	_ "embed"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"
)

// alarmOdds is how likely some words are to raise an alarm, and to end one.
type alarmOdds [2]float32

const (
	toRaise = iota
	toEnd
)

// alarmWeightsFile is written by TestLearnAlarms. Each line is a feature and its two weights in hundredths, parted by tabs.
//
//go:embed alarm_weights.txt
var alarmWeightsFile string

var alarmWeights = sync.OnceValue(func() map[string]alarmOdds {
	weights := map[string]alarmOdds{}
	for line := range strings.Lines(alarmWeightsFile) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		var row alarmOdds
		for i := range row {
			weight, err := strconv.Atoi(fields[i+1])
			if err != nil {
				panic(fmt.Errorf("alarm_weights.txt: %w", err)) // it is embedded, so this fails every test
			}
			row[i] = float32(weight) / 100
		}
		weights[fields[0]] = row
	}
	return weights
})

// alarmFeatures notes each feature of some sentences once, and returns what to scale their sum by.
func alarmFeatures(reports []report, note func(name string)) (scale float32) {
	const root, stem, usual = 5, 7, 12
	seen, words := map[string]bool{}, 0
	add := func(parts ...string) {
		if name := strings.Join(parts, " "); !seen[name] {
			seen[name] = true
			note(name)
		}
	}
	add("any")
	var stated []string
	for _, r := range reports {
		before := "^"
		for i, t := range r.tokens {
			add("w", t.key)
			add("b", before, t.key)
			for _, n := range [...]int{root, stem} {
				if t.word && len(t.key) > n {
					add("r", strings.ToValidUTF8(t.key[:n], ""))
				}
			}
			if t.word && r.denies(i, trouble) {
				add("not", t.key)
			}
			for name := range t.opens.names {
				add("c", name)
			}
			before, words = t.key, words+1
		}
		for i, name := range signNames {
			if s := sign(1) << i; r.says(s) {
				add("s", name)
				stated = append(stated, name)
			} else if r.signs.has(s) {
				add("u", name)
			}
		}
	}
	for _, one := range stated {
		for _, other := range stated {
			if one < other {
				add("p", one, other)
			}
		}
	}
	if said := plainAlarm(reports); said.Sentence != "" {
		add("rule", strconv.FormatBool(said.Over), strconv.FormatBool(said.Recurs))
	}
	return float32(math.Sqrt(2 * usual / float64(usual+words)))
}

// weighAlarm is a logistic regression for each of the two odds.
func weighAlarm(reports []report) (o alarmOdds) {
	weights := alarmWeights()
	scale := alarmFeatures(reports, func(name string) {
		for i, weight := range weights[name] {
			o[i] += weight
		}
	})
	for i, sum := range o {
		o[i] = logistic(sum * scale)
	}
	return o
}

func logistic(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }
