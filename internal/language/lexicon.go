package language

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Class is the lists that a word is in. The files under words/ say what each holds.
type Class uint16

// The classes.
const (
	Grammar Class = 1 << iota
	Common
	Ordinary
	Calendar
	Title
	Role
	Particle
	Legal
	Firm
	Thing
	Place
	Given

	// Everyday is the words that are of no use as a name by themselves.
	Everyday = Grammar | Common | Calendar | Title | Role | Legal
	// Dictionary is the words that have a meaning other than as a name.
	Dictionary = Everyday | Ordinary | Firm | Thing | Particle
)

var (
	//go:embed words/everyday.txt
	everydayWords string
	//go:embed words/given.txt
	givenNames string
)

var lexicon = sync.OnceValue(func() map[string]Class {
	classes := map[string]Class{
		"[grammar]": Grammar, "[common]": Common, "[ordinary]": Ordinary, "[calendar]": Calendar, "[title]": Title, "[role]": Role,
		"[particle]": Particle, "[legal]": Legal, "[firm]": Firm, "[thing]": Thing, "[place]": Place, "[given]": Given,
	}
	words := map[string]Class{}
	var class Class
	for line := range strings.Lines(everydayWords + givenNames) {
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsSeq(line) {
			if next, ok := classes[word]; ok {
				class = next
			} else {
				words[word] |= class
			}
		}
	}
	return words
})

// endings pairs an English ending with what the plain word ends in instead.
var endings = [][2]string{{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"hes", "h"}, {"ies", "y"}, {"ed", ""}, {"ed", "e"}, {"ied", "y"}, {"ing", ""}, {"ing", "e"}, {"ly", ""}, {"ily", "y"}}

// ClassOf takes a word that is already [Fold]ed.
func ClassOf(key string) Class {
	const shortestStem = 3
	words := lexicon()
	class := words[key]
	if class&(Given|Place|Grammar|Common) != 0 {
		return class
	}
	for _, ending := range endings {
		if stem, ok := strings.CutSuffix(key, ending[0]); ok && len(stem+ending[1]) >= shortestStem && len(stem) > 1 {
			class |= words[stem+ending[1]] & (Common | Ordinary)
			if last := len(stem) - 1; stem[last] == stem[last-1] { // "planned"
				class |= words[stem[:last]] & (Common | Ordinary)
			}
		}
	}
	return class
}

// Has reports whether c is in any of the given classes.
func (c Class) Has(classes Class) bool { return c&classes != 0 }

var plainLetters = strings.NewReplacer("ß", "ss", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "æ", "ae", "œ", "oe", "ı", "i", "þ", "th", "ς", "σ")

// Fold returns a word in lower case and without accents.
func Fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(word)
	}
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		if '\u0300' <= r && r <= '\u036f' { // other scripts' marks are letters in their own right
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(word)))
}

var notInSlug = regexp.MustCompile(`[^a-z0-9]+`)

// Slug returns a title as part of a file's name, or nothing if too little of it is left.
func Slug(title string) string {
	const shortest, longest = 3, 60
	slug := strings.Trim(notInSlug.ReplaceAllString(Fold(strings.NewReplacer("'", "", "’", "").Replace(title)), "-"), "-")
	if len(slug) < shortest {
		return ""
	}
	return strings.TrimRight(slug[:min(len(slug), longest)], "-")
}
