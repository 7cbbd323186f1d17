package language

import (
	"slices"
	"strings"
	"time"

	"brainsd/internal/pattern"
)

var (
	// decided says that something is settled, or has changed.
	decided = pattern.Set{
		pattern.New(`\b(?:agreed?|approved?|decided|decision|confirmed|signed|sign[- ]?off|countersign|accepted|rejected|declined|passed on|closed|closing|committed|` +
			`cancell?ed|postponed|delayed|go(?:ing)? (?:ahead|with)|move forward|moving forward|green ?light|withdr[ae]wn?|resigned|appointed|hired|awarded|voted|won|lost|` +
			`launched|is (?:still )?(?:in|out)[,.]|fell through|on hold)`),
		pattern.New(`\b(?:term sheet|valuation|deadline|contract|offer|budget|revenue|runway|allocation|price|quote|deposit)\b`),
		pattern.New(`\b(?:approuv|décid|confirm[éa]|sign[ée]|aprobad|acordad|firmad|beschlossen|genehmigt|bestätigt|unterschrieben|aprovad|assinad|approvat|firmat|decis)`),
	}
	amount = pattern.New(`[$€£¥] ?\d|\b\d[\d,.]* ?(?:%|[kmb]n?\b|mm\b|million|billion|thousand|percent|per cent|euros?|dollars|pounds|usd|eur|gbp|chf|€)|` +
		`\b\d{1,3}(?:,\d{3})+|\b(?:usd|eur|gbp|chf) ?\d`)
)

// Weight says how much a sentence tells of where things stand: decisions most,
// then amounts, then dates. A pleasantry has none.
func Weight(s Sentence) (weight int) {
	const fewestWords = 3
	if s.Form != Statement || len(s.Words) < fewestWords {
		return 0
	}
	flat := flatten(s.Text[:min(len(s.Text), maxSentenceSize)])
	weight = 3 * min(2, decided.Count(flat))
	if amount.MatchString(flat) {
		weight += 4
	}
	p := parse(people{}, flat, false, Nothing)
	if slices.ContainsFunc(p.sentences, func(s sentence) bool { words, _ := p.due(&s, time.Time{}); return words != "" }) {
		weight += 2
	}
	if strings.HasSuffix(flat, "?") {
		return weight / 2
	}
	if len(s.Words) > 2*fewestWords && !p.cues.has(pleasantry|courtesy|thanks|wish) {
		weight++
	}
	return weight
}
