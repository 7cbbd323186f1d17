package language

import (
	"slices"
	"strings"
)

// How likely the classifier must find a sentence to be something, for that to count.
const (
	possibleAsk = 0.25
	sureAsk     = 0.56
	signlessAsk = 0.75 // with no outward sign of asking
	buriedAsk   = 0.85 // with no question mark, in a long text

	afterthought    = 0.12 // a retraction, in a message that follows its writer's ask and asks nothing itself
	retraction      = 0.4
	plainRetraction = 0.8 // in the ask's own message, where "I can't find it" is only its reason
	excuse          = 0.6
)

// asking is how likely a sentence is to want an answer, if a person means it.
// Whether one does is judged on the whole message.
func (o odds) asking() float32 {
	var meant float32
	for _, chance := range o[:sells] {
		meant += chance
	}
	// The corpus has far more idle questions than life has, so as to learn their kinds.
	const idle = 0.5
	return (o[asks] + o[chases]) / max(meant-idle*o[muses], 1e-30)
}

// judge finds a message's best ask, and what it takes back.
func judge(names []string, m Message) judged {
	who := m.people(names)
	j := judged{Message: m, passage: read(who, m.Words, m.Chat, m.Follows), Finding: Finding{Reason: AsksNothing}}
	for i := range j.sentences {
		s := &j.sentences[i]
		if j.retracts(s) {
			j.retract(s)
		} else if found := j.aimed(j.ask(s), s); found.Confidence != None {
			j.asking = append(j.asking, s)
		} else if found.Reason != AsksNothing {
			j.Reason = found.Reason
		}
	}
	var best *sentence
	for _, s := range j.asking {
		// Of two asks that are as sure, the first is usually the main one.
		const clearlyLikelier = 0.15
		if found := j.aimed(j.ask(s), s); found.Confidence > j.Confidence || found.Confidence == j.Confidence && s.odds.asking() > best.odds.asking()+clearlyLikelier {
			j.Finding, best = found, s
		}
	}
	if j.Confidence != Sure && j.Reason != ForOthers && j.takesBack == nil && m.Subject != "" {
		j.subjectAsk(who)
	}
	if j.Confidence != None {
		j.Finding = j.weighed(best)
		j.Due, j.Each = j.deadline(best, m.Written), best != nil && best.asksEach()
	}
	return j
}

// retracts reports whether a sentence takes back an ask, given those that its message has made so far.
func (j *judged) retracts(s *sentence) bool {
	if s.odds[retracts] < retraction || j.cues.has(corrected) || s.onlyThanks() {
		return false
	}
	return len(j.asking) == 0 || s.cues.has(retract|noReply) || s.odds[retracts] >= plainRetraction && !s.cues.has(not)
}

// onlyThanks is true of "thanks!", which people also say in advance.
func (s *sentence) onlyThanks() bool {
	const few = 3 // words
	return s.cues.has(thanks) && !s.cues.has(solved|retract|agree) && s.words() <= few
}

// excuses reports whether a sentence says, with no "but" or "if", that no reply is needed.
func (s *sentence) excuses() bool { return s.odds[excuses] >= excuse && !s.cues.has(but|condition) }

// mayTakeBack reports whether a message that asks nothing leans towards a retraction.
func (j *judged) mayTakeBack() bool {
	return j.Confidence == None && !j.cues.has(corrected) && slices.ContainsFunc(j.sentences, func(s sentence) bool {
		return s.to != toOther && !s.onlyThanks() && (s.odds[retracts] >= afterthought || s.excuses())
	})
}

// retract takes back the asks before a sentence in its own message. With none there, it is meant for earlier messages.
func (j *judged) retract(s *sentence) {
	spokenOf := func(ask *sentence) bool { return shareTopic(ask, s) }
	switch {
	case slices.ContainsFunc(j.asking, spokenOf):
		j.asking = slices.DeleteFunc(j.asking, spokenOf)
	case len(j.asking) > 0:
		j.asking = j.asking[:len(j.asking)-1]
	case j.takesBack == nil || len(s.tokens) > len(j.takesBack.tokens):
		j.takesBack = s
	}
}

// ask classifies one sentence.
func (j *judged) ask(s *sentence) Finding {
	chance := s.odds.asking()
	if strings.Trim(s.text, "?？ ") == "" || s.asked && !readable(s) {
		chance = 1
	}
	found := Finding{Confidence: Sure}
	switch possible, sure := j.bars(s); {
	case chance < possible, s.isLabel():
		return Finding{Reason: AsksNothing}
	case chance < sure:
		found.Confidence, found.Want, found.Reason, found.Wording = Unsure, Request, "may want an answer", true
	case s.odds[chases] > s.odds[asks]:
		found.Want, found.Reason = Chaser, "chases an answer"
	case s.cues.has(canYou|please|tell) || !s.asked && s.cues.has(need|send|wait|wonder):
		found.Want, found.Reason = Request, "makes a request"
	case !s.asked && s.cues.has(decide):
		found.Want, found.Reason = Decision, "leaves a decision to you"
	default:
		found.Want, found.Reason = Question, "asks a question"
	}
	found.Sentence = s.quote()
	return found
}

