package transcriptfile

import (
	"slices"
	"strings"
	"unicode"

	"brainsd/internal/language"
	"brainsd/internal/pattern"
)

var (
	labelled = pattern.New(`^([^:.?!\-•*+#>][^:?!]{0,69}?) ?:(?: +(.*)|$)`)
	// affix is what people add to their names: "(she/her)", "| Acme".
	affix = pattern.New(` *(?:[(\[|/@].*| [-–] .*)`)
	// unnamed is what programs call a speaker whom they do not know.
	unnamed = pattern.New(`(?i)^(?:me|them|you|guest|(?:unknown|unidentified)(?: speaker)?|(?:speaker|participant|person)[ _]?(?:\d+|[a-z]))$`)
	// heading is what stands before a colon in notes, and is nobody's name.
	heading = pattern.New(`(?i)^(?:notes?|actions?(?: items?)?|to ?dos?|next steps?|decisions?|decided|agreed|blockers?|blocked|risks?|owners?|due|status|summary|` +
		`agenda|topics?|questions?|answers?|updates?|follow[- ]?ups?|https?|décisions?|acuerdos?|beschluss|entscheidung|decisão|decisione)$`)
)

// Bare returns a speaker's name without what they have added to it, and with the given name first.
func Bare(speaker string) string {
	name := strings.TrimSpace(affix.Regexp().ReplaceAllString(speaker, ""))
	if family, given, ok := strings.Cut(name, ", "); ok && !strings.Contains(given, ",") && len(given) > 2 && given != strings.ToUpper(given) && given != "PhD" {
		return given + " " + family
	}
	return name
}

// isName reports whether a label is a speaker's on its looks alone.
func isName(label string) bool {
	const longest = 5 // words
	name := Bare(label)
	words := language.Words(name)
	if unnamed.MatchString(name) {
		return true
	}
	if len(words) == 0 || len(words) > longest || heading.MatchString(name) || strings.ContainsFunc(name, unicode.IsDigit) || strings.ContainsAny(name[len(name)-1:], "?!,") {
		return false
	}
	return !slices.ContainsFunc(words, func(w language.Word) bool { return w.Lower && !w.Class.Has(language.Particle) }) &&
		slices.ContainsFunc(words, func(w language.Word) bool { return w.Class.Has(language.Given) || !w.Class.Has(language.Dictionary) })
}

// cast is the labels that stand for speakers.
type cast map[string]bool

// castOf takes a label for a speaker's if it looks like a name, or recurs as a handle does.
func castOf(lines []string) cast {
	const longestHandle = 4 // words
	counts := map[string]int{}
	for _, line := range lines {
		if m := labelled.Regexp().FindStringSubmatch(line); m != nil {
			counts[m[1]]++
		}
	}
	c := cast{}
	for label, n := range counts {
		c[label] = isName(label) || n > 1 && !heading.MatchString(label) && len(strings.Fields(Bare(label))) <= longestHandle
	}
	return c
}

// cut parts "Ana: hello". The speaker is empty if the line names none.
func (c cast) cut(line string) (speaker, text string) {
	if m := labelled.Regexp().FindStringSubmatch(line); m != nil && c[m[1]] {
		return m[1], m[2]
	}
	return "", line
}
