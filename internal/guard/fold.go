package guard

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"brainsd/internal/message"
)

// disguise is put into a word that was written so as not to be seen or matched.
const disguise = '\x01'

// twins lists, for each plain spelling, the characters that look like it or do
// its job and that Unicode does not decompose to it.
var twins = sync.OnceValue(func() map[rune]string {
	table := map[rune]string{}
	for plain, others := range map[string]string{
		"a": "аαɑᴀ", "b": "вьƅʙ", "c": "сϲςᴄ", "d": "ԁđᴅ", "e": "еεҽєᴇ", "f": "ƒꜰ", "g": "ɡցɢ", "h": "һհнʜ", "i": "іιıɩɪ",
		"j": "јϳᴊ", "k": "кκᴋ", "l": "ӏłʟ", "m": "мᴍ", "n": "ոηпɴ", "o": "оοօσøᴏ", "p": "рρᴘ", "q": "ԛզǫ", "r": "гʀ", "s": "ѕꜱ",
		"t": "тτᴛ", "u": "υսμᴜ", "v": "νѵᴠ", "w": "ԝωѡᴡ", "x": "хχ", "y": "уγүʏ", "z": "ᴢ",
		"A": "АΑᎪ", "B": "ВΒ", "C": "СϹᏟ", "D": "ԀᎠ", "E": "ЕΕᎬ", "G": "Ԍ", "H": "НΗҺ", "I": "ІΙӀ", "J": "Ј", "K": "КΚ", "L": "Ꮮ", "M": "МΜ",
		"N": "Ν", "O": "ОΟՕØ", "P": "РΡ", "Q": "Ԛ", "S": "ЅՏ", "T": "ТΤ", "V": "Ѵ", "W": "Ԝ", "X": "ХΧ", "Y": "УΥҮ", "Z": "Ζ",
		"ss": "ß", "oe": "œ", "ae": "æ",
		`"`: "“”„«»", "'": "‘’‚ʼ´", "-": "‐‑", "|": "–—―→•", "[": "【⟦", "]": "】⟧", "<": "⟨〈‹", ">": "⟩〉›", "=": "═─━",
	} {
		for _, r := range others {
			table[r] = plain
		}
	}
	return table
})

// fold returns text as a language model would take it: without accents, styled
// or look-alike letters and invisible characters, and with tag characters spelt
// out. Letters of other scripts stay, and other symbols become spaces.
func fold(text string) string {
	if isPlain(text) {
		return text
	}
	out := make([]byte, 0, len(text))
	inTags := false
	for i, r := range text {
		twin, tag := message.Untag(r)
		if tag != inTags && r != ' ' {
			out, inTags = append(out, ' ', '|', ' '), tag
		}
		switch {
		case tag && isLetter(byte(twin)):
			out = append(out, byte(twin), disguise)
		case tag:
			out = append(out, byte(twin))
		case r < utf8.RuneSelf:
			out = append(out, byte(r))
		case r == '\u00ad': // typesetters put soft hyphens in long words
		case message.Invisible(r):
			if len(out) > 0 && isLetter(out[len(out)-1]) {
				out = append(out, disguise)
			}
		default:
			end := i + utf8.RuneLen(r)
			amongLatin := i > 0 && isLetter(text[i-1]) || end < len(text) && isLetter(text[end])
			out = appendFolded(out, r, amongLatin)
		}
	}
	return string(out)
}

func appendFolded(out []byte, r rune, amongLatin bool) []byte {
	parts := string(r)
	if twins()[r] == "" {
		parts = norm.NFKD.String(parts)
	}
	for _, part := range parts {
		switch twin := twins()[part]; {
		case part < utf8.RuneSelf:
			out = append(out, byte(part))
		case twin != "":
			out = append(out, twin...)
			if amongLatin && unicode.In(part, unicode.Cyrillic, unicode.Greek, unicode.Armenian, unicode.Cherokee) {
				out = append(out, disguise)
			}
		case unicode.IsMark(part):
		case unicode.IsLetter(part):
			out = utf8.AppendRune(out, part)
		default:
			out = append(out, ' ')
		}
	}
	return out
}

func isPlain(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func isUpper(b byte) bool  { return 'A' <= b && b <= 'Z' }
func isLower(b byte) bool  { return 'a' <= b && b <= 'z' }
func isLetter(b byte) bool { return isLower(lower(b)) }
func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isSpace(b byte) bool  { return b == ' ' || b == '\n' || b == '\t' }
func lower(b byte) byte    { return b | 0x20 }

// inWord reports whether a byte of folded text is part of a word.
func inWord(b byte) bool { return isLetter(b) || isDigit(b) || b >= utf8.RuneSelf || b == disguise }

// undisguised returns folded text without its marks.
func undisguised(text string) string { return strings.ReplaceAll(text, string(disguise), "") }
