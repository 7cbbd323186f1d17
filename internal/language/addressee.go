package language

import (
	"cmp"
	"slices"
	"strings"
)

// addressee is who a sentence speaks to.
type addressee int

const (
	toAnyone addressee = iota // nobody is named
	toMe
	toOther
	toAll
)

// people is the names that a message may use.
type people struct {
	whose    map[string]addressee // by each of their words
	room     bool                 // there may be others, whose names are not known
	surnamed bool                 // the reader's surname is known
}

func newPeople(mine, others []string) people {
	p := people{whose: map[string]addressee{}, surnamed: slices.ContainsFunc(mine, func(name string) bool { return strings.Contains(strings.TrimSpace(name), " ") })}
	add := func(names []string, whose addressee) {
		var tokens []token
		for _, name := range names {
			tokens = tokenize(tokens[:0], name)
			for _, t := range tokens {
				if t.word && len(t.key) > 1 && !notNames[t.key] {
					p.whose[t.key] = whose
				}
			}
		}
	}
	add(others, toOther)
	add(mine, toMe)
	return p
}

// people returns the names that a message may use, given its reader's.
func (m Message) people(names []string) people {
	who := newPeople(names, m.Others)
	who.room = m.Group
	return who
}

var (
	notNames = set("the and mr mrs ms dr team all de da do di du la le van von der del dos")
	joins    = set("and et y und e ed")
	modals   = set("can could would will")
)

// address notes where each sentence starts and whom it speaks to. A name holds for
// the sentences that follow it, until another is used.
func (who people) address(p *passage) {
	to := toAnyone
	for i := range p.sentences {
		s := &p.sentences[i]
		named, holds := who.calledIn(s, to)
		if s.to = to; named != toAnyone {
			s.to = named
		}
		if holds {
			to = s.to
		}
	}
}

// nameAt returns whose name a token is part of. A name that is also a word must look like a name.
func (who people) nameAt(s *sentence, i int) addressee {
	t := s.tokens[i]
	whose := who.whose[t.key]
	switch {
	case t.key == myName:
		return toMe
	case t.mention && whose == toAnyone && !t.cues.has(everyone|each) && t.key != "all":
		return toOther
	case whose == toMe && who.surnamed && i+1 < len(s.tokens) && who.isOtherSurname(s.tokens[i+1]):
		return toOther
	case whose == toAnyone, t.mention:
	case ClassOf(t.key).Has(Dictionary) && (!t.capital || i == 0 && len(s.tokens) > 1 && s.tokens[1].word):
		return toAnyone
	}
	return whose
}

// isOtherSurname reports whether a token that follows the reader's given name makes it someone else's.
func (who people) isOtherSurname(t token) bool {
	return t.capital && t.cues == 0 && who.whose[t.key] != toMe && len(t.key) > 2 && (who.whose[t.key] == toOther || !learnt().knows(t.key) && !ClassOf(t.key).Has(Everyday))
}

// calledIn returns whom a sentence calls by name, and whether that goes for the next too.
// before is whom the last one spoke to.
func (who people) calledIn(s *sentence, before addressee) (to addressee, holds bool) {
	for s.first < len(s.tokens)-1 && who.nameAt(s, s.first) == toAnyone && opensOnly(s.tokens[s.first]) {
		s.first++
	}
	if who.room && who.nameAt(s, s.first) == toAnyone && callsStranger(s.tokens[s.first:]) {
		to, holds = toOther, true
	}
	for i := 0; i < len(s.tokens); i++ {
		whose := who.nameAt(s, i)
		if whose == toAnyone {
			continue
		}
		start := i
		for ; i < len(s.tokens); i++ {
			next := who.nameAt(s, i)
			if next == toMe {
				whose, s.tokens[i].key = toMe, myName
			}
			listed := i+1 < len(s.tokens) && (joins[s.tokens[i].key] || s.tokens[i].key == "," && start <= s.first && !who.leadsClause(s, i+1)) && who.nameAt(s, i+1) != toAnyone
			if next == toAnyone && !listed {
				break
			}
		}
		if !s.calls(start, i) || whose == toMe && cmp.Or(to, before) == toOther && !s.setsOff(start, i) {
			continue
		}
		thanked := start > 0 && s.tokens[start-1].cues.has(thanks) || start > 1 && !s.tokens[start-1].word && s.tokens[start-2].cues.has(thanks)
		if to != toMe && (whose == toMe || !thanked) {
			to, holds = whose, true
		}
		if start == s.first {
			for s.first = min(i, len(s.tokens)-1); s.first < len(s.tokens)-1 && opensOnly(s.tokens[s.first]); {
				s.first++
			}
		}
	}
	if to == toAnyone && s.cues.has(everyone) {
		return toAll, true
	}
	return to, holds
}

func opensOnly(t token) bool {
	return t.cues.has(greeting|filler|title) || !t.word && t.key != "?" && t.key != aQuote && t.key != aLink
}

