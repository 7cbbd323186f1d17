package language

import (
	"slices"
	"strings"
	"time"
)

// How likely the classifier must find a promise, without and with the words of one.
const (
	surePromise   = 0.5
	wordedPromise = 0.33
)

// Promise is a stated commitment to do something.
type Promise struct {
	Sentence string    // word for word
	When     string    // as written; empty if no time is stated
	Due      time.Time // the day that that means, as midnight UTC; zero if it settles none
}

// Promises returns what a message's author promises to its reader, who has names.
func Promises(names []string, m Message) (found []Promise) {
	const most, terse = 5, 4 // promises; words
	const crowd = 6
	who := newPeople(names, m.Others)
	who.room = m.Group
	p := read(who, m.Words, m.Chat, m.Follows)
	if !m.Known && (p.selling() >= strangersPitch || !m.Trusted && (m.Impersonal || p.words > article)) {
		return nil
	}
	// What is promised to a crowd, or to others in my sight, is not mine to keep track of.
	toReader := m.Audience == Addressed && len(m.To) < crowd || m.Audience == Present && m.Follows == Query
	last := -1
	for i := range p.sentences {
		s := &p.sentences[i]
		if !s.promises() || s.to == toOther || s.to != toMe && !toReader {
			continue
		}
		promise := p.promise(s, m.Written)
		// "On it. Numbers by noon." is one promise.
		if n := len(found); n > 0 && last == i-1 && found[n-1].When == "" && p.sentences[last].words() <= terse {
			found[n-1] = promise
		} else if last != i-1 || n == 0 || promise.When != "" || s.words() > terse {
			found = append(found, promise)
		}
		last = i
	}
	return found[:min(len(found), most)]
}

func (s *sentence) promises() bool {
	return !s.asked && !s.tellsOfAnother() && (s.odds[promises] >= surePromise || s.odds[promises] >= wordedPromise && s.cues.has(will) && !s.cues.has(maybe|condition))
}

// tellsOfAnother is true of "Magda will book it": a given name leads straight into the verb, and its writer has no part in it.
func (s *sentence) tellsOfAnother() bool {
	t := s.tokens[s.first:]
	return len(t) > 1 && t[0].capital && t[0].cues == 0 && t[1].word && !s.cues.has(writer) &&
		!learnt().knows(t[0].key) && ClassOf(t[0].key).Has(Given)
}

func (p *passage) promise(s *sentence, written time.Time) Promise {
	promise := Promise{Sentence: s.quote()}
	promise.When, promise.Due = p.due(s, written)
	return promise
}

// FollowUp is a promise by anyone, as an account of a thread gives it.
type FollowUp struct {
	Promise
	Speaker bool   // it is the writer's own
	Subject int    // else the word at which the name of whoever will ends; 0 if there is none
	Words   string // those that commit, from the verb on
}

// FollowUpIn returns what a sentence says of who will act and when, and whether it does commit anyone.
// A writer's own promise is known in every language, and what they report of others in English.
func FollowUpIn(s Sentence, written time.Time) (FollowUp, bool) {
	const wordsLength = 90
	p := read(people{}, strings.ReplaceAll(s.Text, "\n", " "), false, Nothing)
	if len(p.sentences) == 0 {
		return FollowUp{}, false
	}
	own := slices.IndexFunc(p.sentences, func(s sentence) bool { return s.promises() })
	said := &p.sentences[max(0, own)]
	f := FollowUp{Promise: p.promise(said, written)}
	who, reported := doerIn(s, f.When != "")
	f.Speaker, f.Subject = who.speaker || !reported && own >= 0, who.subject
	f.Words = strings.ToValidUTF8(s.Text[who.at:min(len(s.Text), who.at+wordsLength)], "")
	return f, s.Form == Statement && !strings.HasSuffix(s.Text, "?") && (own >= 0 || reported && (!who.speaker || said.odds[promises] >= possibleAsk/2))
}
