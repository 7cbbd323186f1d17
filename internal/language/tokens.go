package language

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// token is a word, a number or a mark, as the judgement sees it.
type token struct {
	key        string // folded, or one of the stand-ins
	start, end int    // its bytes in the sentence
	cues       cue    // of every phrase that it is part of
	opens      cue    // of those that start with it
	word       bool
	capital    bool
	mention    bool // it follows an @
}

// Stand-ins for what matters only by its kind.
const (
	aNumber = "0"
	aLink   = "<link>"
	aQuote  = "<quote>"
	myName  = "<me>"
)

// tokenize appends a sentence's tokens. Links and quoted speech become one token
// each, since their question marks are not the writer's.
func tokenize(tokens []token, text string) []token {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		t := token{start: at, end: at + size}
		switch {
		case unicode.IsLetter(r):
			t = wordAt(text, at)
		case '0' <= r && r <= '9':
			t.key, t.word, t.end = aNumber, true, at+spanOf(text[at:], unicode.IsDigit)
		case r == '\x1b': // a terminal's colour code
			t.end += min(len(text)-t.end, 1+spanOf(text[t.end:], func(r rune) bool { return strings.ContainsRune("[;0123456789", r) }))
		case quoteLength(text[at:]) > 0:
			t.key, t.end = aQuote, at+quoteLength(text[at:])
		case strings.HasPrefix(text[at:], "(?)"):
			t.end = at + len("(?)")
		default:
			t.key = markOf(text, at, r, size)
		}
		if at = t.end; t.key != "" {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

func spanOf(text string, in func(rune) bool) int {
	for i, r := range text {
		if !in(r) {
			return i
		}
	}
	return len(text)
}

func wordAt(text string, at int) token {
	end := at + spanOf(text[at:], func(r rune) bool { return unicode.IsLetter(r) || unicode.Is(unicode.Mn, r) })
	if rest := text[end:]; strings.HasPrefix(rest, "://") || strings.HasPrefix(rest, "@") || text[at:end] == "www" {
		whole := text[at : end+spanOf(rest, func(r rune) bool { return !unicode.IsSpace(r) })]
		return token{key: aLink, start: at, end: max(end, at+len(strings.TrimRight(whole, ".,?!)>")))}
	}
	first, _ := utf8.DecodeRuneInString(text[at:])
	return token{key: keyOf(text[at:end]), start: at, end: end, word: true, capital: unicode.IsUpper(first), mention: at > 0 && text[at-1] == '@'}
}

// latin is [Fold] of each letter of the Latin alphabets, which is most of its work.
var latin = sync.OnceValue(func() []string {
	folded := make([]string, 0x180)
	for r := range folded {
		folded[r] = Fold(string(rune(r)))
	}
	return folded
})

// keyOf folds a word, and takes "whaaat" for "what".
func keyOf(word string) string {
	plain := true
	for i := 0; i < len(word) && plain; i++ {
		plain = 'a' <= word[i] && word[i] <= 'z' && (i < 2 || word[i] != word[i-1] || word[i] != word[i-2])
	}
	if plain {
		return word
	}
	folded, letters := make([]byte, 0, 32), latin()
	for _, r := range word {
		if int(r) < len(letters) {
			folded = append(folded, letters[r]...)
		} else {
			folded = append(folded, Fold(string(r))...)
		}
	}
	key := folded[:0]
	for i := 0; i < len(folded); {
		run := 1
		for i+run < len(folded) && folded[i+run] == folded[i] {
			run++
		}
		if key = append(key, folded[i]); run == 2 {
			key = append(key, folded[i])
		}
		i += run
	}
	return string(key)
}

// quoteLength returns how many bytes of quoted speech text starts with.
func quoteLength(text string) int {
	const longest = 300
	open, size := utf8.DecodeRuneInString(text)
	var closers string
	switch open {
	case '"', '“', '„':
		closers = `"”“`
	case '«', '»':
		closers = "»«"
	default:
		return 0
	}
	end := strings.IndexAny(text[size:min(len(text), longest)], closers)
	if end < 0 {
		return 0
	}
	_, closer := utf8.DecodeRuneInString(text[size+end:])
	return size + end + closer
}

// markOf returns the key of a mark or an emoji, or nothing if it says nothing.
func markOf(text string, at int, r rune, size int) string {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at+size:])
	switch r {
	case '?':
		if unicode.IsLetter(after) && !unicode.IsUpper(after) || unicode.IsDigit(after) { // it stands for a lost character
			return ""
		}
		return "?"
	case '？':
		return "?"
	case '-', '–', '—':
		if unicode.IsLetter(before) && unicode.IsLetter(after) && r == '-' {
			return ""
		}
		return "-"
	case '…':
		return "."
	case '!', ',', '.', ':', ';', '(', ')', '¿', '¡', '%', '€', '$', '£', '[':
		return text[at : at+size]
	}
	if unicode.Is(unicode.So, r) && r != utf8.RuneError {
		return text[at : at+size]
	}
	return ""
}

// emojiCue returns the sign that an emoji is.
func emojiCue(key string) cue {
	const feelings, agreements = "😂🤣😅😆😄😁😍🥰😭🔥🤯😱🙄😩🤦💀🎉🥳👏🙌❤💕😎🤩", "👍👌✅👊"
	switch r, _ := utf8.DecodeRuneInString(key); {
	case len(key) < 3 || key[0] < 0xe2 || key == "€":
		return 0
	case strings.ContainsRune(feelings, r):
		return feeling
	case strings.ContainsRune(agreements, r):
		return agree
	}
	return 0
}
