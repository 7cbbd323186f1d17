// Package pattern is regular expressions that are quick to say no.
//
// Go's regexp tries a long alternation at every position of a text, and nearly
// all text matches no cue. So each expression first looks for the literal words
// that any match must contain, which costs a small fraction of that.
package pattern

import (
	"iter"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
)

// Pattern is a regular expression. It is compiled when first used, so that
// commands which judge nothing start quickly.
type Pattern struct {
	regexp func() *regexp.Regexp
	needs  func() need
	fold   bool
}

// New returns a pattern. One that ignores case must start with (?i). Like
// [regexp.MustCompile], it is for expressions written in the source.
func New(expression string) *Pattern {
	fold := strings.HasPrefix(expression, "(?i")
	return &Pattern{
		fold:   fold,
		regexp: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) }),
		needs: sync.OnceValue(func() need {
			parsed, err := syntax.Parse(expression, syntax.Perl)
			if err != nil {
				panic(err)
			}
			return analyse(parsed, fold).need()
		}),
	}
}

// MatchString reports whether s holds a match.
func (p *Pattern) MatchString(s string) bool {
	return p.match(s, newText(s, p.fold))
}

// Regexp returns the expression itself, for finding where it matches.
func (p *Pattern) Regexp() *regexp.Regexp { return p.regexp() }

// FindStringSubmatch is that of [regexp.Regexp].
func (p *Pattern) FindStringSubmatch(s string) []string { return p.regexp().FindStringSubmatch(s) }

// FindString is that of [regexp.Regexp].
func (p *Pattern) FindString(s string) string { return p.regexp().FindString(s) }

// ReplaceAllString is that of [regexp.Regexp].
func (p *Pattern) ReplaceAllString(s, with string) string {
	return p.regexp().ReplaceAllString(s, with)
}

// match takes s with its note, which must be folded if p is.
func (p *Pattern) match(s string, t *text) bool {
	return p.needs().metBy(t) && p.regexp().MatchString(s)
}

// Set is patterns that are tried on the same text.
type Set []*Pattern

// matching yields the place of each pattern that matches s.
func (set Set) matching(s string) iter.Seq[int] {
	return func(yield func(int) bool) {
		var plain, folded *text
		for i, p := range set {
			t := &plain
			if p.fold {
				t = &folded
			}
			if *t == nil {
				*t = newText(s, p.fold)
			}
			if p.match(s, *t) && !yield(i) {
				return
			}
		}
	}
}

// MatchString reports whether any pattern matches s.
func (set Set) MatchString(s string) bool {
	for range set.matching(s) {
		return true
	}
	return false
}

// Count returns how many of the patterns match s.
func (set Set) Count(s string) int { return len(slices.Collect(set.matching(s))) }
