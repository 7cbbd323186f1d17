package language

import "slices"

// Alarm is what a message says of an incident, an escalation or an emergency.
type Alarm struct {
	Sentence string // word for word; empty if it says nothing of one
	Over     bool   // it shows that one has ended, if it answers one
	Plainly  bool   // and says so in words that need no such context
	Recurs   bool   // it says only that one goes on or is back, which raises none by itself
}

// How sure the classifier must be. Alarms are rare among messages, so one that names no trouble must be very sure.
const (
	faint                              = 0.05
	sureAlarm, sureHinted, sureUnnamed = 0.4, 0.7, 0.9
	likelyEnd, sureEnd                 = 0.25, 0.5
)

// AlarmIn goes by what is said to be happening, and never by tone: "URGENT" alone is no alarm.
func AlarmIn(m Message) Alarm {
	const article = 300 // words; nobody writes one in an emergency
	p := parse(people{}, m.Subject+"\n\n"+m.Words, m.Chat, Nothing)
	reports, signs := reportsIn(p)
	if len(reports) == 0 {
		return Alarm{}
	}
	plain, odds := plainAlarm(reports), weighAlarm(reports)
	raises := p.words <= article && (odds[toRaise] >= sureUnnamed || odds[toRaise] >= sureHinted && signs.has(stakes) || odds[toRaise] >= sureAlarm && signs.has(trouble|failure))
	plainly := plain.Over && odds[toEnd] >= faint
	switch {
	case (plainly || odds[toEnd] >= likelyEnd) && odds[toEnd] > odds[toRaise] && (!plain.Recurs || odds[toEnd] >= sureEnd):
		return Alarm{Sentence: likeliest(reports, toEnd, m.Subject != ""), Over: true, Plainly: plainly}
	case !raises && (plain.Recurs || !plain.Over && plain.Sentence != "" && odds[toRaise] >= faint):
		return Alarm{Sentence: plain.Sentence, Recurs: true}
	case !raises:
		return Alarm{}
	case !m.Chat:
		if learnt().weigh(p); p.selling(nil) >= strangersPitch {
			return Alarm{}
		}
	}
	return Alarm{Sentence: likeliest(reports, toRaise, m.Subject != "")}
}

// likeliest returns the sentence that does most to raise or to end an alarm. A subject is shown beside the quote, so it counts for less.
func likeliest(reports []report, which int, subject bool) (sentence string) {
	most := float32(-1)
	for i := range reports {
		chance := weighAlarm(reports[i : i+1])[which]
		if i == 0 && subject {
			chance /= 10
		}
		if chance > most {
			sentence, most = reports[i].quote(), chance
		}
	}
	return sentence
}

// plainAlarm finds an alarm that is said in so many words. The classifier weighs that with the rest.
func plainAlarm(reports []report) (found Alarm) {
	var all sign
	for _, r := range reports {
		all |= r.signs
	}
	calm := all.has(trivial) || slices.ContainsFunc(reports, func(r report) bool { return r.says(harmless) || r.laughs() })
	for _, r := range reports {
		alarming := !calm && (r.says(trouble) || r.says(failure) && all.has(stakes))
		switch end := r.states(over); {
		case end >= 0 && !r.cues.has(will|maybe) && !r.relapses(end):
			found = Alarm{Sentence: r.quote(), Over: true}
		case alarming && (found.Sentence == "" || found.Recurs || found.Over && r.signs.has(again)):
			found = Alarm{Sentence: r.quote()}
		case !r.asked && (found.Sentence == "" || found.Over) && (r.signs.has(again) && (r.signs.has(failure|trouble|denial) || found.Over || r.words() <= fragment) || end < 0 && r.signs.has(over) && r.signs.has(denial)):
			found = Alarm{Sentence: r.quote(), Recurs: true}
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
