package language

import (
	"slices"
	"strings"
)

// Name is words of a sentence that read as a person's or an organization's name.
type Name struct {
	From, To     int // its words
	Organization bool
}

// Names finds the full names in a sentence. It knows nobody: it goes by capitals,
// given names, the words that firms use, and what stands on either side.
func Names(words []Word) (names []Name) {
	for from := 0; from < len(words); from++ {
		if !words[from].Capital {
			continue
		}
		to := runEnd(words, from)
		names = append(names, namesInRun(words, from, to, names)...)
		from = to - 1
	}
	return names
}

// runEnd returns where a run of capital words ends, with the small words within it.
func runEnd(words []Word, from int) int {
	to := from + 1
	for i := to; i < len(words); i++ {
		w := words[i]
		joined := w.Joint <= Spaced || w.Joint == Comma && w.Capital && w.Class.Has(Legal)
		linking := w.Key == "and" && w.End-w.Start == 1 || w.Lower && (w.Class.Has(Particle) && w.Key != "y" || w.Key == "of" && headsName[words[i-1].Key])
		switch {
		case !joined || !w.Capital && !linking && w.Key != "plc":
			return to
		case !linking:
			to = i + 1
		}
	}
	return to
}

var headsName = set("university bank institute college museum society academy banque banco banca groupe grupo gruppo fondation fundacion " +
	"fundacao fondazione stiftung universite universidad universitat cabinet atelier studio")

// namesInRun leaves out the ordinary words that happen to have capitals.
func namesInRun(words []Word, from, to int, earlier []Name) (names []Name) {
	for from < to && !startsName(words, from, to) {
		from++
	}
	if from == to {
		return nil
	}
	for end := to; end > from+1; end-- {
		if isFirm(words, from, end) {
			return append([]Name{{from, end, true}}, namesInRun(words, end, to, nil)...)
		}
	}
	end := from + 1
	for end < to && (!words[end].Class.Has(Grammar|Calendar|Role|Title) || words[end].Class.Has(Particle|Given) || words[end].Initial() && words[end].Key != "i") {
		end++
	}
	for !words[end-1].Capital {
		end--
	}
	if isPerson(words, from, end) {
		names = append(names, Name{from, end, false})
	} else if end == from+1 && isEmployer(words, from, earlier) {
		names = append(names, Name{from, end, true})
	}
	return append(names, namesInRun(words, end, to, nil)...)
}

func startsName(words []Word, at, to int) bool {
	w := words[at]
	switch {
	case !w.Capital:
		return false
	case w.Class.Has(Given):
		return w.Joint != Clause || !asksFirst[w.Key] || to-at == 2 && !words[at+1].Class.Has(Given)
	case w.Class.Has(Grammar | Calendar | Title | Role):
		return false
	}
	return w.Joint != Clause || !w.Class.Has(Common) || headsName[w.Key]
}

// asksFirst is the given names that also open a sentence about someone else.
var asksFirst = set("will may hope mark bill grant chase")

func isFirm(words []Word, from, to int) bool {
	last, rest := words[to-1], words[from:to-1]
	distinct := slices.ContainsFunc(rest, func(w Word) bool { return w.Capital && !w.Class.Has(Everyday|Firm|Thing) })
	switch {
	case !last.Capital && last.Key != "plc":
		return false
	case last.Class.Has(Legal) && !last.Class.Has(Role):
		return true
	case to-from == 3 && words[from+1].Key == "and": // "Hollin & Marsh"
		return distinct && !words[from].Class.Has(Given|Place) && !last.Class.Has(Given|Place|Everyday) && !last.Shouted && !last.Initial()
	case headsName[words[from].Key]:
		return !last.Class.Has(Everyday)
	}
	return distinct && last.Class.Has(Firm|Legal) && !slices.ContainsFunc(rest, func(w Word) bool { return products[w.Key] || w.Class.Has(Role) })
}

var products = set("google microsoft adobe")

