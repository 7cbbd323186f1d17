package pattern

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const gramBits = 13

// text is a string, with a note of which runs of three bytes it may hold. Most
// absent words are ruled out by that note alone.
type text struct {
	plain    string
	searches int
	grams    [1 << gramBits / 64]uint64 // noted once searches have cost as much
}

func newText(s string, fold bool) *text {
	if fold {
		s = foldCase(s)
	}
	return &text{plain: s}
}

func gram(s string) uint32 {
	const spread = 2654435761 // Knuth's multiplicative hash
	return (uint32(s[0])<<16 | uint32(s[1])<<8 | uint32(s[2])) * spread >> (32 - gramBits)
}

func (t *text) contains(word string) bool {
	const searchesPerNote = 8
	if t.searches++; t.searches == searchesPerNote {
		for i := 0; i+3 <= len(t.plain); i++ {
			g := gram(t.plain[i:])
			t.grams[g/64] |= 1 << (g % 64)
		}
	}
	for i := len(word) - 3; i >= 0 && t.searches >= searchesPerNote; i -= 2 {
		if g := gram(word[i:]); t.grams[g/64]&(1<<(g%64)) == 0 {
			return false
		}
	}
	return strings.Contains(t.plain, word)
}

// foldCase gives one spelling to all text that (?i) takes for equal.
func foldCase(s string) string {
	folded := make([]byte, 0, len(s))
	for _, r := range s {
		switch {
		case 'A' <= r && r <= 'Z':
			folded = append(folded, byte(r)+'a'-'A')
		case r < utf8.RuneSelf:
			folded = append(folded, byte(r))
		default:
			folded = utf8.AppendRune(folded, unicode.ToLower(unicode.ToUpper(r)))
		}
	}
	return string(folded)
}
