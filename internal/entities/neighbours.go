package entities

import (
	"strings"

	"brainsd/internal/language"
)

// beside is the words that may stand next to a name with a capital, and not lengthen it.
const beside = language.Grammar | language.Calendar | language.Title | language.Role

// standsAlone reports whether the words are no part of someone else's name.
func (u use) standsAlone() bool {
	return strings.Contains(u.words[u.from].Key, "@") || !u.extendedLeft() && !u.extendedRight()
}

// full reports whether the words are more of the name than anyone else is likely to have.
func (u use) full() bool { return u.to-u.from > 1 && u.how != Partial }

func (u use) extendedLeft() bool {
	at := u.from
	for at > 0 && language.Before(u.words, at).Class.Has(language.Particle) && u.words[at-1].Lower && u.words[at-1].Key != "y" {
		at-- // "Marta de Ruiz"
	}
	w := language.Before(u.words, at)
	switch first := u.words[u.from]; {
	case w.Key == "":
		return false
	case u.entity.hasWord(w):
		return use{u.words, at - 1, u.to, u.spelling}.extendedLeft()
	case isAmpersand(w):
		return !u.full() && language.Before(u.words, at-1).Capital && !first.Class.Has(language.Given)
	case w.Lower: // "chris morgan", in a mail without capitals
		return first.Lower && !u.full() && w.Class.Has(language.Given) && !w.Class.Has(language.Dictionary)
	case !w.Capital:
		return false
	case at < u.from:
		return u.entity.Type == Person && w.Class.Has(language.Given) && !first.Class.Has(language.Given)
	case first.Joint == language.Bound:
		return !w.Class.Has(language.Everyday) && u.entity.Type == Person || w.Initial()
	case w.Initial():
		return !u.full() && w.Key != "i" && (w.Key != "a" || w.End+1 < first.Start)
	case w.Class.Has(language.Given):
		// "Will Ana sign?" and "Mark Ana as done" start with verbs.
		verb := w.Joint == language.Clause && w.Class.Has(language.Dictionary) && (first.Class.Has(language.Given) || u.full() || w.Class.Has(language.Grammar) && u.entity.Type != Person)
		return !verb && (!u.full() || u.entity.Type == Person)
	case u.full() || w.Class.Has(beside):
		return false
	case w.Joint == language.Clause:
		return !w.Class.Has(language.Common) && !strings.HasSuffix(w.Key, "ed") && !strings.HasSuffix(w.Key, "ing") && !strings.HasSuffix(w.Key, "ly")
	}
	return true
}

func (u use) extendedRight() bool {
	at := u.to
	joined := func() bool { return at < len(u.words) && u.words[at].Joint <= language.Spaced }
	// Past a middle initial, or "de la".
	for joined() && (u.words[at].Initial() && u.words[at].Key != "i" || u.words[at].Lower && u.words[at].Class.Has(language.Particle) && u.words[at].Key != "y" || isAmpersand(u.words[at])) {
		if at++; !joined() || !u.words[at].Capital && !u.words[at].Class.Has(language.Particle) {
			skipped := u.words[at-1]
			return skipped.Capital && u.entity.Type == Person && !u.full() && !u.entity.hasWord(skipped) // "Ana K."
		}
	}
	if !joined() { // "Marek's Bakery"
		return at < len(u.words) && u.words[at-1].Possessive && u.entity.Type == Person && !u.full() &&
			u.words[at].Start-u.words[at-1].End <= len("’s ") && u.words[at].Capital && u.words[at].Class.Has(language.Firm|language.Thing) && !u.words[at].Class.Has(language.Common)
	}
	w, last := u.words[at], u.words[u.to-1]
	switch {
	case u.entity.hasWord(w):
		return use{u.words, u.from, at + 1, u.spelling}.extendedRight()
	case w.Lower: // "morgan freeman", in a mail without capitals
		return last.Lower && !u.full() && at == u.to && u.entity.Type == Person && u.couldBeSurname(at)
	case !w.Capital:
		return false
	case isAmpersand(u.words[at-1]):
		return !u.full() && !w.Class.Has(language.Given) && !last.Class.Has(language.Given) && w.Key != "i"
	case at > u.to && u.words[at-1].Lower: // "Ana de Quietlane" may say where she works
		return u.entity.Type == Person && !u.full() && !w.Class.Has(language.Place) && (u.words[at-1].Key != "de" || at > u.to+1)
	case w.Class.Has(language.Legal|language.Firm|language.Thing) && !w.Class.Has(language.Role|language.Grammar):
		return u.entity.Type == Person || !w.Class.Has(language.Legal) && (!u.full() || w.Class.Has(language.Firm))
	case w.Joint == language.Bound && at == u.to:
		return u.entity.Type == Person && !w.Class.Has(language.Everyday)
	case w.Class.Has(beside) && (!w.Class.Has(language.Given) || u.entity.Type != Person || u.full()):
		return false
	case u.entity.Type != Person:
		return !u.full() && !w.Shouted
	}
	return !u.full() || !w.Class.Has(language.Dictionary|language.Place|language.Given) && !w.Shouted
}

// couldBeSurname reports whether a word in lower case is neither known nor looks like a verb.
func (u use) couldBeSurname(at int) bool {
	w := u.words[at]
	if w.Class.Has(language.Everyday) || language.ActsAsPerson(u.words, at) || len(w.Key) < 3 {
		return false
	}
	rest := use{words: u.words, from: at, to: at + 1}
	return !strings.HasSuffix(w.Key, "ed") && !strings.HasSuffix(w.Key, "ly") && (rest.isSubject() || rest.pausesAfter())
}

func isAmpersand(w language.Word) bool { return w.Key == "and" && w.End-w.Start == 1 }
