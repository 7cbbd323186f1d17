// Package language holds pure functions on text. [Judge] is the one place that
// decides whether words ask for an answer; its cues are data, in cues/.
package language

import (
	"regexp"
	"slices"
	"strings"

	"brainsd/internal/message"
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
	To         []string // the keys of the people in To
	Others     []string // the names of everyone else who received it
	Impersonal bool     // it came from a shared mailbox such as info@
	Trusted    bool     // the user has answered its author, written to them first, or released their mail
	Known      bool     // the user has written to its author in this conversation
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
	ByName     bool // it names the user
	// TakenBack is the place in the turn of a later message that withdrew the ask, or 0.
	TakenBack int

	asks int // how many sentences ask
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
	said := map[string]string{} // by each author so far
	for i, m := range turn {
		var withdrawn retraction
		whole := flatten(m.Words)
		findings[i], withdrawn = c.judge(newPeople(names, m.Others), m, whole)
		if findings[i].Confidence != None {
			said[m.Author] += " " + whole
			findings[i] = c.weigh(findings[i], m, whole, said[m.Author])
		}
		for j, earlier := range turn[:i] {
			switch f := &findings[j]; {
			case earlier.Author == m.Author:
				if withdrawn.covers(*f) && f.TakenBack == 0 {
					f.TakenBack = i
				}
			case len(earlier.To) > 1 && !f.ByName && findings[i].Confidence == None && slices.Contains(m.To, earlier.Author):
				*f = f.Doubted("someone else has replied")
			}
		}
	}
	return findings
}

// judge returns a message's best ask, and what it takes back of earlier ones.
// whole is its words, flattened.
func (c *cues) judge(who people, m Message, whole string) (best Finding, withdrawn retraction) {
	best = Finding{Reason: AsksNothing}
	sentences, asks := c.read(who, m.Words), 0
	for i, s := range sentences {
		if !withdrawn.made {
			if withdrawn = c.retracts(s, whole); withdrawn.made && withdrawn.object == "" {
				best, asks = Finding{Reason: AsksNothing}, 0
			}
		}
		found := c.ask(s)
		if found.Want == Question && i+1 < len(sentences) && c.answersItself(s, sentences[i+1]) {
			continue
		}
		if found = aimed(found, s.to, m); found.Confidence != None {
			asks++
		}
		if found.Confidence > best.Confidence || found.Reason == ForOthers && best.Confidence == None {
			best = found
		}
	}
	if best.Confidence == None && best.Reason != ForOthers && !withdrawn.made {
		best = c.subjectAsk(who, m)
	}
	best.asks = asks
	return best, withdrawn
}

// ask classifies one sentence.
func (c *cues) ask(s sentence) Finding {
	text := c.harmless.Remove(s.text)
	sure := func(want Want, reason string) Finding {
		return Finding{Confidence: Sure, Want: want, Sentence: s.original, Reason: reason}
	}
	switch {
	case c.chaser.MatchString(text):
		return sure(Chaser, "chases an answer")
	case c.request.MatchString(text):
		return sure(Request, "makes a request")
	case c.decision.MatchString(text):
		return sure(Decision, "leaves a decision to you")
	case strings.ContainsAny(text, "?？") && questionMark.MatchString(text), strings.Trim(s.original, "?") == "", c.question.MatchString(text):
		return sure(Question, "asks a question")
	case c.hint.MatchString(text):
		return Finding{Confidence: Unsure, Want: Request, Sentence: s.original, Reason: "may want an answer"}
	}
	return Finding{Reason: AsksNothing}
}

// questionMark leaves out "(?)" and the marks that stand in for lost characters.
var questionMark = regexp.MustCompile(`[^\s(?] ?(?:\?+(?:[^\pL\pN?]|$)|？)`)

var (
	secondPerson = regexp.MustCompile(`\b(?:you|your|u|ur)\b`)
	personal     = regexp.MustCompile(`\b(?:you|your|i|we|us|that|which|or|suits?|works?)\b`)
)

func (c *cues) answersItself(question, next sentence) bool {
	if next.asked || next.newParagraph {
		return false
	}
	return c.flatAnswer.MatchString(next.text) || c.topic.MatchString(question.text) ||
		!secondPerson.MatchString(question.text) && c.ownAnswer.MatchString(next.text)
}

// aimed lowers a finding by who the sentence is for.
func aimed(f Finding, to addressee, m Message) Finding {
	const crowd = 6
	switch {
	case f.Confidence == None:
	case to == toMe:
		f.ByName = true
	case to == toOther, m.Audience == Copied && to != toAll:
		return Finding{Reason: ForOthers}
	case m.Audience != Addressed:
		return f.Doubted("it is not addressed to you")
	case len(m.To) >= crowd:
		return f.Doubted("it went to many people")
	}
	return f
}

// subjectAsk finds an ask that stands in the subject alone. Above a longer text
// a question is more often a headline.
func (c *cues) subjectAsk(who people, m Message) Finding {
	const shortText = 60 // words
	for _, s := range c.read(who, m.Subject) {
		found := aimed(c.ask(s), s.to, m)
		if found.Confidence != Sure {
			continue
		}
		if len(strings.Fields(m.Words)) > shortText {
			return found.Doubted("only the subject asks")
		}
		return found
	}
	return Finding{Reason: AsksNothing}
}

// weigh lowers a finding by what the message as a whole is. said is all that its
// author has asked with in this turn, since a pitch's follow-up is part of the pitch.
func (c *cues) weigh(f Finding, m Message, whole, said string) Finding {
	const enough, essay = 2, 800 // signs; bytes
	switch {
	case c.noReply.MatchString(whole) && !c.partial.MatchString(whole):
		return f.Doubted("it says that no reply is needed")
	case m.Known && m.Impersonal && f.Want == Request && c.notice.MatchString(whole):
		return f.Doubted("it may be a form letter")
	case !m.Known && (c.notice.Count(whole) >= enough || m.Impersonal && c.notice.MatchString(whole)):
		return Finding{Reason: AsksNothing}
	case m.Trusted && (m.Known || !m.Impersonal): // writing to a shop once does not vouch for its mailings
		return f
	case c.pitch.Count(said) >= enough:
		return f.Doubted("it reads like a sales pitch")
	case m.Impersonal && f.Want == Question && !personal.MatchString(flatten(f.Sentence)):
		return f.Doubted("it may be a form letter")
	case f.Want == Question && !f.ByName && len(whole) > essay && !secondPerson.MatchString(flatten(f.Sentence)):
		return f.Doubted("it may be rhetorical")
	case f.Want == Chaser && m.Bare && !strings.Contains(whole, "?"):
		return f.Doubted("nothing earlier was found")
	}
	return f
}

// flatten returns text in the form that cues match.
func flatten(text string) string {
	return strings.ToLower(message.OneLine(straighten.Replace(text)))
}

// Doubted returns a sure finding as an unsure one, and any other unchanged.
func (f Finding) Doubted(why string) Finding {
	if f.Confidence == Sure {
		f.Confidence, f.Reason = Unsure, f.Reason+", but "+why
	}
	return f
}
