package briefing

import (
	"slices"

	"brainsd/internal/briefing/claim"
	"brainsd/internal/config"
	"brainsd/internal/language"
	"brainsd/internal/store"
)

// mostOfAnInterest bounds the lines that keywords and people bring to a section from mail and chats, and from each meeting.
const mostOfAnInterest = 20

// interest is what the user wants in a section.
type interest struct {
	section section
	config.Interest
}

// allInterests leaves out those that name no person and no keyword.
func (g *gatherer) allInterests() []interest {
	all := []interest{{escalate, g.settings.Briefing.Escalate}, {share, g.settings.Briefing.Share}}
	return slices.DeleteFunc(all, func(i interest) bool { return len(i.People)+len(i.Keywords) == 0 })
}

// pick returns the sentence of someone's words that is of interest, if any is: the first
// with a keyword, or else, from one of the people, the one that says most.
func (i interest) pick(who person, subject, words string) string {
	best, most := "", 0
	for _, s := range language.Prose(words) {
		if i.inWords(s.Words) {
			return s.Text
		} else if weight := language.Weight(s); weight > most {
			best, most = s.Text, weight
		}
	}
	if i.inWords(language.Words(subject)) || slices.ContainsFunc(i.People, who.is) {
		return best
	}
	return ""
}

func (i interest) inWords(words []language.Word) bool {
	return slices.ContainsFunc(i.Keywords, func(keyword string) bool { return holds(words, language.Words(keyword)) })
}

// holds reports whether words hold a phrase, whatever its case and accents, and perhaps in the plural.
func holds(words, phrase []language.Word) bool {
	for at := 0; at+len(phrase) <= len(words) && len(phrase) > 0; at++ {
		if slices.EqualFunc(words[at:at+len(phrase)], phrase, func(w, p language.Word) bool { return w.Key == p.Key || w.Key == p.Key+"s" }) {
			return true
		}
	}
	return false
}

// interests is the digest of the new messages that the user's keywords and people pick out, the latest of each conversation.
func (g *gatherer) interests(*store.Tx) (d digest, err error) {
	for _, i := range g.allInterests() {
		seen := map[int64]bool{}
		for _, m := range slices.Backward(g.recent) {
			if m.mine || m.muted {
				continue
			}
			s := about(string(i.section), i.section, m.Message, "", g.author(m.Message))
			if !g.isNew(s.key, m.Time) {
				continue
			}
			if s.words = i.pick(s.person, g.asWritten(m).Subject, m.words); s.words == "" {
				continue
			}
			latest := !seen[m.Conversation]
			if seen[m.Conversation] = true; latest && len(seen) <= mostOfAnInterest {
				s.claim = claim.Observe(claim.Words("%s wrote", s.person.text), quoteFrom(m.Message, s.words, g.cite(m.Message, "", 0)))
				d.signals = append(d.signals, s)
			} else {
				d.signals = append(d.signals, passedOver(s.key))
			}
		}
		if beyond := len(seen) - mostOfAnInterest; beyond > 0 {
			d.notes = append(d.notes, claim.Words("%s more conversations match %s, and are not listed.", number(beyond), claim.Value(string(i.section))))
		}
	}
	return d, nil
}
