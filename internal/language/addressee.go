package language

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"brainsd/internal/pattern"
)

// Limits on what is judged in one message. Real asks lie far inside them.
const (
	maxSentences    = 2000
	maxSentenceSize = 2000
)

// addressee is who a sentence speaks to.
type addressee int

const (
	toAnyone addressee = iota // nobody is named
	toMe
	toOther
	toAll
)

// sentence is ready for matching against cues.
type sentence struct {
	original     string
	text         string // lower case, without its greeting, fillers, links and quoted speech
	asked        bool   // it has a question mark
	newParagraph bool
	to           addressee
}

// people maps the words of names to whose they are.
type people map[string]addressee

func newPeople(mine, others []string) people {
	p := people{}
	add := func(names []string, whose addressee) {
		for _, name := range names {
			for _, word := range nameWords(strings.ToLower(name)) {
				if len(word) > 1 && !slices.Contains(notNames, word) {
					p[word] = whose
				}
			}
		}
	}
	add(others, toOther)
	add(mine, toMe)
	return p
}

var notNames = []string{"the", "and", "mr", "mrs", "ms", "dr", "team", "all"}

func nameWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

func (p people) appearIn(text string) bool {
	return slices.ContainsFunc(nameWords(text), func(word string) bool { return p[word] != toAnyone })
}

// named returns who a run of words addresses, if it holds nothing but names.
func (p people) named(text string) addressee {
	to := toAnyone
	for _, word := range nameWords(text) {
		whose, known := p[word]
		if !known && !slices.Contains(notNames, word) {
			return toAnyone
		}
		if known && to != toMe {
			to = whose
		}
	}
	return to
}

var (
	straighten = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "—", " - ", "–", "-", "*", "")
	// Links and quoted speech hold question marks that are not the writer's.
	notSpoken    = pattern.Set{pattern.New(`(?:https?://|www\.)\S*[^\s.,?!)>]`), pattern.New(`"[^"]*(?:"|\?$)|^[^"]*\?"|\(\?+\)`)}
	leadingName  = regexp.MustCompile(`^@?([\pL .&@]{2,40}?)(?:[,:!]| -|$| (?:can|could|would|will|do|did|are|have|please)\b)`)
	trailingName = regexp.MustCompile(`(?:, | - )@?([\pL ]{2,30})[?.!]*$`)
	innerName    = regexp.MustCompile(`(?:[,;] |\bfor |@)([\pL]{2,20})(?:[,:]| -| can| could| please)`)
)

// read splits words into sentences. A name holds for the sentences that follow
// it, until another is used.
func (c *cues) read(who people, words string) []sentence {
	var sentences []sentence
	to := toAnyone
	for paragraph := range strings.SplitSeq(words, "\n\n") {
		for i, original := range Sentences(paragraph) {
			if len(sentences) == maxSentences {
				return sentences
			}
			text := flatten(original[max(0, len(original)-maxSentenceSize):])
			text, named := c.opening(who, strings.TrimSpace(notSpoken.Remove(text)))
			if named != toAnyone {
				to = named
			}
			sentences = append(sentences, sentence{
				original: original, text: text, asked: strings.Contains(text, "?"), newParagraph: i == 0, to: to,
			})
		}
	}
	return sentences
}

// opening removes a sentence's greeting and fillers, and returns who it names.
func (c *cues) opening(who people, text string) (string, addressee) {
	trim := func(s string) string { return strings.TrimLeft(listItem.ReplaceAllString(s, ""), " ,.:;!-(") }
	skipFillers := func(s string) string {
		for {
			rest := trim(c.filler.Remove(s))
			if rest == s || strings.HasPrefix(rest, "?") {
				return s
			}
			s = rest
		}
	}
	thanks := strings.HasPrefix(text, "thank")
	text = skipFillers(trim(c.greeting.Remove(trim(text))))
	to := toAnyone
	if m := leadingName.FindStringSubmatchIndex(text); m != nil {
		if to = who.named(text[m[2]:m[3]]); to != toAnyone {
			text = skipFillers(trim(text[m[3]:]))
		}
	}
	if thanks && text == "" && to == toOther {
		return text, toAnyone // thanking someone does not turn the rest to them
	}
	if who.appearIn(text) {
		for _, place := range []*regexp.Regexp{innerName, trailingName} {
			if m := place.FindStringSubmatch(text); m != nil && to != toMe {
				to = cmp.Or(who.named(m[1]), to)
			}
		}
	}
	if to == toAnyone && c.everyone.MatchString(text) {
		to = toAll
	}
	return text, to
}
