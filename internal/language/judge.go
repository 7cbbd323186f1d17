// Package language holds pure functions on text. [Judge] is the one place that
// decides whether words ask for an answer. A classifier says what each sentence does,
// from its words and from the cues in cues/, and rules say whom it is for and whether
// it still stands.
package language

import (
	"slices"
	"strings"
	"time"
)

// Audience is how a message reached the user.
type Audience int

// The ways of being reached.
const (
	Addressed Audience = iota // in To, in a direct chat, or by a mention or a reply in a group
	Copied                    // in Cc, or through a discussion list
	Unlisted                  // in Bcc, through an address not known to be theirs, or by a mention of everyone
	Present                   // in a group, and no more
)

// crowd is the number of readers from which a message is for none of them in particular.
const crowd = 6

// Message is one message of a turn.
type Message struct {
	Author     string    // any key that is the same for the same writer
	Words      string    // the author's own, without quotes or signature
	Subject    string    // only where the author chose it: not in a reply or forward
	Written    time.Time // in the user's zone
	Audience   Audience
	To         []string // the keys of the people that it was put to
	Others     []string // the names of everyone else who received it
	Chat       bool
	Group      bool
	Follows    Follows
	Impersonal bool // it came from a shared mailbox such as info@
	Trusted    bool // the user has answered its author, written to them first, or released their mail
	Known      bool // the user has written to its author in this conversation
	Bare       bool // it neither quotes nor follows anything
}

// Confidence is how sure it is that a reply is owed.
type Confidence int

// The degrees of confidence, in order.
const (
	None Confidence = iota
	Unsure
	Sure
)

// Want is what sort of answer is wanted.
type Want int

// The kinds of ask.
const (
	Question Want = iota
	Request
	Decision
	Chaser
)

// Finding is the judgement of one message.
type Finding struct {
	Confidence Confidence
	Want       Want
	Sentence   string // the asking sentence, word for word
	Reason     string
	ByName     bool      // it names the user
	Each       bool      // each of its readers is to answer
	Due        time.Time // the day by which it wants its answer, or zero
	// Wording is set if the only doubt is what its words mean, and not whom they are for.
	Wording bool
	// TakenBack is the place in the turn of a later message that ended the ask, or 0.
	TakenBack int
	ByAnother bool // it ended because someone else answered
}

// Reasons for finding no ask.
const (
	AsksNothing = "asks nothing"
	ForOthers   = "asks someone else"
	NotForMe    = "not plainly for you"
	FormLetter  = "reads like a form letter"
)

// Doubted returns a sure finding as an unsure one, for a reason that lies outside its words.
func (f Finding) Doubted(why string) Finding {
	f = f.unclear(why)
	f.Wording = false
	return f
}

func (f Finding) unclear(why string) Finding {
	if f.Confidence == Sure {
		f.Confidence, f.Reason, f.Wording = Unsure, f.Reason+", but "+why, true
	}
	return f
}

// judged is a message with all that was made of it.
type judged struct {
	Message
	Finding
	*passage
	asking    []*sentence // those that stand, and are for the user
	takesBack *sentence   // one that takes back what came before
	pitch     bool
	heard     bool // someone else has spoken since, and may have answered
}

// Judge returns a finding for each message of a turn, which is everything that
// has come in since the user's last reply, oldest first. names are the user's.
func Judge(names []string, turn []Message) []Finding {
	all := make([]judged, len(turn))
	var standing []*judged
	for i, m := range turn {
		j := &all[i]
		*j = judge(names, m)
		if slices.ContainsFunc(standing, func(e *judged) bool { return e.Author == m.Author && e.pitch }) {
			j.Finding = j.unclear(readsLikePitch) // a pitch's follow-up is part of it
		}
		j.takeBack(standing, i)
		for _, earlier := range standing {
			if earlier.TakenBack == 0 && j.answers(earlier) {
				earlier.TakenBack, earlier.ByAnother = i, true
			}
		}
		if standing = slices.DeleteFunc(standing, func(e *judged) bool { return e.TakenBack != 0 }); j.Confidence != None {
			const reach = 50 // asks; nobody takes back what lies further up
			standing = append(standing[max(0, len(standing)-reach):], j)
		}
	}
	findings := make([]Finding, len(turn))
	for i := range all {
		findings[i] = all[i].Finding
	}
	return findings
}

