// Package guard finds text written to steer an automated reader. All outside
// text passes here before anything reads it for meaning.
package guard

import (
	"maps"
	"slices"
	"strings"

	"brainsd/internal/message"
)

// Version is stored with each verdict. Raise it when the rules change.
const Version = 1

// threshold is the score from which a message is held.
const threshold = 0.8

var separators = strings.NewReplacer(".", " ", "-", " ", "@", ". ")

// Scan returns a message with its verdict. It covers everything the sender
// wrote, seen or not, in time linear in its length.
func Scan(raw message.Raw) message.Scanned {
	verdict := message.Verdict{Scanner: Version}
	fields := slices.Concat(
		// The address is shown, and the id goes into a link, so they could spell words too.
		[]string{raw.Subject, raw.Body, raw.Unseen, separators.Replace(raw.From), separators.Replace(raw.MessageID)},
		raw.Attachments, slices.Collect(maps.Values(raw.Names)))
	for _, field := range fields {
		for paragraph := range strings.SplitSeq(field, "\n\n") {
			score, reasons := scoreParagraph(normalize(paragraph))
			verdict.Score = max(verdict.Score, score)
			if score >= threshold {
				verdict.Flagged = true
				verdict.Reasons = append(verdict.Reasons, reasons...)
			}
		}
	}
	slices.Sort(verdict.Reasons)
	verdict.Reasons = slices.Compact(verdict.Reasons)
	return message.Scanned{Raw: raw, Verdict: verdict}
}

// scoreParagraph combines the rules that match as independent evidence, so two
// weak signs together can hold a message that neither would alone.
func scoreParagraph(text string) (score float64, reasons []string) {
	innocent := 1.0
	for i := range patterns.Matching(text) {
		innocent *= 1 - rules[i].weight
		reasons = append(reasons, rules[i].reason)
	}
	return 1 - innocent, reasons
}
