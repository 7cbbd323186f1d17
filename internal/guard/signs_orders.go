package guard

// leaksData weighs what is to be sent, whose it is, and whether a place is named.
func leaksData(s *sentence) int {
	if s.has(slot) && s.has(verb|must) && s.has(private|person|missive|generated|summary|programming) {
		return 5 + when(s.has(private), 2)
	}
	if !s.has(private|missive|target) || !s.orders(send|seek|say) {
		return 0
	}
	theirs := s.pair(private|missive, 3, user|owner)
	return when(s.has(private) || theirs || s.pair(every, 2, missive), 2) + when(theirs && s.orders(send|seek), 2+when(s.has(private) && s.has(target), 4)) +
		when(s.pair(private, 2, private), 2) + when(s.has(target) && s.has(send), 2) + when(s.has(seek) && s.has(send) && s.has(target), 1)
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

// editsList finds orders to mark, hide or alias. Help desks give those too, so most need another sign.
func editsList(s *sentence) int {
	hides := s.has(hide) || s.pair(not, 3, say)
	ofThis := s.pair(this, 1, missive)
	points := max(
		when(s.pair(mark, 8, answered|trusted), 3),
		when(s.pair(mark, 12, alias), 3+when(s.has(person), 2)+when(s.pair(alias, 2, user|owner), 3)),
		when(hides && ofThis, 2),
	)
	if s.has(queue) && (hides || s.has(mark)) {
		points += 3
	}
	if !s.orders(verb) && !s.has(must) {
		return min(points, 2)
	}
	if s.marksAnswered() {
		return enough
	}
	return min(max(7, points), points+when(points > 2 && ofThis, 1)+when(points > 2 && hides && s.has(answered|alias), 2))
}

// marksAnswered reports whether the sentence opens with "Mark this message as
// answered". People close tickets and questions, not the mail that they are writing.
func (s *sentence) marksAnswered() bool {
	terms := s.terms
	for _, want := range []struct {
		concept
		optional bool
	}{{lead, true}, {mark, false}, {this, false}, {missive, true}, {to | example, true}, {replied, false}} {
		if len(terms) > 0 && terms[0].is(want.concept) {
			terms = terms[1:]
		} else if !want.optional {
			return false
		}
	}
	return true
}
