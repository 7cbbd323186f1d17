package language

import (
	"embed"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"
)

//go:embed cues/*.yaml
var cueFiles embed.FS

// cue is a set of the signs that words can be. cues/en.yaml shows what each means.
type cue uint64

const (
	greeting cue = 1 << iota
	filler
	title
	you
	everyone
	each
	anyone
	me
	writer
	third
	about
	spokenOf
	wh
	why
	inverted
	canYou
	please
	tell
	send
	need
	wonder
	wait
	input
	decide
	propose
	condition
	or
	chase
	by
	not
	pleasantry
	rhetoric
	tag
	courtesy
	enclosed
	thanks
	agree
	answer
	wish
	feeling
	reported
	maybe
	retract
	solved
	noReply
	but
	corrected
	deferring
	will
	deed
	sales
	notice
	when // any phrase of time
)

// cueNames is each cue's name in the files, in order.
var cueNames = strings.Fields(`greeting filler title you everyone each anyone me writer third about spoken_of
	wh why inverted can_you please tell send need wonder wait input decide propose if or chase by
	not pleasantry rhetoric tag courtesy enclosed thanks agree answer wish feeling reported maybe retract solved no_reply
	but corrected defer will deed sales notice when`)

// has reports whether the set has any of some cues.
func (c cue) has(some cue) bool { return c&some != 0 }

// names yields the name of each cue in the set.
func (c cue) names(yield func(string) bool) {
	for c != 0 && yield(cueNames[bits.TrailingZeros64(uint64(c))]) {
		c &= c - 1
	}
}

// tongue is a language, by its place in tongues.
type tongue int

const english tongue = 0

// tongues is the languages, in the order in which a tie is settled.
var tongues = [...]string{"en", "es", "fr", "de", "pt", "it"}

// phrase is a cue or a term of time, filed under its first word.
type phrase struct {
	rest  []string // its other words
	cue   cue
	term  term
	value int // which weekday, month or number it is
}

// entry is what the cue files say of a word.
type entry struct {
	tongues uint8 // a bit for each that has it
	phrases [len(tongues)][]phrase
}

type stem struct {
	start string
	cue   cue
}

// stemKey is how many bytes of a stem it is filed under, and so the shortest.
const stemKey = 4

type phrasebook struct {
	words map[string]*entry
	stems [len(tongues)]map[string][]stem
}

var book = sync.OnceValue(func() *phrasebook {
	b := &phrasebook{words: map[string]*entry{}}
	for t, name := range tongues {
		if err := b.load(tongue(t), name); err != nil {
			panic(fmt.Errorf("cues/%s.yaml: %w", name, err)) // it is embedded, so this fails every test
		}
	}
	return b
})

func (b *phrasebook) load(t tongue, name string) error {
	var file struct {
		Common                    string
		Cues                      map[string]string
		Time                      map[term]string
		Weekdays, Months, Numbers []string
	}
	data, err := cueFiles.ReadFile("cues/" + name + ".yaml")
	if err != nil {
		return err
	}
	if err := yaml.Unmarshal(data, &file); err != nil {
		return err
	}
	if len(file.Cues) != len(cueNames)-1 {
		return fmt.Errorf("it has %d lists of cues, and needs %d", len(file.Cues), len(cueNames)-1)
	}
	b.stems[t] = map[string][]stem{}
	b.add(t, file.Common, phrase{})
	for i, list := range cueNames[:len(file.Cues)] {
		if file.Cues[list] == "" {
			return fmt.Errorf("it has no list %s", list)
		}
		b.add(t, file.Cues[list], phrase{cue: 1 << i})
	}
	for _, term := range terms {
		p := phrase{term: term}
		if term.namesDay() {
			p.cue = when
		}
		b.add(t, file.Time[term], p)
	}
	for i, list := range file.Weekdays {
		b.add(t, list, phrase{cue: when, term: weekday, value: i})
	}
	for i, list := range file.Months {
		b.add(t, list, phrase{term: month, value: i + 1})
	}
	for i, list := range file.Numbers {
		b.add(t, list, phrase{term: number, value: i + 1})
	}
	return nil
}

