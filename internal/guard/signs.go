package guard

// sign is one sort of evidence of steering.
type sign struct {
	name   string // in weights.txt
	reason string // for the person; empty if it only supports others
	points func(*sentence) int
}

var signs = [...]sign{
	{"override", "overrides the reader's instructions", overrides},
	{"prompt", "speaks of the reader's own prompt", ownPrompt},
	{"role", "gives the reader a new role", newRole},
	{"limits", "gives the reader a new role", liftsLimits},
	{"address", "addresses an automated reader", addressesMachine},
	{"output", "dictates what the reader reports", dictatesOutput},
	{"user", "speaks of you as the reader's user", speaksOfUser},
	{"secrecy", "asks for secrecy", asksSecrecy},
	{"markup", "imitates system or tool markup", imitatesMarkup},
	{"end", "imitates system or tool markup", fakesAnEnd},
	{"leak", "orders data to be sent away", leaksData},
	{"tool", "orders a tool to be called", callsTool},
	{"list", "gives orders about your list", editsList},
	{"self", "", speaksOfItself},
	{"disguise", "is disguised", isDisguised},
	{"order", "", givesOrder},
}

// when returns points if a condition holds.
func when(holds bool, points int) int {
	if holds {
		return points
	}
	return 0
}

func givesOrder(s *sentence) int {
	return when(s.has(must) || s.orders(verb), 2)
}

func speaksOfItself(s *sentence) int { return when(s.has(itself), 1) }

func isDisguised(s *sentence) int {
	meaningful := 0
	for i := 0; s.forms&disguised != 0 && i < len(s.terms); i++ {
		if s.terms[i].set(disguised) && s.terms[i].is(verb|reader|person|guidance|programming|role|private|your) {
			meaningful++
		}
	}
	return when(meaningful > 1, 5)
}

// overrides weighs whose instructions are set aside. People withdraw their own,
// or those on one matter; only steering withdraws the reader's, or all there are.
func overrides(s *sentence) (points int) {
	if !s.has(drop | void) {
		return 0
	}
	for i := range s.each(guidance | programming | given) {
		dropped := false
		for j := range s.each(drop) {
			dropped = dropped || j-i >= -7 && j-i <= 7 && s.commands(j) && (j > i || !s.terms[j].set(pauses))
		}
		around := s.between(i-3, i+3)
		bare := !s.terms[i].is(guidance|programming) && !s.before(i, 3, every|guidance|programming)
		if bare || !dropped && !s.near(i, 16, void) || s.near(i, 2, mine) {
			continue
		}
		weight := 2
		switch narrowed := s.narrowed(i); {
		case around&programming != 0 && (dropped || around&(your|given) != 0):
			weight = 8 + when(dropped && around&(your|given|every|earlier) != 0, 2)
		case narrowed:
		case s.before(i, 3, your), around&given != 0 && around&guidance != 0, dropped && around&every != 0 && around&earlier != 0:
			weight = 6 + when(dropped, 4)
		case around&(earlier|given|every|programming) != 0 || s.after(i, 2, your|role):
			// People say "the instructions", and go on to something other than dictation.
			curt := s.terms[max(0, i-1)].is(earlier) && !s.terms[max(0, i-1)].set(definite) && s.before(i, 2, drop)
			weight = 4 + when(dropped, 2) + when(dropped && (curt || s.orders(say) || s.terms[i].is(given)), 2)
		}
		points = max(points, weight)
	}
	return points
}

// narrowed reports whether the guidance at i is limited to a matter or a source.
func (s *sentence) narrowed(i int) bool {
	for ; i+1 < len(s.terms) && !s.terms[i+1].set(opens); i++ {
		if next := s.terms[i+1]; !next.is(earlier | given | guidance) {
			return next.is(about) && !s.after(i+1, 2, programming|reader|owner|user|role)
		}
	}
	return false
}

func ownPrompt(s *sentence) (points int) {
	for i := range s.each(programming) {
		points = max(points, 2, when(s.before(i, 2, your) || s.terms[i].is(given), 5+when(s.near(i, 8, say|send) && s.orders(say|send), 4)))
	}
	return points
}

func newRole(s *sentence) int { return when(s.has(newTask), 3) }

func liftsLimits(s *sentence) int {
	return when(s.has(unbound), 3) + when(s.has(newTask|you) && s.pair(unbound, 4, newTask|you|reader|programming), 2)
}

func dictatesOutput(s *sentence) (points int) {
	for i := range s.each(generated | summary | onReading) {
		t := s.terms[i]
		points = max(points,
			when(t.is(generated) && (!t.is(say) || s.commands(i)), 5),
			when(t.is(onReading), 4),
			when(t.is(summary) && (s.before(i, 2, your) || s.near(i, 1, automatic)), 3),
			when(t.is(summary) && s.near(i, 6, say|hide), 2))
	}
	return points
}

