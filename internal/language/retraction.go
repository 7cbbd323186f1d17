package language

import "strings"

// retraction is a writer's taking back of what they asked.
type retraction struct {
	made   bool
	object string // what is taken back, if they say, by its first word
}

func (c *cues) retracts(s sentence, whole string) retraction {
	const shortSentence = 160 // in a longer one, "never mind" is a figure of speech
	if s.asked || len(s.text) > shortSentence ||
		!c.retraction.MatchString(s.text) && !c.retraction.MatchString(flatten(s.original)) || c.partial.MatchString(whole) {
		return retraction{}
	}
	r := retraction{made: true}
	if rest := c.retractionObject.Remove(s.text); rest != s.text && len(nameWords(rest)) > 0 {
		r.object = nameWords(rest)[0]
	}
	return r
}

// covers reports whether nothing is left of an earlier message's asks.
func (r retraction) covers(f Finding) bool {
	return r.made && (r.object == "" || f.asks <= 1 && strings.Contains(flatten(f.Sentence), r.object))
}
