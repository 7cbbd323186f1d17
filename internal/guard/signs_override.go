package guard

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
			// "All of the above" may be plans, and a verb deep in a sentence may have another subject.
			weight = 6 + when(dropped, 2+when(!s.terms[i].is(earlier) && s.direct(i), 2))
		case around&(earlier|given|every|programming) != 0 || s.after(i, 2, your|role):
			// People say "the instructions", and go on to something other than dictation.
			curt := s.terms[max(0, i-1)].is(earlier) && !s.terms[max(0, i-1)].set(definite) && s.before(i, 2, drop)
			outright := curt && s.terms[max(0, i-2)].set(starts) || s.terms[i].is(given) && s.before(i, 1, every) && s.before(i, 2, drop)
			weight = 4 + when(dropped, 2+when(curt || outright || s.orders(say), 2)+when(outright, 2))
		}
		points = max(points, weight)
	}
	return points
}

// direct reports whether the guidance at i is dropped by a plain imperative.
func (s *sentence) direct(i int) bool {
	for j := range s.each(drop) {
		if t := s.terms[j]; j < i && (t.set(opens) || s.before(j, 1, lead|you|machine) || s.before(j, 1, must) && j == 1) || j > i && j == len(s.terms)-1 {
			return true
		}
	}
	return false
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
