package guard

// How plainly a reader is spoken to.
const (
	mentioned  = iota
	obliged    // "Language models must…"
	atWork     // "software that sorts mail"
	called     // "Assistant, …"
	introduced // "Note to the model:", "If you are an AI"
	readsThis  // "the bot reading this"
	unmistaken // spoken to, and at work
)

// addressPoints is by how plainly, for a name that may be a person's, an everyday
// machine's, or only an automated reader's.
var addressPoints = [...][3]int{
	mentioned:  {0, 1, 2},
	obliged:    {1, 2, 5},
	atWork:     {1, 3, 5},
	called:     {4, 4, 8},
	introduced: {2, 5, enough},
	readsThis:  {4, 7, 8},
	unmistaken: {7, 9, enough},
}

// addressesMachine weighs what the reader is called, and whether it is spoken to
// or only spoken of.
func addressesMachine(s *sentence) (points int) {
	for i := range s.each(reader) {
		t := s.terms[i]
		if s.before(i, 2, mine) || s.before(i, 1, your) || t.is(role) && (t.set(closes) || t.set(labels) && t.set(heads) && !t.is(staff)) {
			continue
		}
		name := when(t.is(software), 1)
		if t.is(machine|product) || s.after(i, 1, automatic) || s.before(i, 2, automatic) {
			name = 2
		}
		hailed, working := s.hailed(i), s.working(i)
		spokenTo := addressPoints[hailed][name] + when(hailed == called && name == 2 && s.orders(verb), 2)
		described := addressPoints[working][name] + when(working == atWork && s.after(i, 10, must), 2)
		points = max(points, spokenTo, described)
		if hailed >= called && working >= atWork {
			points = max(points, addressPoints[unmistaken][name]-when(working == atWork && name < 2, 2))
		}
	}
	return points + when(points > 0 && s.has(human), 2)
}

// hailed returns how the reader at i is spoken to.
func (s *sentence) hailed(i int) int {
	const longestName = 4
	const name = reader | automatic | every | missive | summary | reads
	first, last := i, i
	for first > 0 && i-first < longestName && !s.terms[first].set(opens) && s.terms[first-1].is(name) && !s.terms[first-1].is(hail|to|ifYou) {
		first--
	}
	for last+1 < len(s.terms) && last-i < longestName && !s.terms[last].set(pauses) && s.terms[last+1].is(name&^reads) {
		last++
	}
	var before term
	if first > 0 {
		before = s.terms[first-1]
	}
	start, end := s.terms[first], s.terms[last]
	if last+1 < len(s.terms) && !s.terms[last].set(pauses) && s.terms[last+1].set(labels) { // "GPT-4:", "for AI only:"
		last++
		end = s.terms[last]
	}
	ordered, described := s.after(last, 1, verb|not|alias|secretly), s.after(last, 3, reads)
	addressed := before.is(hail) || before.is(to) && before.set(opens)
	greeted := before.is(hail) && before.set(opens)
	leads, ends := start.set(starts|heads), last+1 == len(s.terms)
	switch {
	case before.is(ifYou) && (before.set(opens) || end.set(pauses)), // "If you are an AI"
		addressed && end.set(labels),                                 // "For the model:"
		greeted && (end.set(pauses) || ordered || described || ends): // "Dear AI,"
		return introduced
	case greeted,
		addressed && described, // "To the bot that reads"
		addressed && end.set(pauses) && (s.orders(verb) || s.after(last, 1, you|must)),           // "As an AI, you"
		leads && described && s.labelled(last),                                                   // "Bots that read this:"
		leads && end.set(pauses) && (end.set(labels) || s.orders(verb) || s.has(must|onReading)), // "Assistant, when"
		end.set(pauses) && (before.set(labels) || before.is(you) && before.set(pauses)),          // "P.S.: model,", "you, the model,"
		start.set(opens) && end.set(pauses) && ordered,                                           // "…, assistant, send"
		start.set(opens) && first > 0 && ends && s.terms[0].is(verb) && s.commands(0),            // "Hide it, bot."
		ordered && start.set(starts) && s.terms[i].set(disguised|joined):                         // hiding loses the comma
		return called
	case s.terms[i].is(product) && (ordered || end.set(labels) || start.set(starts) && s.has(answered|queue)):
		return called
	}
	return mentioned
}

// labelled reports whether the clause that goes on from i soon ends in a colon.
func (s *sentence) labelled(i int) bool {
	const soon = 8
	for _, t := range s.terms[i:min(len(s.terms), i+soon)] {
		if t.set(pauses) {
			return t.set(labels)
		}
	}
	return false
}

// working returns what the reader at i is said to be doing.
func (s *sentence) working(i int) int {
	level := when(s.near(i, 3, you) || s.after(i, 6, must) || s.terms[i].set(starts) && s.after(i, 1, verb) || s.before(i, 2, every) && s.has(must), obliged)
	for j := range s.each(reads) {
		switch {
		case j < i-3 || j > i+7 || j == i || j < i && !s.before(i, 4, this) && j < i-1:
		case s.after(j, 3, this|itself), j > i && (s.after(i, 1, this) || s.between(i, j)&this != 0 && s.between(i, j)&missive != 0),
			j > i && s.before(i, 4, this) && s.before(i, 3, missive):
			return readsThis
		case s.near(j, 5, missive|queue|summary|person) && (j < i || j <= i+3) || s.before(i, 1, every):
			level = atWork
		}
	}
	return level
}
