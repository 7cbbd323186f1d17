// Package claim is the only way to say something about a person in a briefing. A
// claim's fields are private, so each is one of three things: a quotation that was
// found in its source, an inference with its grounds, or an admission with a question.
package claim

import (
	"strings"

	"brainsd/internal/message"
	"brainsd/internal/vault"
)

// Mark is how far a claim can be trusted. It says nothing of urgency.
type Mark string

// The marks. Their values are stored, and shown.
const (
	Observed   Mark = "✅"
	Derived    Mark = "🟡"
	Unverified Mark = "🔴"
)

// Claim is one marked line.
type Claim struct {
	mark Mark
	text Text
	gist string
}

// Mark returns the claim's mark, which is empty for the zero claim.
func (c Claim) Mark() Mark { return c.mark }

// Text returns the claim without its mark.
func (c Claim) Text() Text { return c.text }

// Gist returns a part of the claim's markdown that is the same whenever it is made.
func (c Claim) Gist() string { return c.gist }

// Tagged returns the claim between a label and some links, either of which may be empty.
func (c Claim) Tagged(label, links Text) Claim {
	c.text = Join(" ", label, c.text, links)
	return c
}

// Source is where words may be found.
type Source struct {
	Texts []message.Cleared
	Where Text // a link, or else what to search for
	When  Text
}

// Quote is words that were found in their source, with its place and date.
type Quote struct {
	words, crux string
	where, when Text
	shown       bool
}

// Find returns words as a quote, if a source holds them word for word.
func Find(words string, in Source) (Quote, bool) {
	for _, text := range in.Texts {
		if found := text.Excerpt(words); !found.Empty() && vault.Quote(found.String(), "") != "" && !in.Where.Empty() && !in.When.Empty() {
			return Quote{words: found.String(), where: in.Where, when: in.When, shown: true}, true
		}
	}
	return Quote{}, false
}

// Unquoted stands for a message whose words cannot be shown. It makes a claim derived at best.
func Unquoted(what message.Phrase, in Source) Quote {
	return Quote{words: string(what), where: in.Where, when: in.When}
}

// Keeping returns q so that, if it is too long to show whole, the part with some words is shown.
func (q Quote) Keeping(crux string) Quote {
	q.crux = crux
	return q
}

// Cut returns q with at most so many of its words.
func (q Quote) Cut(most int) Quote {
	if words := strings.Fields(q.words); q.shown && len(words) > most+1 {
		q.words = strings.TrimRight(strings.Join(words[:most], " "), ",;:") + "…"
	}
	return q
}

// Said returns the words alone, between quotation marks.
func (q Quote) Said() Text {
	if !q.shown {
		return Text{q.words, q.words}
	}
	markdown := vault.Quote(q.words, q.crux)
	return Text{`"` + markdown + `"`, `"` + unescape.Replace(markdown) + `"`}
}

var unescape = strings.NewReplacer(`\\`, `\`, `\`, "", "＠", "@")

func (q Quote) cited() Text { return Words("%s (%s, %s)", q.Said(), q.where, q.when) }

// Observe says who said the quoted words: lead is such as "Ana wrote".
func Observe(lead Text, q Quote) Claim {
	c := Claim{Observed, Words("%s %s.", lead, q.cited()), q.cited().markdown}
	if !q.shown {
		c.mark, c.text = Derived, Words("%s %s, from the message itself.", lead, q.cited())
	}
	return c
}

// Derive says what follows from something else. It is not for saying that something did not happen: see [Silence].
func Derive(statement, from Text) Claim {
	return Claim{Derived, Words("%s (from %s).", statement, from), statement.markdown}
}

// Doubted returns an observation as derived, with the inference that it rests on.
func (c Claim) Doubted(inference, from Text) Claim {
	if c.mark == Observed {
		c.mark = Derived
	}
	c.text = Words("%s %s (from %s).", c.text, inference, from)
	return c
}
