package language

import (
	"strings"

	"brainsd/internal/pattern"
)

var price = pattern.New(`[$€£¥] ?\d`)

// Weight says how much a sentence tells of where things stand: decisions most,
// then amounts, then dates. A pleasantry has none.
func Weight(s Sentence) (weight int) {
	const fewestWords, longest = 3, 2000
	if s.Form != Statement || len(s.Words) < fewestWords {
		return 0
	}
	c := english()
	flat := flatten(s.Text[:min(len(s.Text), longest)])
	weight = 3 * min(2, c.decided.Count(flat))
	if price.MatchString(flat) || c.amount.MatchString(flat) {
		weight += 4
	}
	if deadline.MatchString(flat) {
		weight += 2
	}
	if strings.HasSuffix(flat, "?") {
		return weight / 2
	}
	if len(s.Words) > 2*fewestWords && !c.harmless.MatchString(flat) && !strings.HasPrefix(flat, "thank") {
		weight++
	}
	return weight
}
