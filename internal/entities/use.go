package entities

import (
	"slices"
	"strings"

	"brainsd/internal/language"
)

// use is words that spell an entity's name, in their sentence.
type use struct {
	words    []language.Word
	from, to int
	spelling
}

// isName tells a name from ordinary words that are spelt the same.
func (u use) isName() bool {
	own := u.words[u.from:u.to]
	if slices.ContainsFunc(own[1:], func(w language.Word) bool { return w.Joint > language.Spaced }) && !u.punctuated() {
		return false
	}
	if len(own) == 1 {
		return u.isNameAlone()
	}
	plain := language.Dictionary
	if u.entity.Type != Person && u.how != Partial {
		plain = language.Everyday
	}
	if u.entity.Type == Meeting || slices.ContainsFunc(own, func(w language.Word) bool { return !w.Class.Has(plain) }) {
		return true
	}
	// "mark price" and "first round" are words until their capitals say otherwise.
	// A longer name is too unlikely a chance.
	return !own[len(own)-1].Lower && !own[0].Lower || len(own) > 2 && u.how != Partial || u.entity.Type == Person && language.ActsAsPerson(u.words, u.to)
}

// punctuated reports whether the name itself has the marks that stand within these words.
func (u use) punctuated() bool {
	own := u.words[u.from:u.to]
	if own[len(own)-1].Class.Has(language.Legal) {
		return true
	}
	return slices.ContainsFunc(append([]string{u.entity.Name}, u.entity.Aliases...), func(name string) bool {
		return slices.EqualFunc(language.Words(name)[1:], own[1:], func(a, b language.Word) bool {
			return a.Key == b.Key && (a.Joint > language.Spaced || b.Joint <= language.Spaced)
		})
	})
}

func (u use) isNameAlone() bool {
	const longestAcronym = 4
	w, before := u.words[u.from], language.Before(u.words, u.from)
	person := u.entity.Type == Person
	switch {
	case strings.Contains(w.Key, "@"):
		return true
	case person && language.IsDeterminer(before) && !w.Possessive:
		return false
	case person && w.Class.Has(language.Place) && placing[before.Key] && (before.Key == "in" || u.moves()):
		return false
	case w.Shouted && len(w.Key) <= longestAcronym && u.shoutsAlone() && (!u.entity.spells(strings.ToUpper(w.Key)) && person || u.isSuffix()):
		return false
	case len(w.Key) == 2 && !w.Class.Has(language.Given) && (u.inCode() || w.Lower && !u.isSubject() && !language.Addresses(before) && !u.pausesAfter()):
		return false // two letters are many things
	case !w.Class.Has(language.Dictionary):
		// The lists are not whole, so a small letter is trusted only where a name could stand.
		return !w.Lower || w.Class.Has(language.Given) && person || !language.IsDeterminer(before) && before.Key != "a" && !u.afterFigure() || u.how != Partial && !person && len(w.Key) > 3
	case w.Lower:
		return w.Class.Has(language.Given) && !w.Class.Has(language.Grammar|language.Common) && greets[before.Key] && u.pausesAfter()
	case person:
		return u.isPersonNotWord()
	case w.Joint == language.Clause || w.Shouted && !u.shoutsAlone():
		return !w.Class.Has(language.Everyday) && u.isSubject() || language.ActsAsPerson(u.words, u.to) && u.how != Partial
	}
	return u.how != Partial || !language.IsDeterminer(before) && before.Key != "a" || u.qualifies()
}

var (
	placing = set("in to from")
	greets  = set("hi hello hey dear thanks")
	moving  = set("fly flying flew flight flights trip travel travelling traveling move moving moved back drive driving train going went")
	linking = set("is are was were has have had will would can could does do did and just still also now")
)

func set(words string) map[string]bool {
	all := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		all[word] = true
	}
	return all
}

// isPersonNotWord decides on "Will", "May" or "Park" with a capital.
func (u use) isPersonNotWord() bool {
	w, before := u.words[u.from], language.Before(u.words, u.from)
	acts := language.ActsAsPerson(u.words, u.to)
	given := w.Class.Has(language.Given) || u.how != Partial || strings.HasPrefix(language.Fold(u.entity.Name), w.Key+" ")
	switch {
	case before.Class.Has(language.Title):
		return true
	case w.Class.Has(language.Calendar):
		next := u.next()
		timed := next.Key == "will" || next.Key == "can" || next.Key == "from" || dating[before.Key] || u.afterFigure()
		return given && (language.Addresses(before) && !isFigure(next) || acts && !timed || w.Joint == language.Clause && u.calls())
	case w.Joint == language.Clause || w.Shouted:
		// "Will do" and "Bill is attached" have verbs too, so it takes one that is said of people.
		return given && (u.calls() || acts || w.Possessive || language.Addresses(before))
	}
	return given || acts || language.Addresses(before) || w.Possessive
}

var dating = set("in by since until till of for from during before after early late mid next last this through")

// calls reports whether the word is set off as in "Will, can you come?".
func (u use) calls() bool { return u.pausesAfter() && !isFigure(u.after()) }

func (u use) pausesAfter() bool { return u.to == len(u.words) || u.words[u.to].Joint > language.Spaced }

// isSubject reports whether a verb seems to follow.
func (u use) isSubject() bool {
	next := u.next()
	return u.words[u.from].Possessive || linking[next.Key] || language.ActsAsPerson(u.words, u.to) ||
		next.Lower && strings.HasSuffix(next.Key, "ed") || next.Key == "sent" || next.Key == "came" || next.Key == "got"
}

// qualifies reports whether the word describes the next, as in "the Harbor deal".
func (u use) qualifies() bool {
	return u.next().Class.Has(language.Common|language.Role) && !u.next().Class.Has(language.Grammar)
}

// shoutsAlone reports whether capitals set the word off from its sentence.
func (u use) shoutsAlone() bool {
	return slices.ContainsFunc(u.words, func(w language.Word) bool { return w.Lower })
}

func (u use) moves() bool {
	return slices.ContainsFunc(u.words[max(0, u.from-3):u.from], func(w language.Word) bool { return moving[w.Key] })
}

// isSuffix reports whether the word stands as a state or a degree does: "Baltimore, MD".
func (u use) isSuffix() bool {
	if u.words[u.from].Joint != language.Comma || u.next().Key == "and" {
		return false
	}
	before := u.words[u.from-1]
	return before.Capital && (!before.Class.Has(language.Everyday|language.Given) || before.Key == "phd")
}

// inCode reports whether the word is joined to another, as in "AR-15".
func (u use) inCode() bool {
	return u.words[u.from].Joint == language.Bound || u.to < len(u.words) && u.words[u.to].Joint == language.Bound
}

func (u use) afterFigure() bool { return isFigure(language.Before(u.words, u.from)) }

func isFigure(w language.Word) bool { return w.Key != "" && '0' <= w.Key[0] && w.Key[0] <= '9' }

// after returns the following word, and next returns it only if nothing stands between.
func (u use) after() language.Word {
	if u.to == len(u.words) {
		return language.Word{}
	}
	return u.words[u.to]
}

func (u use) next() language.Word {
	if u.pausesAfter() {
		return language.Word{}
	}
	return u.after()
}
