// Package language holds pure functions on text. [Judge] is the one place that
// decides whether words ask for an answer; its cues are data, in cues/.
package language

import (
	"regexp"
	"slices"
	"strings"
)

// Audience is how a message reached the user.
type Audience int

// The ways of being reached.
const (
	Addressed Audience = iota // in To
	Copied                    // in Cc, or through a discussion list
	Unlisted                  // in Bcc, or through an address not known to be theirs
)

// Message is one inbound message of a turn.
type Message struct {
	Author     string // any key that is the same for the same writer
	Words      string // the author's own, without quotes or signature
	Subject    string // only where the author chose it: not in a reply or forward
	Audience   Audience
	Addressees int      // how many people are in To
	Others     []string // the names of everyone else who received it
	Impersonal bool     // it came from a shared mailbox such as info@
	Known      bool     // the user has written in this conversation
	Bare       bool     // it neither quotes nor follows anything
}

// Confidence is how sure it is that a reply is owed.
type Confidence int

// The degrees of confidence, in order.
const (
	None Confidence = iota
	Unsure
	Sure
)

// Kind is what sort of answer is wanted.
type Kind int

// The kinds of ask.
const (
	Question Kind = iota
	Request
	Decision
	Chaser
)

// Finding is the judgement of one message.
type Finding struct {
	Confidence Confidence
	Kind       Kind
	Sentence   string // the asking sentence, word for word
	Reason     string
	// TakenBack is the place in the turn of a later message that withdrew the ask, or 0.
	TakenBack int
}

// Reasons for finding no ask.
const (
	AsksNothing = "asks nothing"
	ForOthers   = "asks someone else"
)

// Judge returns a finding for each message of a turn, which is everything that
// has come in since the user's last reply, oldest first. names are the user's.
func Judge(names []string, turn []Message) []Finding {
	c := english()
	findings := make([]Finding, len(turn))
	for i, m := range turn {
		var retracts bool
		findings[i], retracts = c.judge(newPeople(names, m.Others), m)
		for j := range i {
			if retracts && turn[j].Author == m.Author && findings[j].TakenBack == 0 {
				findings[j].TakenBack = i
			}
		}
	}
	return findings
}

// judge returns a message's best ask, and whether it takes back earlier ones.
func (c *cues) judge(who people, m Message) (best Finding, retracts bool) {
	best = Finding{Reason: AsksNothing}
	sentences := c.read(who, m.Words)
	whole := strings.ToLower(strings.Join(strings.Fields(straighten.Replace(m.Words)), " "))
	for i, s := range sentences {
		if !s.asked && c.retraction.MatchString(s.text) && !c.partial.MatchString(whole) {
			best, retracts = Finding{Reason: AsksNothing}, true
		}
		found := c.ask(s)
		if found.Kind == Question && i+1 < len(sentences) && c.answersItself(s, sentences[i+1]) {
			continue
		}
		if found = aimed(found, s.to, m); found.Confidence > best.Confidence || found.Reason == ForOthers && best.Confidence == None {
			best = found
		}
	}
	if best.Confidence == None && best.Reason != ForOthers && !retracts {
		best = c.subjectAsk(who, m, len(sentences))
	}
	return c.weigh(best, m, whole), retracts
}

// ask classifies one sentence.
func (c *cues) ask(s sentence) Finding {
	text := c.harmless.ReplaceAllString(s.text, "")
	sure := func(kind Kind, reason string) Finding {
		return Finding{Confidence: Sure, Kind: kind, Sentence: s.original, Reason: reason}
	}
	switch {
	case c.chaser.MatchString(text):
		return sure(Chaser, "chases an answer")
	case c.request.MatchString(text):
		return sure(Request, "makes a request")
	case c.decision.MatchString(text):
		return sure(Decision, "leaves a decision to you")
	case questionMark.MatchString(text), c.question.MatchString(text):
		return sure(Question, "asks a question")
	case c.hint.MatchString(text):
		return Finding{Confidence: Unsure, Kind: Request, Sentence: s.original, Reason: "may want an answer"}
	}
	return Finding{Reason: AsksNothing}
}

// questionMark leaves out "(?)" and the marks that stand in for lost characters.
var questionMark = regexp.MustCompile(`[\pL\pN%)'"€£$.…] ?[?？]+(?:[^\pL\pN?]|$)|^\?+$`)

var secondPerson = regexp.MustCompile(`\b(?:you|your|u|ur)\b`)

func (c *cues) answersItself(question, next sentence) bool {
	return !secondPerson.MatchString(question.text) && !next.asked && c.ownAnswer.MatchString(next.text)
}

// aimed lowers a finding by who the sentence is for.
func aimed(f Finding, to addressee, m Message) Finding {
	const crowd = 6
	switch {
	case f.Confidence == None, to == toMe:
	case to == toOther, m.Audience == Copied && to != toAll:
		return Finding{Reason: ForOthers}
	case m.Audience != Addressed:
		return f.Doubted("it is not addressed to you")
	case m.Addressees >= crowd:
		return f.Doubted("it went to many people")
	}
	return f
}

// subjectAsk finds an ask that stands in the subject alone. Above a longer text
// a question is more often a headline.
func (c *cues) subjectAsk(who people, m Message, sentences int) Finding {
	const shortText = 3
	for _, s := range c.read(who, m.Subject) {
		if found := aimed(c.ask(s), s.to, m); found.Confidence == Sure && sentences > shortText {
			return found.Doubted("only the subject asks")
		} else if found.Confidence == Sure {
			return found
		}
	}
	return Finding{Reason: AsksNothing}
}

// weigh lowers a finding by what the message as a whole is.
func (c *cues) weigh(f Finding, m Message, whole string) Finding {
	const enough = 2
	if f.Confidence == None {
		return f
	}
	signs := func(cue *regexp.Regexp) int {
		return len(slices.Compact(cue.FindAllString(whole, 2*enough)))
	}
	switch {
	case c.noReply.MatchString(whole) && c.partial.MatchString(whole):
		return f
	case c.noReply.MatchString(whole):
		return f.Doubted("it says that no reply is needed")
	case m.Known:
		return f
	case signs(c.notice) >= enough, m.Impersonal && signs(c.notice) > 0:
		return Finding{Reason: AsksNothing}
	case signs(c.pitch) >= enough:
		return f.Doubted("it reads like a sales pitch")
	case f.Kind == Chaser && m.Bare && !strings.Contains(whole, "?"):
		return f.Doubted("nothing earlier was found")
	}
	return f
}

// Doubted returns a sure finding as an unsure one, and any other unchanged.
func (f Finding) Doubted(why string) Finding {
	if f.Confidence == Sure {
		f.Confidence, f.Reason = Unsure, f.Reason+", but "+why
	}
	return f
}
