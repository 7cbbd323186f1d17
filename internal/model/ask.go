package model

import (
	"brainsd/internal/message"
	"brainsd/internal/store"
)

// Ask is a message that may want the user's answer.
type Ask struct {
	Message int64           `json:"-"`
	Unsure  bool            `json:"-"` // the answer would settle it, and not only describe it
	From    message.Cleared `json:"from"`
	Subject message.Cleared `json:"subject"`
	Words   message.Cleared `json:"text"` // the author's own
}

// Verdict is what the model makes of an [Ask], as far as it could be checked.
type Verdict struct {
	Given   bool
	Owed    bool
	Quote   message.Cleared // the asking sentence, if it is owed
	Context message.Cleared // who they are and what they want, or nothing
}

// Servers cut a long prompt without saying so, and small models have little room.
const maxAskText = 6000 // characters

func (a Ask) prompt() prompt {
	a.Words = a.Words.Shorten(maxAskText)
	return prompt{
		message: a.Message, data: encode(a),
		task: "Decide whether a message that was sent to me awaits my reply. It does if a person wants words from me: an answer, a decision, a confirmation or a document. " +
			"Pleasantries, rhetorical questions, courtesy offers, notices and sales pitches do not.\n" +
			"owed: whether it does. quote: the sentence that asks, copied exactly, or empty. " +
			"context: one sentence of at most 25 words, in English, that says who they are and what they want from \"you\", using only what is given; or empty.",
		schema: `{"type":"object","properties":{"owed":{"type":"boolean"},"quote":{"type":"string"},"context":{"type":"string"}},` +
			`"required":["owed","quote","context"],"additionalProperties":false}`,
	}
}

func (a Ask) read(answer string) (Verdict, error) {
	got, err := decode[struct {
		Owed           *bool
		Quote, Context *string
	}](answer)
	if err != nil || got.Owed == nil || got.Quote == nil || got.Context == nil {
		return Verdict{}, errForm
	}
	if !*got.Owed {
		return Verdict{Given: true}, nil
	}
	v := Verdict{Given: true, Owed: true, Quote: quoted(a.Words, *got.Quote), Context: ownSentence(*got.Context, encode(a))}
	if v.Quote.Empty() {
		v.Quote = quoted(a.Subject, *got.Quote)
	}
	switch {
	case v.Quote.Empty():
		return Verdict{}, errQuote
	case v.Context.Empty() && *got.Context != "":
		return v, errProse
	}
	return v, nil
}

func (a Ask) check(answer string) (bool, error) {
	v, err := a.read(answer)
	return v.Given, err
}

// Verdict returns what the model has said of a message, or else whether to [Model.Consult] it.
func (m *Model) Verdict(tx *store.Tx, a Ask) (v Verdict, ask bool, err error) {
	answer, ask, err := m.cached(tx, a)
	v, _ = a.read(answer) // what was wrong with it was said when it came
	if !v.Owed && a.Words.Shorten(maxAskText) != a.Words.Shorten(2*maxAskText) {
		v.Given = false // it has not seen all that it would rule out
	}
	return v, ask, err
}
