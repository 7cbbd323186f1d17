package entities

import (
	"slices"
	"strings"

	"brainsd/internal/language"
)

// How is the way in which a name resolved.
type How string

// The ways, from the surest. Their values are written in log entries.
const (
	Exact   How = "exact"
	Alias   How = "alias"
	Partial How = "partial"
)

// form is one way of writing an entity's name.
type form struct {
	key   string
	words int
	how   How
}

// spelling is an entity under one form.
type spelling struct {
	entity *Entity
	how    How
}

type index struct {
	byKey   map[string][]spelling
	longest map[string]int // by first word, the most words of any form
}

func newIndex(entities int) index {
	return index{make(map[string][]spelling, 3*entities), make(map[string]int, 2*entities)}
}

func (x index) add(e *Entity, forms []form) {
	for _, f := range forms {
		// The surest form of each key comes first, save that an alias may follow a part of the name.
		if known := x.byKey[f.key]; len(known) == 0 || known[len(known)-1].entity != e {
			x.byKey[f.key] = append(known, spelling{e, f.how})
		} else if last := &known[len(known)-1]; last.how == Partial {
			last.how = f.how
		}
		first, _, _ := strings.Cut(f.key, " ")
		x.longest[first] = max(x.longest[first], f.words)
	}
}

var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "Ä", "Ae", "Ö", "Oe", "Ü", "Ue")

// formsOf returns a name or alias, and the parts of it that people use alone.
func formsOf(t Type, text string, words []language.Word, how How) []form {
	forms := partsOf(t, words, how)
	if strings.ContainsAny(text, "äöüÄÖÜ") {
		forms = append(forms, partsOf(t, language.Words(umlauts.Replace(text)), how)...)
	}
	return forms
}

func partsOf(t Type, words []language.Word, how How) []form {
	forms := []form{{language.KeyOf(words), len(words), how}}
	add := func(how How, part []language.Word) {
		if len(part) > 1 || len(part) == 1 && len(part[0].Key) > 1 {
			forms = append(forms, form{language.KeyOf(part), len(part), how})
		}
	}
	// What follows a bracket or a dash tells files apart, and is no part of the name.
	if note := slices.IndexFunc(words, func(w language.Word) bool { return w.Joint == language.Break }); note > 0 && t == Person {
		words = words[:note]
	}
	switch t {
	case Person:
		parts := personParts(words)
		for i, part := range parts {
			add(Partial, part)
			if i > 0 {
				add(Partial, slices.Concat(parts[0], part))
			}
		}
		if last := len(parts) - 1; last > 0 {
			add(Partial, words)
			if parts[1][0].Joint == language.Comma { // "Ruiz, Ana"
				add(how, slices.Concat(slices.Concat(parts[1:]...), parts[0]))
			}
		}
	case Organization:
		if words[0].Key == "the" {
			words = words[1:]
		}
		for n := len(words); n > 0; n-- {
			whole := n == len(words) || words[n].Joint != language.Bound
			if last := words[n-1]; whole && !last.Class.Has(language.Grammar) && (n > 1 || !last.Class.Has(language.Everyday|language.Firm|language.Place)) {
				add(Partial, words[:n])
			}
		}
	case Meeting: // its words are other entities' names, or everyday ones
	}
	return forms
}

// personParts returns the given names and surnames, each with its hyphens, and without titles.
func personParts(words []language.Word) (parts [][]language.Word) {
	for i := 0; i < len(words); {
		end := i + 1
		for end < len(words) && words[end].Joint == language.Bound {
			end++
		}
		w := words[i]
		if end > i+1 || w.Class.Has(language.Given) || !w.Class.Has(language.Title|language.Particle|language.Role|language.Grammar) || end == len(words) && !w.Class.Has(language.Role) {
			parts = append(parts, words[i:end])
		}
		i = end
	}
	return parts
}
