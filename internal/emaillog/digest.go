package emaillog

import (
	"cmp"
	"slices"

	"brainsd/internal/entities"
	"brainsd/internal/language"
	"brainsd/internal/vault"
)

// updatesOf returns the thread's few most telling sentences, in order.
func (l *Logger) updatesOf(letters []letter) []Update {
	const most, telling = 5, 3
	type candidate struct {
		letter, sentence, weight int
	}
	var all []candidate
	for i, m := range letters {
		for j, s := range m.sentences {
			if s.Form == language.Statement {
				all = append(all, candidate{i, j, language.Weight(s)})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Or(b.weight-a.weight, b.letter-a.letter) })
	var chosen []candidate
	quoteOf := func(c candidate) string { return vault.Quote(letters[c.letter].sentences[c.sentence].Text, "") }
	for _, c := range all {
		if len(chosen) == most || len(chosen) >= 2 && c.weight < telling || len(chosen) == 1 && c.weight == 0 {
			break
		}
		if quote := quoteOf(c); quote != "" && !slices.ContainsFunc(chosen, func(d candidate) bool { return quoteOf(d) == quote }) {
			chosen = append(chosen, c)
		}
	}
	slices.SortFunc(chosen, func(a, b candidate) int { return cmp.Or(a.letter-b.letter, a.sentence-b.sentence) })
	updates := []Update{}
	for _, c := range chosen {
		updates = append(updates, l.update(letters[c.letter], letters[c.letter].sentences[c.sentence]))
	}
	return updates
}

func (l *Logger) update(m letter, s language.Sentence) Update {
	who := cmp.Or(l.author(m), "an unknown sender")
	if m.stranger != "" {
		who += ", not vouched for"
	}
	return Update{Date: date(m.day), From: who, Quote: vault.Quote(s.Text, "")}
}

// author returns who wrote a message, as inert text, or nothing. Anyone may type any
// display name, so one that is an entity's is shown only with that entity's address.
func (l *Logger) author(m letter) string {
	owners := slices.DeleteFunc(slices.Clone(l.folder.Owners(m.From)), func(e *entities.Entity) bool { return e.Type != entities.Person })
	name := vault.Quote(m.Name.Shorten(nameLength).String(), "")
	switch {
	case m.stranger == "" && len(owners) == 1:
		return vault.Inert(shownName(owners[0]))
	case m.stranger == "" && l.settings.Identity().Owns(m.From):
		return cmp.Or(append(slices.Clone(l.settings.Me.Names[:min(1, len(l.settings.Me.Names))]), name, "you")...)
	case m.From == "" && name != "":
		return "someone writing as " + name
	case m.From == "":
		return ""
	case name == "" || l.folder.Find(language.Words(name)) != nil:
		return vault.Code(m.From)
	}
	return name + " " + vault.Code(m.From)
}

func (l *Logger) followUpsOf(letters []letter) []FollowUp {
	followUps := []FollowUp{}
	seen := map[string]bool{}
	for _, m := range letters {
		for _, s := range m.sentences {
			promise, ok := language.FollowUpIn(s, m.day)
			if !ok {
				continue
			}
			if f := l.followUp(m, s, promise); f.Quote != "" && !seen[f.Quote] {
				seen[f.Quote], followUps = true, append(followUps, f)
			}
		}
	}
	return followUps
}

// followUp returns a sentence's promise as the entry has it.
func (l *Logger) followUp(m letter, s language.Sentence, promise language.FollowUp) FollowUp {
	f := FollowUp{Quote: vault.Quote(s.Text, promise.Words), When: vault.Inert(promise.When), Owner: l.owner(m, s, promise), Vouched: m.stranger == ""}
	if m.ownDay && !promise.Due.IsZero() {
		f.Due = date(promise.Due)
	}
	return f
}

// owner returns who has promised, as inert text, or nothing if that is not stated.
func (l *Logger) owner(m letter, s language.Sentence, p language.FollowUp) string {
	if p.Speaker {
		return l.author(m)
	} else if p.Subject == 0 {
		return ""
	}
	from := p.Subject - 1
	for from > 0 && s.Words[from].Joint <= language.Spaced && s.Words[from-1].Capital && (!s.Words[from-1].Class.Has(language.Everyday) || s.Words[from-1].Class.Has(language.Given)) {
		from--
	}
	return vault.Quote(s.Text[s.Words[from].Start:s.Words[p.Subject-1].End], "")
}