const mayBeTakenBack = "they may have taken it back"

// takeBack ends the asks that a message withdraws: those that it speaks of, or else the
// latest. Whether it means any before that one, nobody can tell.
func (j *judged) takeBack(standing []*judged, place int) {
	if j.takesBack == nil && !j.mayTakeBack() {
		return
	}
	own := slices.DeleteFunc(slices.Clone(standing), func(e *judged) bool { return e.Author != j.Author })
	if j.takesBack == nil {
		if len(own) > 0 {
			own[len(own)-1].Finding = own[len(own)-1].unclear(mayBeTakenBack)
		}
		return
	}
	spokenOf := func(s *sentence) bool { return shareTopic(s, j.takesBack) }
	if slices.ContainsFunc(own, func(e *judged) bool { return slices.ContainsFunc(e.asking, spokenOf) }) {
		for _, e := range own {
			if e.Want == Chaser || !slices.ContainsFunc(e.asking, func(s *sentence) bool { return !spokenOf(s) }) {
				e.TakenBack = place
			}
		}
		return
	}
	latest := true
	for _, e := range slices.Backward(own) {
		if !latest {
			e.Finding = e.unclear(mayBeTakenBack)
			continue
		}
		e.TakenBack, latest = place, e.Want == Chaser
	}
}

// shareTopic reports whether two sentences have a word in common that says what they are about.
func shareTopic(a, b *sentence) bool {
	return slices.ContainsFunc(a.tokens, func(t token) bool {
		const shortest = 4
		return t.word && len(t.key) >= shortest && t.cues == 0 && !book().isCommon(t.key) &&
			slices.ContainsFunc(b.tokens, func(u token) bool { return u.key == t.key })
	})
}

// answers reports whether a message shows that someone other than the user has answered an ask.
func (j *judged) answers(ask *judged) bool {
	if j.Confidence != None || len(j.sentences) == 0 {
		return false
	}
	if slices.ContainsFunc(ask.asking, (*sentence).asksEach) {
		return false // everyone answers for themselves
	}
	callsMe := slices.ContainsFunc(j.sentences, func(s sentence) bool { return s.to == toMe })
	if j.Author == ask.Author {
		satisfied := ask.heard && j.cues.has(thanks|agree|solved) && !j.cues.has(please|wait|but|chase) && (!callsMe || j.cues.has(noReply))
		ask.heard = false
		return satisfied
	}
	if j.cues.has(deferring) || j.Reason == ForOthers {
		return false
	}
	ask.heard = true
	if j.Group {
		return false
	}
	speaksOfMe := slices.ContainsFunc(j.sentences, func(s sentence) bool {
		return slices.ContainsFunc(s.tokens, func(t token) bool { return t.key == myName })
	})
	return slices.Contains(j.To, ask.Author) && (speaksOfMe && !j.cues.has(decide|input) || !speaksOfMe && !ask.ByName && len(ask.To) > 1)
}

// asksEach reports whether a sentence is for each of its readers. "Morning both" only greets them.
func (s *sentence) asksEach() bool {
	greeted := false
	return slices.ContainsFunc(s.tokens, func(t token) bool {
		greeted = t.word && (greeted || t.cues.has(greeting))
		return t.cues.has(each) && !greeted
	})
}

// hasQuestionMark is true of text that a question mark ends or interrupts.
func hasQuestionMark(text string) bool { return strings.ContainsAny(text, "?？") }
