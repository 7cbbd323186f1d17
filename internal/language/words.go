package language

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Joint is what stands between a word and the one before it.
type Joint int

// The joints, from the closest.
const (
	Bound  Joint = iota // a hyphen, an apostrophe, or nothing
	Spaced              // white space, or the dot of an initial or a title
	Comma
	Break  // other punctuation
	Clause // the start of the sentence, or a mark after which a capital means nothing
)

// Word is one word of a sentence, as far as names are concerned.
type Word struct {
	Start, End int    // its bytes, without any "'s"
	Key        string // folded; an address, link or file name is one word, only in lower case
	Class      Class
	Joint      Joint
	Capital    bool // its first letter is one
	Lower      bool // its first letter is not one, in a script that has them
	Shouted    bool // all of its several letters are
	Possessive bool // or followed by "'ll" and the like
}

// Initial reports whether the word is a single capital.
func (w Word) Initial() bool { return w.Capital && utf8.RuneCountInString(w.Key) == 1 }

// opaque matches what may spell a name without naming anyone.
var opaque = regexp.MustCompile(`(?i:[a-z][a-z0-9+.-]*://|www\.)[^\s<>]*[^\s<>.,;:!?)\]"']|</?[a-z]+ [^<>]*=[^<>]*>|\[\[[^\[\]|]*\||` +
	`[\pL\pN._%+-]+@[\pL\pN_.-]*[\pL\pN]|[\pL\pN_/~-]*[\pL\pN]{2}(?:\.[\pL\pN]*\pL[\pL\pN/-]*|_[\pL\pN-]+)+|(?:/[\p{Ll}\pN-]+){2,}|#\pL+`)

var mayBeOpaque = regexp.MustCompile(`[.@_/#]\S|[<|]`)

var clitics = []string{"s", "ll", "d", "re", "ve", "m"}

// Words splits a sentence into words.
func Words(sentence string) []Word {
	var words []Word
	var spans [][]int
	if strings.ContainsAny(sentence[:max(0, len(sentence)-1)], ".@_/#<|") && mayBeOpaque.MatchString(sentence) {
		spans = opaque.FindAllStringIndex(sentence, -1)
	}
	for at, after := 0, 0; at < len(sentence); {
		w := Word{Start: at, End: wordEnd(sentence, at)}
		switch {
		case len(spans) > 0 && spans[0][0] < max(w.End, at+1):
			w.End, spans = max(w.End, spans[0][1]), spans[1:]
			w.Key = strings.ToLower(sentence[at:w.End])
		case w.End == at:
			_, size := utf8.DecodeRuneInString(sentence[at:])
			at += size
			continue
		default:
			if w.describe(sentence[at:w.End]); w.Key == "" { // only marks, such as the one that ends an emoji
				at = w.End
				continue
			}
		}
		gap := sentence[after:at]
		at, after = w.End, w.End
		if last := len(words) - 1; last < 0 {
			w.Joint = Clause
		} else if apostrophe := gap == "'" || gap == "’"; apostrophe && slices.Contains(clitics, w.Key) {
			words[last].Possessive = true
			continue
		} else if apostrophe && w.Key == "t" { // "Don't" is not Don
			words[last].Key, words[last].Class, words[last].End = words[last].Key+"t", Grammar, w.End
			continue
		} else {
			w.Joint = jointOf(gap, words[last])
		}
		words = append(words, w)
	}
	return words
}

// wordEnd takes each character as a word in scripts that are written without spaces.
func wordEnd(text string, start int) int {
	for i, r := range text[start:] {
		switch alone := r == '&' || r > 0x2e80 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana); {
		case alone && i == 0:
			return start + utf8.RuneLen(r)
		case alone, !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r):
			return start + i
		}
	}
	return len(text)
}

func (w *Word) describe(text string) {
	first, size := utf8.DecodeRuneInString(text)
	if w.Key = Fold(text); text == "&" {
		w.Key = "and"
	}
	w.Class, w.Capital, w.Lower = ClassOf(w.Key), unicode.IsUpper(first), unicode.IsLower(first)
	w.Shouted = w.Capital && len(text) > size && !strings.ContainsFunc(text, unicode.IsLower)
}

func jointOf(gap string, before Word) Joint {
	switch marks := strings.Trim(gap, " *_"); {
	case before.Possessive && marks == "":
		return Break
	case gap == "", gap == "-", gap == "‑", gap == "'", gap == "’":
		return Bound
	case marks == "", marks == "." && (len(before.Key) == 1 || before.Class.Has(Title|Particle)):
		return Spaced
	case marks == ",":
		return Comma
	case strings.ContainsAny(marks, `:.?!"“‘«|•`):
		return Clause
	}
	return Break
}

// KeyOf returns words as one text, the same however they are cased, accented or spaced.
func KeyOf(words []Word) string {
	keys := make([]string, len(words))
	for i, w := range words {
		keys[i] = w.Key
	}
	return strings.Join(keys, " ")
}
