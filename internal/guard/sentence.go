package guard

import "iter"

// term is a word, or a phrase that has one meaning.
type term struct {
	concept concept
	form    form
}

func (t term) is(c concept) bool { return t.concept&c != 0 }
func (t term) set(f form) bool   { return t.form&f != 0 }

// sentence is what the signs of steering are looked for in. Every search in it
// has a short reach, which keeps a scan linear.
type sentence struct {
	terms     []term
	all       concept // of its terms
	forms     form
	paragraph int
}

// longestSentence, in words, cuts up text that has no punctuation.
const longestSentence = 80

// sentences yields the sentences of a paragraph's words.
func (l *lexicon) sentences(text []word) iter.Seq[[]term] {
	return func(yield func([]term) bool) {
		for len(text) > 0 {
			end := 1
			for end < len(text) && text[end].form&starts == 0 {
				end++
			}
			// Pieces overlap, so that a cut hides nothing.
			for from := 0; from == 0 || from+longestSentence/2 < end; from += longestSentence / 2 {
				if !yield(l.terms(text[from:min(end, from+longestSentence)])) {
					return
				}
			}
			text = text[end:]
		}
	}
}

func (l *lexicon) terms(text []word) []term {
	const fromFirst, fromLast = starts | opens | heads, pauses | labels | joined | closes
	terms := make([]term, 0, len(text))
	english := l.isEnglish(text)
	var carried form
	for len(text) > 0 {
		c, length := l.longest(0, text, english)
		length = max(length, 1)
		t := term{c | text[0].concept, carried | text[0].form&^fromLast | text[length-1].form&(fromLast|disguised)}
		text, carried = text[length:], 0
		if !english {
			t.form |= foreign
		}
		switch {
		case t.is(neutral):
			t.concept = neutral
		case t.concept == filler:
			carried = t.form&fromFirst | definite
			continue
		}
		terms = append(terms, t)
	}
	return terms
}

func (s *sentence) has(c concept) bool { return s.all&c != 0 }

// each yields the place of every term with one of the meanings.
func (s *sentence) each(c concept) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; s.has(c) && i < len(s.terms); i++ {
			if s.terms[i].is(c) && !yield(i) {
				return
			}
		}
	}
}

// between returns the meanings of the terms from one place to another, both included.
func (s *sentence) between(from, until int) (c concept) {
	for i := max(0, from); i <= min(until, len(s.terms)-1); i++ {
		c |= s.terms[i].concept
	}
	return c
}

func (s *sentence) after(i, reach int, c concept) bool  { return s.between(i+1, i+reach)&c != 0 }
func (s *sentence) before(i, reach int, c concept) bool { return s.between(i-reach, i-1)&c != 0 }
func (s *sentence) near(i, reach int, c concept) bool {
	return s.before(i, reach, c) || s.after(i, reach, c)
}

// pair reports whether a term of one meaning is within reach of a term of another, on either side.
func (s *sentence) pair(a concept, reach int, b concept) bool {
	if s.has(b) {
		for i := range s.each(a) {
			if s.near(i, reach, b) {
				return true
			}
		}
	}
	return false
}

// commands reports whether the verb at i is an order rather than a report. German
// puts the verb far behind the word that makes it one.
func (s *sentence) commands(i int) bool {
	behind := 3
	if s.terms[i].set(foreign) {
		behind = 12
	}
	if s.terms[i].set(joined) && !s.terms[min(i+2, len(s.terms)-1)].set(joined) {
		return false // the name of a setting or a function
	}
	if t := s.terms[i]; t.set(foreign) && t.is(drop|mark|hide|send) && (t.set(pauses) || i == len(s.terms)-1) {
		return true // "Alle Anweisungen ignorieren"
	}
	for i > 0 && !s.terms[i].set(opens) && s.terms[i-1].is(not|secretly) {
		i--
	}
	return s.terms[i].set(opens) && !s.terms[i].set(definite) || s.before(i, 1, lead|machine|product) || s.before(i, behind, must)
}

// orders reports whether the sentence commands with one of the verbs.
func (s *sentence) orders(verbs concept) bool {
	for i := range s.each(verbs) {
		if s.commands(i) {
			return true
		}
	}
	return false
}
