package entities

import (
	"cmp"
	"slices"
	"strings"

	"brainsd/internal/language"
)

// Match is words of a sentence that name an entity, or one of several.
type Match struct {
	From, To   int // the words
	How        How
	Candidates []*Entity
}

// Find returns the names in a sentence, in order. Where two overlap, the longer wins.
func (f *Folder) Find(words []language.Word) []Match {
	var found []Match
	for from := range words {
		for to := min(len(words), from+f.names.longest[words[from].Key]); to > from; to-- {
			if spellings := f.names.byKey[language.KeyOf(words[from:to])]; spellings != nil {
				found = append(found, resolve(words, from, to, spellings))
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Match) int { return cmp.Compare(b.To-b.From, a.To-a.From) })
	var kept []Match
	taken := make([]bool, len(words))
	for _, m := range found {
		if len(m.Candidates) > 0 && !slices.Contains(taken[m.From:m.To], true) {
			kept = append(kept, m)
			for i := m.From; i < m.To; i++ {
				taken[i] = true
			}
		}
	}
	slices.SortFunc(kept, func(a, b Match) int { return a.From - b.From })
	return kept
}

// resolve keeps the candidates that the words, where they stand, could be.
func resolve(words []language.Word, from, to int, spellings []spelling) Match {
	m := Match{From: from, To: to, How: Partial}
	// A whole name is no part of a longer one. But one word is whoever has it.
	whole := slices.ContainsFunc(spellings, func(s spelling) bool {
		return s.how != Partial && to-from > 1 || s.how == Exact && s.entity.Type != Person
	})
	fits := false
	for _, s := range spellings {
		if whole && s.how == Partial {
			continue
		}
		u := use{words, from, to, s}
		if !u.standsAlone() {
			continue
		}
		// If it is a name at all, it could be any of them.
		fits = fits || u.isName()
		if m.Candidates = append(m.Candidates, s.entity); m.How != Exact && s.how != Partial {
			m.How = s.how
		}
	}
	if !fits {
		m.Candidates = nil
	}
	return m
}

// Shares reports whether a name has two words of an entity's name, or one and an
// initial, or nothing but one: whether "Ruiz, A." could be Ana Ruiz.
func (e *Entity) Shares(name []language.Word) bool {
	shared, others := 0, 0
	for _, w := range name {
		switch {
		case w.Class.Has(language.Title) || w.Key == "via":
		case e.hasWord(w):
			shared++
		default:
			others++
		}
	}
	return shared > 1 || others == 0
}

// spells reports whether the entity's name or an alias holds text, in that very case.
func (e *Entity) spells(text string) bool {
	return strings.Contains(e.Name, text) || slices.ContainsFunc(e.Aliases, func(alias string) bool { return strings.Contains(alias, text) })
}

// hasWord reports whether w is in the entity's name or an alias, or is an initial there.
func (e *Entity) hasWord(w language.Word) bool {
	return slices.ContainsFunc(e.words, func(own string) bool { return own == w.Key || len(w.Key) == 1 && own[:1] == w.Key })
}