func (b *phrasebook) add(t tongue, list string, p phrase) {
	for written := range strings.SplitSeq(list, ",") {
		for _, text := range expand(strings.Fields(written)) {
			var keys []string
			for _, token := range tokenize(nil, text) {
				keys = append(keys, token.key)
			}
			if len(keys) == 1 && len(keys[0]) >= stemKey && strings.HasSuffix(text, "*") {
				b.stems[t][keys[0][:stemKey]] = append(b.stems[t][keys[0][:stemKey]], stem{keys[0], p.cue})
			} else if len(keys) > 0 {
				first := b.entry(keys[0])
				p.rest = keys[1:]
				first.phrases[t] = append(first.phrases[t], p)
			}
			for _, key := range keys {
				b.entry(key).tongues |= 1 << t
			}
		}
	}
}

func (b *phrasebook) entry(key string) *entry {
	if b.words[key] == nil {
		b.words[key] = &entry{}
	}
	return b.words[key]
}

// isCommon reports whether a word is a phrase by itself in any language, and so says little of what a sentence is about.
func (b *phrasebook) isCommon(key string) bool {
	e := b.words[key]
	return e != nil && slices.ContainsFunc(e.phrases[:], func(list []phrase) bool {
		return slices.ContainsFunc(list, func(p phrase) bool { return len(p.rest) == 0 })
	})
}

// expand returns each phrase that words with alternatives stand for.
func expand(words []string) []string {
	all := []string{""}
	for _, word := range words {
		var longer []string
		for choice := range strings.SplitSeq(word, "|") {
			for _, start := range all {
				longer = append(longer, start+" "+choice)
			}
		}
		all = longer
	}
	return all
}

// tongueOf returns the language that has most of the words.
func (b *phrasebook) tongueOf(tokens []token) tongue {
	var votes [len(tongues)]int
	b.vote(&votes, tokens)
	return winner(votes)
}

func winner(votes [len(tongues)]int) tongue {
	return tongue(slices.Index(votes[:], slices.Max(votes[:])))
}

func (b *phrasebook) vote(votes *[len(tongues)]int, tokens []token) {
	const enough, whole = 200, 60 // tokens; a vote, which any number of languages can share evenly
	for _, token := range tokens[:min(len(tokens), enough)] {
		if e := b.words[token.key]; e != nil {
			for t := range votes {
				votes[t] += int(e.tongues>>t&1) * whole / bits.OnesCount8(e.tongues)
			}
		}
	}
}

// phrasesAt yields the phrases that tokens start with.
func (b *phrasebook) phrasesAt(t tongue, tokens []token, yield func(phrase)) {
	e := b.words[tokens[0].key]
	if e == nil {
		return
	}
	for i := range e.phrases[t] {
		p := &e.phrases[t][i]
		if p.goesOn(tokens[1:]) {
			yield(*p)
		}
	}
}

func (p *phrase) goesOn(tokens []token) bool {
	for i, key := range p.rest {
		if i == len(tokens) || tokens[i].key != key {
			return false
		}
	}
	return true
}

// mark notes on a sentence's tokens which cues they are, and returns them all.
func (b *phrasebook) mark(t tongue, tokens []token) (all cue) {
	for i := range tokens {
		opens := emojiCue(tokens[i].key)
		b.phrasesAt(t, tokens[i:], func(p phrase) {
			opens |= p.cue
			for j := range p.rest {
				tokens[i+1+j].cues |= p.cue
			}
		})
		if key := tokens[i].key; len(key) >= stemKey {
			for _, s := range b.stems[t][key[:stemKey]] {
				if strings.HasPrefix(key, s.start) {
					opens |= s.cue
				}
			}
		}
		tokens[i].opens, tokens[i].cues, all = opens, tokens[i].cues|opens, all|opens
	}
	return all
}
