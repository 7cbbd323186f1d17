package language

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"
)

// sign is a set of the signs of news that words can be. cues/en.yaml shows what each means.
// They have a phrasebook of their own, since the classifier was taught on the cues alone.
type sign uint32

const (
	denial sign = 1 << iota
	unreal
	future
	trivial
	choice
	signOff
	herald
	change
	escalation
	raising
	senior
	trouble
	failure
	stakes
	harmless
	over
	again
	blocked
	unable
	pending
	settled
	reversal
	task
	onTheSpot
	answered
	delivered
)

var signNames = strings.Fields(`denial unreal future trivial choice sign_off herald change escalation raising senior
	trouble failure stakes harmless over again blocked unable pending settled reversal task on_the_spot answered delivered`)

func (s sign) has(some sign) bool { return s&some != 0 }

var newsBook = sync.OnceValue(func() *phrasebook {
	b := &phrasebook{words: map[string]*entry{}}
	for t, name := range tongues {
		var file struct{ News map[string]string }
		data, err := cueFiles.ReadFile("cues/" + name + ".yaml")
		if err == nil {
			err = yaml.Unmarshal(data, &file)
		}
		b.stems[t] = map[string][]stem{}
		for i, list := range signNames {
			if err != nil || file.News[list] == "" {
				panic(fmt.Errorf("cues/%s.yaml has no news list %s: %w", name, list, err)) // it is embedded, so this fails every test
			}
			b.add(tongue(t), file.News[list], phrase{cue: 1 << i})
		}
	}
	return b
})

// report is a sentence with its signs of news.
type report struct {
	*sentence
	opens  []sign // by token: of the phrases that start there
	within []sign // and of those that it is part of
	signs  sign
	tongue tongue
}

// reportsIn marks a passage's sentences, and returns all their signs.
func reportsIn(p *passage) (reports []report, all sign) {
	var votes [len(tongues)]int
	for i := range p.sentences {
		book().vote(&votes, p.sentences[i].tokens)
		newsBook().vote(&votes, p.sentences[i].tokens)
	}
	spoken := winner(votes)
	for i := range p.sentences {
		r := report{sentence: &p.sentences[i], tongue: spoken}
		tokens := slices.Clone(r.tokens)
		for j := range tokens {
			tokens[j].cues = 0
		}
		newsBook().mark(spoken, tokens)
		for _, t := range tokens {
			if !t.word {
				t.opens, t.cues = 0, 0 // an emoji is marked with a cue
			}
			r.opens, r.within, r.signs = append(r.opens, sign(t.opens)), append(r.within, sign(t.cues)), r.signs|sign(t.opens)
		}
		reports, all = append(reports, r), all|r.signs
	}
	return reports, all
}

// states returns the first token at which a sentence states one of some signs as a fact, or -1.
func (r report) states(some sign) int {
	for at, opens := range r.opens {
		if opens.has(some) && !r.denies(at, some) && !r.supposes(at, some) && !r.asksAt(at) {
			return at
		}
	}
	return -1
}

func (r report) says(some sign) bool { return r.states(some) >= 0 }

// clause returns the tokens around one, up to the nearest marks.
func (r report) clause(at int) (from, to int) {
	for from = at; from > 0 && r.tokens[from-1].word && !r.tokens[from-1].cues.has(but); {
		from--
	}
	for to = at; to < len(r.tokens) && r.tokens[to].word; {
		to++
	}
	return from, to
}

// denies looks a few words back, and in German also ahead.
func (r report) denies(at int, some sign) bool {
	const reach = 3
	from, to := r.clause(at)
	if end := at + 1; tongues[r.tongue] == "de" {
		for end < to && r.within[end].has(some) {
			end++
		}
		to = min(to, end+reach)
	} else {
		to = at
	}
	return slices.ContainsFunc(r.within[max(from, at-reach):to], func(s sign) bool {
		return s.has(denial) && !s.has(some) && (!s.has(stakes) || !some.has(trouble|failure))
	})
}

// supposes reports whether a condition or a hope stands before a token, in its clause or at the sentence's start.
func (r report) supposes(at int, some sign) bool {
	from, _ := r.clause(at)
	doubts := unreal
	if !some.has(change | harmless) { // an announcement is often of what is to come
		doubts |= future
	}
	if some.has(settled | signOff | over) {
		doubts |= pending
	}
	return r.opens[r.first].has(unreal) && r.first < at || slices.ContainsFunc(r.within[from:at], func(s sign) bool { return s.has(doubts) && !s.has(some) })
}

// asksAt reports whether a token is in the asking part of a question.
func (r report) asksAt(at int) bool {
	_, to := r.clause(at)
	return r.asked && (to < len(r.tokens) && r.tokens[to].key == "?" || r.tokens[r.first].opens.has(wh|inverted|canYou))
}

// things returns the words of a text that say what it is about.
func things(text string) (keys []string) {
	const shortest = 3
	for _, w := range Words(text) {
		if len(w.Key) >= shortest && !w.Class.Has(Grammar|Calendar|Given) && !book().isCommon(w.Key) && !isSign(w.Key, over|again|failure|blocked|delivered) {
			keys = append(keys, strings.TrimSuffix(w.Key, "s"))
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// isSign reports whether a word by itself is one of some signs, in any language.
func isSign(key string, some sign) bool {
	e := newsBook().words[key]
	return e != nil && slices.ContainsFunc(e.phrases[:], func(list []phrase) bool {
		return slices.ContainsFunc(list, func(p phrase) bool { return len(p.rest) == 0 && sign(p.cue).has(some) })
	})
}

// SameMatter reports whether most of what a short sentence is about is in an earlier text.
func SameMatter(sentence, earlier string) bool {
	own, theirs := things(sentence), things(earlier)
	// Two outages are not one, if it says which.
	if which := slices.DeleteFunc(slices.Clone(own), func(key string) bool { return isSign(key, trouble) }); len(which) > 0 {
		own = which
	}
	shared := len(slices.DeleteFunc(slices.Clone(own), func(key string) bool { return !slices.Contains(theirs, key) }))
	return shared > 0 && 2*shared >= len(own)
}

// ThanksForAnswer reports whether words thank their reader for an answer, and ask for no more.
func ThanksForAnswer(words string) bool {
	p := read(people{}, words, false, Nothing)
	reports, _ := reportsIn(p)
	return !p.cues.has(but|please|wait|chase) && !slices.ContainsFunc(reports, func(r report) bool { return r.asked || r.odds.asking() >= sureAsk }) &&
		slices.ContainsFunc(reports, func(r report) bool { return r.says(answered) })
}

// Delivers reports whether words hand over the very thing that a promise or a request names.
func Delivers(words, promise string) bool {
	wanted := things(promise)
	reports, _ := reportsIn(parse(people{}, words, false, Nothing))
	return slices.ContainsFunc(reports, func(r report) bool {
		if !r.says(delivered) || r.cues.has(will) {
			return false
		}
		given := things(r.text)
		shared := len(slices.DeleteFunc(slices.Clone(wanted), func(key string) bool { return !slices.Contains(given, key) }))
		return shared > 0 && 3*shared >= 2*len(wanted)
	})
}
