package language

import (
	"slices"
	"strings"

	"brainsd/internal/message"
)

// Limits on what is judged in one message. Real asks lie far inside them.
const (
	maxSentences    = 2000
	maxSentenceSize = 2000
)

// sentence is one sentence, ready to be weighed.
type sentence struct {
	text         string
	tokens       []token
	first        int // the token at which it starts, after any greeting, filler and name
	cues         cue
	asked        bool // it has a question mark of its writer's own
	newParagraph bool
	to           addressee
	odds         odds
}

func (s sentence) quote() string { return message.OneLine(s.text) }

// words returns how many it has, after its opening.
func (s sentence) words() (n int) {
	for _, t := range s.tokens[s.first:] {
		if t.word {
			n++
		}
	}
	return n
}

// passage is a message's own words, read.
type passage struct {
	sentences    []sentence
	tongue       tongue
	cues         cue
	words, links int
	chat         bool
	follows      Follows
}

// Follows is what a message comes straight after.
type Follows int

// What a message can follow.
const (
	Nothing Follows = iota // or anyone's words but its reader's
	Remark                 // its reader's words
	Query                  // its reader's question
)

// After returns what a message follows, given its reader's words just before it.
func After(words string) Follows {
	if strings.Contains(words, "?") {
		return Query
	}
	return Remark
}

// parse splits words into sentences, and marks their cues and whom they speak to.
func parse(who people, words string, chat bool, follows Follows) *passage {
	p := &passage{chat: chat, follows: follows}
	tokens := make([]token, 0, min(len(words)/4+4, maxSentences))
	var ends []int
	for paragraph := range strings.SplitSeq(words, "\n\n") {
		for i, text := range split(paragraph, chat) {
			text = strings.ToValidUTF8(text[max(0, len(text)-maxSentenceSize):], "")
			if more := tokenize(tokens, text); len(more) > len(tokens) && len(ends) < maxSentences {
				tokens, ends = more, append(ends, len(more))
				p.sentences = append(p.sentences, sentence{text: text, newParagraph: i == 0})
			}
		}
	}
	for i := range tokens {
		if tokens[i].word {
			p.words++
		} else if tokens[i].key == aLink {
			p.links++
		}
	}
	p.tongue = book().tongueOf(tokens)
	start := 0
	for i, end := range ends {
		s := &p.sentences[i]
		s.tokens, start = tokens[start:end], end
		s.cues = book().mark(p.tongue, s.tokens)
		s.asked = slices.ContainsFunc(s.tokens, func(t token) bool { return t.key == "?" || t.key == "¿" })
		p.cues |= s.cues
	}
	who.address(p)
	return p
}

// read parses words, and weighs each sentence.
func read(who people, words string, chat bool, follows Follows) *passage {
	p := parse(who, words, chat, follows)
	learnt().weigh(p)
	return p
}
