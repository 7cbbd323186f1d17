package language

import (
	"slices"
	"strings"
)

// Deed is a significant action that a message is.
type Deed int

// The deeds.
const (
	NoDeed Deed = iota
	Decided
	SignedOff
	Announced
	Escalated
)

// DeedIn returns what its author does by a message, and the sentence that does it.
func DeedIn(m Message) (Deed, string) {
	p := parse(people{}, m.Words, m.Chat, Nothing)
	reports, all := reportsIn(p)
	const note = 25 // words
	if p.words <= note && (all.has(trivial) || slices.ContainsFunc(reports, report.laughs)) {
		return NoDeed, ""
	}
	if len(m.To) >= crowd {
		all |= herald
	}
	for _, deed := range []Deed{Escalated, Decided, SignedOff, Announced} {
		if at := slices.IndexFunc(reports, func(r report) bool { return !r.signs.has(trivial) && r.does(deed, all) }); at >= 0 {
			return deed, reports[at].quote()
		}
	}
	return NoDeed, ""
}

func (r report) laughs() bool {
	return slices.ContainsFunc(r.tokens, func(t token) bool { return !t.word && strings.ContainsAny(t.key, "😂🤣😅😜😄😆😎😉") })
}

// does takes the signs of the whole message too.
func (r report) does(deed Deed, all sign) bool {
	switch deed {
	case Escalated:
		return r.owns(escalation) || r.owns(raising) && all.has(senior)
	case Decided:
		return r.owns(choice)
	case SignedOff:
		return r.owns(signOff)
	}
	return all.has(herald) && r.says(change) && !r.cues.has(chase|canYou)
}

// owns reports whether a sentence states a sign as its writer's own doing: done, and not by or asked of anyone else.
func (r report) owns(some sign) bool {
	at := r.states(some)
	if at < 0 {
		return false
	}
	from, to := r.clause(at)
	for i := at; i >= from; i-- {
		switch t, before := r.tokens[i], i < at && !r.within[i].has(some); {
		case before && t.cues.has(will|canYou|wait|please), before && t.cues.has(need|you) && !some.has(escalation|raising):
			return false
		case t.cues.has(writer):
			return true
		case before && (t.opens.has(third) && i <= from+1 || namesDoer(t, i > r.first) || r.within[i].has(senior) && i <= from+2):
			return false
		}
	}
	// "Approved by Ana", "l'ha approvato Giulia"
	next := r.tokens[at+1 : min(to, at+4)]
	agent := slices.IndexFunc(next, func(t token) bool { return byWhom[t.key] })
	return (agent < 0 || slices.ContainsFunc(next, func(t token) bool { return t.cues.has(me|writer) || myself[t.key] })) &&
		(len(next) == 0 || !namesDoer(next[0], true) || !some.has(signOff) || at == r.first)
}

var byWhom, myself = set("by par von por pelo pela dal dalla"), set("moi mir mim mi")

func namesDoer(t token, midSentence bool) bool {
	class := ClassOf(t.key)
	return t.capital && !t.mention && t.cues == 0 && (class.Has(Given) || !midSentence && !class.Has(Dictionary) && !learnt().knows(t.key))
}