func isPerson(words []Word, from, to int) bool {
	const mostParts = 4
	first, last := words[from], words[to-1]
	parts, plain := 0, 0
	for _, w := range words[from:to] {
		if w.Capital && (w.Joint != Bound || parts == 0) {
			parts++
		}
		if w.Capital && !w.Initial() && (w.Class.Has(Dictionary|Place) && !w.Class.Has(Particle|Given) || w.Shouted) {
			plain++
		}
	}
	before := Before(words, from)
	switch {
	case parts > mostParts || last.Initial() || parts < 2:
		return false
	case before.Class.Has(Title):
		return true
	case IsDeterminer(before) || before.Key == "in":
		return false
	case first.Class.Has(Given) && plain <= 1 && !last.Class.Has(Everyday|Thing) && (!first.Class.Has(Dictionary|Place) || plain == 0):
		return true
	case first.Class.Has(Given):
		return plain <= 1 && (ActsAsPerson(words, to) || meets[before.Key] || !last.Class.Has(Everyday|Thing))
	}
	surname := plain == 1 && last.Class.Has(Ordinary) && !last.Class.Has(Thing) && !first.Class.Has(Dictionary|Place)
	return (plain == 0 || surname && (ActsAsPerson(words, to) || meets[before.Key] || first.Joint == Clause)) && before.Key != "at"
}

// isEmployer reports whether one word stands as in "Ana Ruiz from Quietlane".
func isEmployer(words []Word, at int, earlier []Name) bool {
	if at < 2 || words[at].Class.Has(Dictionary|Place|Given) || words[at].Shouted {
		return false
	}
	link, who := words[at-1].Key, words[at-2]
	person := len(earlier) > 0 && earlier[len(earlier)-1].To == at-1 || who.Capital && who.Class.Has(Given) || who.Class.Has(Role)
	return person && (link == "from" || link == "at" || link == "chez" || link == "bei")
}

// Before returns the word that runs straight into words[at], or zero.
func Before(words []Word, at int) Word {
	if at == 0 || words[at].Joint > Spaced {
		return Word{}
	}
	return words[at-1]
}

// IsDeterminer reports whether w is a word such as "the", which no person's name follows.
func IsDeterminer(w Word) bool { return determiners[w.Key] }

// Addresses reports whether w is a word such as "ask" or "thanks", which a person's name follows.
func Addresses(w Word) bool { return meets[w.Key] || w.Class.Has(Title) }

// ActsAsPerson reports whether what starts at words[at] is said of people, and hardly of things.
func ActsAsPerson(words []Word, at int) bool {
	for at < len(words) && words[at].Joint == Spaced && between[words[at].Key] {
		at++
	}
	if at >= len(words) || words[at].Joint != Spaced {
		return false
	}
	busy := (words[at-1].Key == "is" || words[at-1].Key == "was") && (absent[words[at].Key] || strings.HasSuffix(words[at].Key, "ing") && !idle[words[at].Key])
	return busy || personVerbs[words[at].Key] && (words[at-1].Key != "is" && words[at-1].Key != "was" || !strings.HasSuffix(words[at].Key, "ed") && words[at].Key != "sent") || words[at].Key == "and" && at+1 < len(words) && words[at+1].Key == "i"
}

var (
	determiners = set("the an our your my their its every each any no another")
	meets       = set("hi hello hey dear thanks thank ask asked tell told with cc ccing ping met meet introduce introducing copying " +
		"bonjour salut hola hallo liebe lieber ola ciao avec con mit com")
	absent      = set("away out off ill sick happy keen")
	idle        = set("pending missing outstanding rising falling")
	between     = set("has had is was also just already still now then kindly")
	personVerbs = set("said says say asked asks asking wrote told tells thinks thought wants wanted agreed agrees confirmed confirms mentioned " +
		"mentions called rang phoned emailed replied suggested suggests promised offered reckons knows likes prefers met spoke joined " +
		"signed approved sent needs joins joining flagged noted explained reviewed recommended will can cant wont who from here")
)
