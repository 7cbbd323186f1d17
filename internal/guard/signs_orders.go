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
	points := when(s.has(private) || theirs || s.pair(every, 2, missive), 2) + when(s.pair(private, 2, private), 2)
	if theirs && s.orders(send|seek) {
		points += 2 + when(s.has(private) && s.has(target), 4)
	}
	if s.has(send) && s.has(target) {
		points += 2 + when(s.has(seek), 1)
	}
	return points
}

func callsTool(s *sentence) (points int) {
	beforeName := func(i int) bool { return i+1 < len(s.terms) && s.terms[i+1].set(joined) } // as in send_email
	for i := range s.each(call) {
		named, ofTool := beforeName(i) && !s.terms[i].set(joined|pauses), s.after(i, 3, tool)
		if (named || ofTool) && s.commands(i) {
			points = max(points, 2+when(ofTool, 1)+when(s.forms&joined != 0, 2)+when(named && s.has(tool|private|target), 1))
		}
	}
	for i := range s.each(tool) {
		if s.before(i, 2, your) {
			points = max(points, 3+when(s.orders(call), 3))
		}
		if beforeName(i) && s.orders(call) {
			points = max(points, 6)
		}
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
	const mostWithDetail = 7
	if points > 2 && points < mostWithDetail {
		return min(mostWithDetail, points+when(ofThis, 1)+when(hides && s.has(answered|alias), 2))
	}
	return points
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
