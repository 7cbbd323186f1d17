package language

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"

	"brainsd/internal/message"
)

// Reading is what the classifier made of one sentence, and from what.
type Reading struct {
	Sentence string   // word for word
	Act      string   // what it most likely does, in our own words
	Asking   float32  // how likely it is to want an answer
	To       string   // whom it speaks to by name, in our own words, or nothing
	Words    []string // those of it that count most towards its act, word for word
	Signs    []string // what else does, in our own words
}

var actNames = [acts]string{
	states: "a statement", asks: "an ask", chases: "a chaser", greets: "a pleasantry", muses: "a question that wants no answer",
	offers: "a courtesy offer", retracts: "a taking back", excuses: "a note that no reply is needed", promises: "a promise", sells: "a pitch or a notice",
}

// Explain returns the readings of the sentences on which a message's judgement turns, in order.
func Explain(names []string, m Message) []Reading {
	const most, notable = 5, 0.1
	who := m.people(names)
	var readings []Reading
	for _, p := range []*passage{read(who, m.Subject, true, Nothing), read(who, m.Words, m.Chat, m.Follows)} {
		for i, s := range p.sentences {
			if s.text == m.Subject && !s.asked && !s.cues.has(subjectAsks) {
				continue
			}
			if s.asked || s.odds.asking() >= notable || s.odds.likeliest() != states || len(p.sentences) <= 2 && s.words() > 0 {
				readings = append(readings, learnt().explain(p, i))
			}
		}
	}
	if len(readings) <= most {
		return readings
	}
	ranked := slices.SortedStableFunc(slices.Values(readings), func(a, b Reading) int { return cmp.Compare(b.Asking, a.Asking) })
	return slices.DeleteFunc(readings, func(r Reading) bool { return r.Asking < ranked[most-1].Asking })[:most]
}

// explain shares out, among a sentence's tokens, the weight that favours its act over the nearest rival.
func (c *classifier) explain(p *passage, i int) Reading {
	const counts = 40 // hundredths
	s := &p.sentences[i]
	act, rival := s.odds.likeliest(), asks
	if s.odds.asking() >= sureAsk && act != chases && act != sells {
		act = asks
	}
	if act == asks || act == chases {
		if rival = states; s.asked {
			rival = muses
		}
	} else if act != states && !s.asked {
		rival = states
	}
	shares, signs := make([]float32, len(s.tokens)), map[string]float32{}
	(&features{note: func(name []byte, from, to int) {
		row, _ := c.slotOf(name)
		weight := float32(row.weights[act] - row.weights[rival])
		if from == noToken {
			kind, _, _ := bytes.Cut(bytes.TrimPrefix(name, []byte("?")), []byte(" "))
			signs[string(kind)] += weight
			return
		}
		for k := from; k <= to; k++ {
			shares[k] += weight / float32(to-from+1)
		}
	}}).of(p, i)

	r := Reading{Sentence: s.quote(), Act: actNames[act], Asking: s.odds.asking() * (1 - s.odds[sells]), To: map[addressee]string{toMe: "you", toOther: "someone else", toAll: "everyone"}[s.to]}
	if act == states {
		return r // nothing in particular makes a statement
	}
	least := max(counts/2, slices.Max(shares)/3)
	for k := 0; k < len(shares); k++ {
		start := k
		for k < len(shares) && shares[k] >= least && s.tokens[k].key != "?" && s.tokens[k].key != "." {
			k++
		}
		if k > start {
			r.Words = append(r.Words, strings.Trim(message.OneLine(s.text[s.tokens[start].start:s.tokens[k-1].end]), ", "))
		}
	}
	r.Words = slices.DeleteFunc(r.Words, func(words string) bool { return !strings.ContainsFunc(words, unicode.IsLetter) })
	if s.asked && act == asks {
		r.Signs = append(r.Signs, "its question mark")
	}
	if signs["next"]+signs["answered"] >= counts && i+1 < len(p.sentences) {
		r.Signs = append(r.Signs, "what its writer says next")
	}
	if signs["last"]+signs["near"] >= counts {
		r.Signs = append(r.Signs, "the sentences around it")
	}
	if signs["after"] >= counts && p.follows != Nothing {
		r.Signs = append(r.Signs, "its coming straight after the other side's message")
	}
	return r
}
