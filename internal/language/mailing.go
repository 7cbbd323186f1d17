package language

// What makes a message, taken as a whole, a pitch or a mailing.
const (
	strangersPitch = 0.4 // odds
	anyonesPitch   = 0.6
	article        = 300 // words, from a stranger
	manyLinks      = 10
)

const readsLikePitch = "it reads like a sales pitch"

// selling is how much of a message reads as a pitch or a notice, leaving out a sentence if one is given.
func (p *passage) selling(without *sentence) float32 {
	const full = 8 // words
	var sum, weight float32
	for i := range p.sentences {
		s := &p.sentences[i]
		if s == without {
			continue
		}
		n := float32(min(s.words(), full))
		sum, weight = sum+n*s.odds[sells], weight+n
	}
	return sum / max(weight, 1)
}

// weighed lowers a message's finding by what it is as a whole. best is its sentence, unless that is the subject.
func (j *judged) weighed(best *sentence) Finding {
	const blurb, essay = 60, 800 // bytes
	selling, around := j.selling(nil), j.selling(best)
	// Writing to a shop once does not vouch for its mailings.
	stranger := !j.Known && (!j.Trusted || j.Impersonal)
	// Prices make a plumber's quote look like an offer, and any "Are you available?" could end one, so it takes two signs.
	touts := j.cues.has(sales|notice) || j.Impersonal || around >= strangersPitch && (selling >= anyonesPitch || best != nil && best.odds[sells] >= possibleAsk)
	j.pitch = stranger && selling >= strangersPitch && touts || selling >= anyonesPitch && (j.Impersonal || j.Chat && len(j.Words) > blurb || j.cues.has(notice))
	switch f := j.Finding; {
	case j.pitch && !j.Known && (j.Impersonal || j.cues.has(notice)):
		return Finding{Reason: FormLetter}
	case stranger && (j.links >= manyLinks || best != nil && best.pointsAway()):
		return Finding{Reason: FormLetter}
	case j.pitch && j.Known:
		return f.unclear("it may be a form letter")
	case j.pitch:
		return f.unclear(readsLikePitch)
	case j.excusedAfter(best):
		return f.unclear("it says that no reply is needed")
	case !stranger || best == nil:
	case f.Want == Question && !f.ByName && len(j.Words) > essay && !best.cues.has(you):
		return f.unclear("it may be rhetorical")
	case !f.ByName && (j.words > article || j.Impersonal && !best.asked && !best.cues.has(canYou|tell|wait|wonder|send)):
		return f.unclear("it may be a mailing")
	case f.Want == Chaser && j.Bare && !hasQuestionMark(j.Words):
		return f.unclear("nothing earlier was found")
	}
	return j.Finding
}

func (j *judged) excusedAfter(ask *sentence) bool {
	for i := len(j.sentences) - 1; i >= 0 && &j.sentences[i] != ask; i-- {
		if s := &j.sentences[i]; s.to != toOther && s.excuses() {
			return true
		}
	}
	return false
}
