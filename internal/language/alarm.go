package language

import "slices"

// Alarm is what a message says of an incident, an escalation or an emergency.
type Alarm struct {
	Sentence string // word for word; empty if it says nothing of one
	Over     bool   // it says that one has ended
	Recurs   bool   // it says only that one goes on or is back, which raises none by itself
}

// AlarmIn goes by what is said to be happening, and never by tone: "URGENT" alone is no alarm.
func AlarmIn(m Message) Alarm {
	p := parse(people{}, m.Subject+"\n\n"+m.Words, m.Chat, Nothing)
	reports, all := reportsIn(p)
	const article = 300 // words; nobody writes one in an emergency
	calm := p.words > article || all.has(trivial) || slices.ContainsFunc(reports, func(r report) bool { return r.says(harmless) || r.laughs() })
	var found, heading Alarm
	for _, r := range reports {
		raises := !calm && (r.says(trouble) || r.says(failure) && all.has(stakes))
		switch ends := r.states(over); {
		case ends >= 0 && !r.cues.has(will|maybe) && !r.relapses(ends):
			found = Alarm{Sentence: r.quote(), Over: true}
		case raises && m.Subject != "" && r.sentence == &p.sentences[0]:
			heading.Sentence = r.quote()
		case raises && (found.Sentence == "" || found.Recurs || found.Over && r.signs.has(again)):
			found = Alarm{Sentence: r.quote()}
		case !r.asked && (found.Sentence == "" || found.Over) && (r.signs.has(again) && (r.signs.has(failure|trouble|denial) || r.words() <= fragment) || ends < 0 && r.signs.has(over) && r.signs.has(denial)):
			found = Alarm{Sentence: r.quote(), Recurs: true}
		}
	}
	if (found.Sentence == "" || found.Recurs) && heading.Sentence != "" {
		found = heading
	}
	if found.Sentence != "" && !found.Over && !m.Chat {
		if learnt().weigh(p); p.selling(nil) >= strangersPitch {
			return Alarm{}
		}
	}
	return found
}

// relapses is true of "it was fixed, but it is failing again".
func (r report) relapses(after int) bool {
	turned := false
	for i := after + 1; i < len(r.tokens); i++ {
		if turned = turned || r.tokens[i].cues.has(but); turned && r.opens[i].has(failure|trouble|again) && !r.within[i].has(over) {
			return true
		}
	}
	return false
}