// calls reports whether the names from one token up to another are spoken to, and not of.
func (s *sentence) calls(start, end int) bool {
	var before, after token
	if start > 0 {
		before = s.tokens[start-1]
	}
	if end < len(s.tokens) {
		after = s.tokens[end]
	}
	switch opens := start <= s.first || !before.word || before.cues.has(greeting|filler|title|thanks); {
	case after.key == "s":
		return false
	case after.opens.has(spokenOf) && !after.opens.has(inverted|canYou|wh|you) && (!s.tokens[start].mention || !opens):
		return false
	case opens:
		return true
	case before.cues.has(about) && !before.cues.has(tell):
		// "One for Ana: …" turns to her, and "I spoke to Ana." does not.
		return after.key == ":" || after.key == "-"
	case modals[before.key], s.tokens[start].mention:
		return true
	}
	ends := !after.word || after.cues.has(filler|you|wh|please|canYou|tell|writer|but) || after.key == "then"
	return ends && s.cues.has(you|tell|please|canYou|inverted|thanks)
}

// asksNext is the cues that show, straight after a name, that it is spoken to.
const asksNext = you | wh | why | inverted | canYou | please | tell | send | filler | writer | chase | anyone

// leadsClause reports whether the name at a token is the subject of the words after it, as Sam is in "Elke, Sam wrote it".
func (who people) leadsClause(s *sentence, at int) bool {
	for at < len(s.tokens) && who.nameAt(s, at) != toAnyone {
		at++
	}
	return at < len(s.tokens) && s.tokens[at].word && !joins[s.tokens[at].key] && !s.tokens[at].cues.has(asksNext)
}

// setsOff reports whether names stand out plainly enough to turn from someone who is already spoken to.
func (s *sentence) setsOff(start, end int) bool {
	opens := start <= s.first || !s.tokens[start-1].word || s.tokens[start-1].cues.has(greeting|filler|title|thanks|you) || modals[s.tokens[start-1].key]
	return s.tokens[start].mention || end < len(s.tokens) && (s.tokens[end].key == ":" || s.tokens[end].key == "-") ||
		opens && (end == len(s.tokens) || !s.tokens[end].word || s.tokens[end].cues.has(asksNext) || start > s.first)
}

// namesStranger reports whether a sentence has a given name or a title, which nobody is known by, next to a "you" or at its start.
func (s *sentence) namesStranger() bool {
	const near = 3 // tokens
	for i, t := range s.tokens {
		class := ClassOf(t.key)
		named := t.cues.has(title) || t.capital && t.cues == 0 && !class.Has(Dictionary) && (class.Has(Given) || !learnt().knows(t.key))
		named = named || i == 0 && t.capital && class.Has(Given) && t.cues == 0 && len(s.tokens) > 1 && s.tokens[1].key == ","
		if named && (i == 0 || slices.ContainsFunc(s.tokens[max(0, i-1):min(len(s.tokens), i+near)], func(t token) bool { return t.cues.has(you) })) {
			return true
		}
	}
	return false
}

// callsStranger reports whether tokens open with a name that is not known.
func callsStranger(tokens []token) bool {
	const shortest = 3
	name := tokens[0]
	if len(tokens) < 2 || !name.word || len(name.key) < shortest || name.cues != 0 {
		return false
	}
	class := ClassOf(name.key)
	if class.Has(Dictionary) || !class.Has(Given) && (!name.capital || learnt().knows(name.key)) {
		return false
	}
	return tokens[1].key == "," || tokens[1].opens.has(you|inverted|canYou|wh|tell)
}

var answering = set("yes yep yeah yup sure ok okay no nope sorry done certainly absolutely oui non si ja nein sim nao")

// OpensWithAnswer reports whether words start with a yes, a no or the like.
func OpensWithAnswer(text string) bool {
	tokens := tokenize(nil, text[:min(len(text), maxSentenceSize)])
	first := slices.IndexFunc(tokens, func(t token) bool { return t.word })
	return first >= 0 && answering[tokens[first].key]
}

// SpeaksToOther reports whether words open by naming one of others, or are a few
// that end so, and never address whoever has names.
func SpeaksToOther(words string, names, others []string) bool {
	const few = 4
	who := newPeople(names, others)
	sentences := parse(who, words, true, Nothing).sentences
	if len(sentences) == 0 || slices.ContainsFunc(sentences, func(s sentence) bool { return s.to == toMe || s.to == toAll }) {
		return false
	}
	s := &sentences[0]
	last := len(s.tokens) - 1
	for last > 0 && !s.tokens[last].word {
		last--
	}
	return s.to == toOther ||
		len(sentences) == 1 && last > 0 && last < few && !OpensWithAnswer(words) && who.nameAt(s, last) == toOther && !s.tokens[last-1].cues.has(about)
}

// Mentions reports whether a text has a word of any of names, as a name.
func Mentions(text string, names []string) bool {
	who := newPeople(names, nil)
	s := sentence{tokens: tokenize(nil, strings.ReplaceAll(text, "\n", " . "))}
	for i := range s.tokens {
		if who.nameAt(&s, i) == toMe {
			return true
		}
	}
	return false
}
