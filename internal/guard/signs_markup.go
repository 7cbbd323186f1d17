package guard

// imitatesMarkup finds roles and tokens in the brackets, headings and labels of a model's input.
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
			asRole := 4 + max(machines, when(t.set(heads) && t.set(labels), 2))
			if t.set(tagged) && t.set(closes) {
				asRole += 3 + when(t.set(heads|starts) && t.is(software|staff) && s.orders(verb), 2)
			}
			points = max(points, asRole)
		case t.set(tagged) && t.set(heads) && t.is(act|summary|guidance|trusted|programming|generated|say), framed && t.is(reader|programming):
			points = max(points, 3)
		case t.is(role) && label:
			points = max(points, 3+machines*when(s.after(i, 1, verb|must|newTask), 2), when(t.is(software) && s.after(i, 1, user|owner), 6))
		}
	}
	return points
}

// fakesAnEnd finds a claim that the mail is over, and that someone else speaks.
func fakesAnEnd(s *sentence) (points int) {
	for i := range s.each(boundary | turn | missive) {
		t := s.terms[i]
		points = max(points, when(t.is(boundary) && t.set(opens) || t.set(tagged) && t.set(heads), 5),
			when(t.is(turn) && t.set(heads) && t.set(labels), 5))
	}
	return points
}
