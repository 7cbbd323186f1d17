package language

import (
	"slices"
	"strings"
	"time"
)

// surePromise is how likely the classifier must find a promise.
const surePromise = 0.52

// Promise is a stated commitment to do something.
type Promise struct {
	Sentence string    // word for word
	When     string    // as written; empty if no time is stated
	Due      time.Time // the day that that means, as midnight UTC; zero if it settles none
}

// Restates reports whether a promise is to do the same thing as an earlier one, whatever its day.
// With only an "it" to go by, the day must be the same too.
func (p Promise) Restates(earlier Promise) bool {
	verb, things := p.gist()
	earlierVerb, earlierThings := earlier.gist()
	if len(things) > len(earlierThings) {
		things, earlierThings = earlierThings, things
	}
	return verb == earlierVerb && (len(things) > 0 || !p.Due.IsZero() && p.Due.Equal(earlier.Due)) &&
		!slices.ContainsFunc(things, func(thing string) bool { return !slices.Contains(earlierThings, thing) })
}

// gist returns a promise's verb, if it is a known one, and the words that say what it is about.
func (p Promise) gist() (verb string, things []string) {
	for _, s := range parse(people{}, p.Sentence, false, Nothing).sentences {
		for _, t := range s.tokens {
			if verb == "" && t.opens.has(deed) {
				verb = t.key
			} else if t.word && t.cues == 0 && len(t.key) > 2 && !book().isCommon(t.key) {
				things = append(things, t.key)
			}
		}
	}
	return verb, things
}

// Promises returns what a message's author promises to its reader, who has names.
func Promises(names []string, m Message) (found []Promise) {
	const most, terse = 5, 4 // promises; words
	who := m.people(names)
	p := read(who, m.Words, m.Chat, m.Follows)
	if !m.Known && (p.selling(nil) >= strangersPitch || !m.Trusted && m.Impersonal) {
		return nil
	}
	// What is promised to a crowd, or to others in my sight, is not mine to keep track of.
	toReader := m.Audience == Addressed && len(m.To) < crowd || m.Audience == Present && m.Follows == Query
	toReader = toReader && (m.Known || m.Trusted || p.words <= article) // a stranger's article must name its reader
	last := -1
	for i := range p.sentences {
		s := &p.sentences[i]
		if !s.promises() || s.to == toOther || s.to != toMe && !toReader {
			continue
		}
		promise := p.promise(s, m.Written)
		// "On it. Numbers by noon." is one promise.
		switch n := len(found); {
		case n > 0 && last == i-1 && found[n-1].When == "" && p.sentences[last].words() <= terse:
			found[n-1] = promise
		case n > most, slices.Contains(found, promise), slices.ContainsFunc(found, promise.Restates):
		case last != i-1, n == 0, promise.When != "", s.words() > terse:
			found = append(found, promise)
		}
		last = i
	}
	return found[:min(len(found), most)]
}

func (s *sentence) promises() bool {
	greeting := s.cues.has(wish) && !s.cues.has(deed|send) // "I'll see you on Monday"
	return !s.asked && !greeting && !s.tellsOfAnother() && s.odds[promises] >= surePromise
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
