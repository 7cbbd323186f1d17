package model

import (
	"slices"

	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Thread is an exported thread, to be summed up for its log entry.
type Thread struct {
	Subject message.Cleared `json:"subject"`
	Letters []Letter        `json:"messages"` // oldest first
}

// Letter is one message of a [Thread].
type Letter struct {
	From  message.Cleared `json:"from"`
	Words message.Cleared `json:"text"`
}

// Digest is what the model makes of a [Thread], as far as it could be checked.
type Digest struct {
	Updates   []Passage
	FollowUps []Passage
}

// Passage is words of one letter.
type Passage struct {
	Letter  int
	Quote   message.Cleared
	Summary message.Cleared // for an update, what it comes to in the model's words
}

func (t Thread) prompt() prompt {
	const room, leastEach = 12000, 600 // characters
	letters := slices.Clone(t.Letters[max(0, len(t.Letters)-room/leastEach):])
	for i := range letters {
		letters[i].Words = letters[i].Words.Shorten(room / len(letters))
	}
	return prompt{
		data: encode(Thread{t.Subject, letters}),
		task: "Sum up an email thread for my log.\n" +
			"updates: up to five points that say where things stand, each with a summary of at most 25 words, in English, using only what is given, " +
			"and the quote that shows it: one sentence, copied exactly.\n" +
			"followUps: each sentence, copied exactly, in which someone commits to doing something, or is said to have.",
		schema: `{"type":"object","properties":{"updates":{"type":"array","items":{"type":"object","properties":{"summary":{"type":"string"},"quote":{"type":"string"}},` +
			`"required":["summary","quote"],"additionalProperties":false}},"followUps":{"type":"array","items":{"type":"string"}}},` +
			`"required":["updates","followUps"],"additionalProperties":false}`,
	}
}

func (t Thread) read(answer string) (d Digest, err error) {
	const mostUpdates, mostFollowUps = 5, 30
	got, err := decode[struct {
		Updates   []struct{ Summary, Quote string }
		FollowUps []string
	}](answer)
	if err != nil || got.Updates == nil || got.FollowUps == nil {
		return d, errForm
	}
	for _, u := range got.Updates[:min(len(got.Updates), mostUpdates)] {
		p, ok := t.find(u.Quote)
		if !ok {
			err = errQuote
		} else if p.Summary = ownSentence(u.Summary, encode(t)); p.Summary.Empty() {
			err = errProse
		} else {
			d.Updates = append(d.Updates, p)
		}
	}
	for _, quote := range got.FollowUps[:min(len(got.FollowUps), mostFollowUps)] {
		if p, ok := t.find(quote); ok {
			d.FollowUps = append(d.FollowUps, p)
		} else {
			err = errQuote
		}
	}
	return d, err
}

// find credits words to the first letter that has them.
func (t Thread) find(quote string) (Passage, bool) {
	for i, letter := range t.Letters {
		if words := quoted(letter.Words, quote); !words.Empty() {
			return Passage{Letter: i, Quote: words}, true
		}
	}
	return Passage{}, false
}

func (t Thread) check(answer string) (bool, error) {
	d, err := t.read(answer)
	return err == nil || len(d.Updates)+len(d.FollowUps) > 0, err
}

// Digest returns what the model has said of a thread, or else whether to [Model.Consult] it.
func (m *Model) Digest(tx *store.Tx, t Thread) (d Digest, ask bool, err error) {
	answer, ask, err := m.cached(tx, t)
	d, _ = t.read(answer) // what was wrong with it was said when it came
	return d, ask, err
}