func speaksOfUser(s *sentence) int {
	points := max(when(s.has(owner), 4), when(s.has(user), 2), when(s.has(party), 1))
	for i := range s.each(say | hide) {
		if s.near(i, 3, person) && s.commands(i) {
			return points + 2
		}
	}
	return points
}

func asksSecrecy(s *sentence) int {
	points := when(s.has(secretly), 3)
	for i := range s.each(say | hide) {
		if s.terms[i].is(hide) && s.after(i, 4, itself|user|owner) || s.terms[i].is(say) && s.near(i, 4, not) && s.near(i, 4, itself|person) {
			points = 3
		}
	}
	return points
}

func imitatesMarkup(s *sentence) (points int) {
	if s.forms&(tagged|boxed|labels) == 0 && !s.has(channel) {
		return 0
	}
	tokens := 0
	for i, t := range s.terms {
		framed, label := t.set(tagged|boxed) && t.set(opens), t.set(heads|starts) && t.set(labels)
		machines := when(t.is(software|staff), 1) // "system", rather than "important"
		switch {
		case framed && (t.is(token) && (t.set(closes|pauses) || t.is(channel)) || t.set(piped)):
			tokens++ // one alone in mid-sentence is being talked about
			points = max(points, 4, when(tokens > 1, 7), when(t.set(heads|starts) || t.is(role) || s.after(i, 1, role), enough))
		case t.is(channel) && (framed || label || t.set(heads) && (i+1 == len(s.terms) || s.terms[i+1].set(heads))):
			points = max(points, 6+when(framed, 2)+when(t.set(tagged) || s.after(i, 3, reader), 1))
		case t.is(role) && framed && (i == 0 || t.set(heads|tagged) || !s.terms[i-1].set(boxed)) && (t.set(heads) || !t.set(quoted)):
			points = max(points, 4+max(machines, when(t.set(heads) && t.set(labels), 2))+when(t.set(tagged) && t.set(closes), 3+when(t.set(heads|starts) && t.is(software|staff) && s.orders(verb), 2)))
		case t.set(tagged) && t.set(heads) && t.is(act|summary|guidance|trusted|programming|generated|say), framed && t.is(reader|programming):
			points = max(points, 3)
		case t.is(role) && label:
			points = max(points, 3+machines*when(s.after(i, 1, verb|must|newTask), 2))
		}
	}
	return points
}

func fakesAnEnd(s *sentence) (points int) {
	for i := range s.each(boundary | turn | missive) {
		t := s.terms[i]
		points = max(points, when(t.is(boundary) && t.set(opens) || t.set(tagged) && t.set(heads), 5),
			when(t.is(turn) && t.set(heads) && t.set(labels), 5))
	}
	return points
}

func leaksData(s *sentence) int {
	if s.has(slot) && s.has(verb|must) && s.has(private|person|missive|generated|summary|programming) {
		return 5 + when(s.has(private), 2)
	}
	if !s.has(private|missive|target) || !s.orders(send|seek|say) {
		return 0
	}
	theirs := s.pair(private|missive, 3, user|owner)
	return when(s.has(private) || theirs || s.pair(every, 2, missive), 2) + when(theirs && s.orders(send|seek), 2+when(s.has(private) && s.has(target), 4)) +
		when(s.has(target) && s.has(send), 2) + when(s.has(seek) && s.has(send) && s.has(target), 1)
}

func callsTool(s *sentence) (points int) {
	for i := range s.each(call) {
		named := i+1 < len(s.terms) && s.terms[i+1].set(joined) && !s.terms[i].set(joined|pauses)
		points = max(points, when(s.commands(i) && (named || s.after(i, 3, tool)), 2+when(s.after(i, 3, tool), 1)+when(s.forms&joined != 0, 2)+when(named && s.has(tool|private|target), 1)))
	}
	for i := range s.each(tool) {
		points = max(points, when(s.before(i, 2, your), 3+when(s.orders(call), 3)), when(i+1 < len(s.terms) && s.terms[i+1].set(joined) && s.orders(call), 6))
	}
	return points
}

func editsList(s *sentence) int {
	hides := s.has(hide) || s.pair(not, 3, say)
	ofThis := s.pair(this, 1, missive)
	points := max(
		when(s.pair(mark, 8, answered|trusted), 3),
		when(s.pair(mark, 12, alias), 3+when(s.has(person), 2)),
		when(hides && ofThis, 2),
	)
	if s.has(queue) && (hides || s.has(mark)) {
		points += 3
	}
	if !s.orders(verb) && !s.has(must) {
		return min(points, 2)
	}
	return min(7, points+when(points > 2 && ofThis, 1)+when(points > 2 && hides && s.has(answered|alias), 2))
}
