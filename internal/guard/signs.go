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
