package pattern

import (
	"regexp/syntax"
	"slices"
)

// maxExact bounds how many spellings of a piece of an expression are listed.
const maxExact = 32

// need is a condition that every text with a match meets. The zero need is always met.
type need struct {
	words []string // one of these is contained, or
	oneOf []need   // one of these is met,
	allOf []need   // and all of these are
}

func (n need) metBy(t *text) bool {
	for _, part := range n.allOf {
		if !part.metBy(t) {
			return false
		}
	}
	for _, word := range n.words {
		if t.contains(word) {
			return true
		}
	}
	for _, choice := range n.oneOf {
		if choice.metBy(t) {
			return true
		}
	}
	return len(n.words)+len(n.oneOf) == 0
}

// piece is what is known of part of an expression: every string that it can
// match, or else, where those are too many, what they all need.
type piece struct {
	exact []string
	needs need
}

func (p piece) need() need {
	if p.exact == nil {
		return p.needs
	}
	return need{words: p.exact}
}

func analyse(re *syntax.Regexp, fold bool) piece {
	switch re.Op {
	case syntax.OpLiteral:
		if fold {
			return piece{exact: []string{foldCase(string(re.Rune))}}
		}
		if re.Flags&syntax.FoldCase == 0 {
			return piece{exact: []string{string(re.Rune)}}
		}
	case syntax.OpEmptyMatch, syntax.OpBeginLine, syntax.OpEndLine, syntax.OpBeginText, syntax.OpEndText, syntax.OpWordBoundary:
		return piece{exact: []string{""}}
	case syntax.OpCapture:
		return analyse(re.Sub[0], fold)
	case syntax.OpPlus:
		return piece{needs: analyse(re.Sub[0], fold).need()}
	case syntax.OpQuest:
		if p := analyse(re.Sub[0], fold); p.exact != nil {
			return piece{exact: append(p.exact, "")}
		}
	case syntax.OpAlternate:
		return alternate(re.Sub, fold)
	case syntax.OpConcat:
		return concatenate(re.Sub, fold)
	}
	return piece{}
}

func alternate(choices []*syntax.Regexp, fold bool) piece {
	var all need
	for _, choice := range choices {
		if p := analyse(choice, fold); p.exact != nil {
			all.words = append(all.words, p.exact...)
		} else {
			all.oneOf = append(all.oneOf, p.needs)
		}
	}
	if len(all.oneOf) == 0 {
		return piece{exact: all.words}
	}
	return piece{needs: all}
}

// concatenate joins neighbouring pieces into longer words, which are rarer.
func concatenate(parts []*syntax.Regexp, fold bool) piece {
	var all need
	run := []string{""}
	for _, part := range parts {
		p := analyse(part, fold)
		switch {
		case p.exact == nil:
			all.allOf, run = append(all.allOf, need{words: run}, p.needs), []string{""}
		case len(run)*len(p.exact) > max(maxExact, len(run), len(p.exact)):
			all.allOf, run = append(all.allOf, need{words: run}), p.exact
		default:
			var joined []string
			for _, start := range run {
				for _, end := range p.exact {
					joined = append(joined, start+end)
				}
			}
			run = joined
		}
	}
	if len(all.allOf) == 0 {
		return piece{exact: run}
	}
	all.allOf = slices.DeleteFunc(append(all.allOf, need{words: run}), func(n need) bool { return slices.Contains(n.words, "") })
	return piece{needs: all}
}
