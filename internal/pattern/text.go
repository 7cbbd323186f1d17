package pattern

import (
	"strings"
	"unicode"
)

const gramBits = 12

// text is a string, with a note of which runs of three bytes it may hold. Most
// absent words are ruled out by that note alone.
type text struct {
	plain string
	grams [1 << gramBits / 64]uint64
}

func newText(s string, fold bool) *text {
	if fold {
		s = foldCase(s)
	}
	t := &text{plain: s}
	for i := 0; i+3 <= len(s); i++ {
		g := gram(s[i:])
		t.grams[g/64] |= 1 << (g % 64)
	}
	return t
}

func gram(s string) uint32 {
	const spread = 2654435761 // Knuth's multiplicative hash
	return (uint32(s[0])<<16 | uint32(s[1])<<8 | uint32(s[2])) * spread >> (32 - gramBits)
}

func (t *text) contains(word string) bool {
	for i := len(word) - 3; i >= 0; i -= 2 {
		if g := gram(word[i:]); t.grams[g/64]&(1<<(g%64)) == 0 {
			return false
		}
	}
	return strings.Contains(t.plain, word)
}

// foldCase gives one spelling to all text that (?i) takes for equal.
func foldCase(s string) string {
	return strings.Map(unicode.ToLower, strings.ToUpper(s))
}