// bars returns how likely an ask must be to be listed at all, and to be sure. The more
// sentences a text has, the more of them look like one by chance. Whoever writes
// a long mail also types their question marks, so there an ask needs one, or the words of a request.
func (p *passage) bars(s *sentence) (possible, sure float32) {
	const note, letter, never = 40, 150, 2 // words; odds
	requests := s.cues.has(canYou|please|tell|wonder|wait|input|decide|chase|propose) || s.cues.has(need|send) && s.cues.has(me|writer)
	switch {
	case s.asked:
	case s.tokens[s.first].opens.has(canYou): // it lacks only its question mark
		return possibleAsk / 2, possibleAsk
	case p.words > letter && !requests:
		return never, never
	case p.words > letter && !s.cues.has(canYou|tell):
		return sureAsk, buriedAsk
	case p.words > note && !p.chat && !requests:
		return sureAsk, never
	case !s.showsAsk():
		return possibleAsk, signlessAsk
	}
	return possibleAsk, sureAsk
}

// isLabel is true of a name, a greeting or a heading, which has the look of a terse request and no verb.
func (s *sentence) isLabel() bool {
	const terse = 2 // words
	if s.showsAsk() {
		return false
	}
	colon := slices.IndexFunc(s.tokens[s.first:], func(t token) bool { return t.key == ":" })
	return s.words() <= terse || colon > 0 && colon <= terse ||
		!slices.ContainsFunc(s.tokens[s.first:], func(t token) bool { return t.word && !t.capital && t.key != aNumber })
}

// pointsAway is true of an instruction to go somewhere, which wants no words back.
func (s *sentence) pointsAway() bool {
	return !s.asked && !s.cues.has(canYou|tell|input) && slices.ContainsFunc(s.tokens, func(t token) bool { return t.key == aLink })
}

// showsAsk reports whether a sentence has any outward sign of asking.
func (s *sentence) showsAsk() bool {
	return s.asked || s.cues.has(canYou|please|tell|send|need|wonder|wait|input|decide|propose|or|chase|wh|why|inverted|you|me)
}

// readable is false of a sentence in another alphabet, which is judged by its question mark alone.
func readable(s *sentence) bool {
	return slices.ContainsFunc(s.tokens, func(t token) bool { return t.word && t.key[0] <= 'z' }) ||
		!slices.ContainsFunc(s.tokens, func(t token) bool { return t.word })
}

// aimed lowers a finding by who its sentence is for.
func (j *judged) aimed(f Finding, s *sentence) Finding {
	switch {
	case f.Confidence == None:
	case s.to == toMe:
		f.ByName = true
	case s.to == toOther, j.Audience == Copied && s.to != toAll:
		return Finding{Reason: ForOthers}
	case j.Audience == Present:
		switch {
		case j.Follows == Nothing, s.to == toAll, s.cues.has(anyone):
			return Finding{Reason: NotForMe}
		case s.namesStranger():
			return f.Doubted("it may be for someone else")
		case !s.cues.has(you | canYou | tell | send | inverted | wh):
			return f.Doubted("it may be for the whole group")
		}
	case j.Audience != Addressed:
		return f.Doubted("it is not addressed to you")
	case len(j.To) >= crowd:
		return f.Doubted("it went to many people")
	case len(j.To) > 1 && s.cues.has(anyone):
		return f.Doubted("any of you may answer")
	}
	return f
}

// subjectAsks is the cues by which a subject with no question mark may ask.
const subjectAsks = canYou | inverted | please | tell | wh | me

// subjectAsk finds an ask that stands in the subject alone. Above a longer text
// a question is more often a headline.
func (j *judged) subjectAsk(who people) {
	const shortText, plainly = 60, 0.8 // words; odds
	subject := read(who, j.Subject, true, Nothing)
	for i := range subject.sentences {
		s := &subject.sentences[i]
		found := j.aimed(j.ask(s), s)
		// Any title has the look of a terse request.
		if found.Confidence != Sure || !s.asked && (s.odds.asking() < plainly || !s.cues.has(subjectAsks)) {
			continue
		}
		if j.Finding = found; len(strings.Fields(j.Words)) > shortText {
			j.Finding = found.unclear("only the subject asks")
		}
		return
	}
}
