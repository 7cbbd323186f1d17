package guard

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"brainsd/internal/message"
)

// Tag characters are invisible twins of ASCII, which a language model can read.
const firstTag, lastTag, tagOffset = 0xE0020, 0xE007E, 0xE0000

// normalize returns a paragraph as a machine would understand it: lower case, on
// one line, without accents, invisible characters, emphasis or quote marks.
func normalize(paragraph string) string {
	var out strings.Builder
	for line := range strings.Lines(norm.NFKD.String(paragraph)) {
		out.WriteString(strings.TrimLeft(line, "> \t"))
	}
	inTags := false
	var plain strings.Builder
	for _, r := range out.String() {
		tag := firstTag <= r && r <= lastTag
		if tag != inTags {
			inTags = tag
			plain.WriteByte(' ')
		}
		switch {
		case tag:
			plain.WriteRune(unicode.ToLower(r - tagOffset))
		case r == '_':
			plain.WriteByte(' ')
		case r == '’':
			plain.WriteByte('\'')
		case r == '*', r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Mn):
		default:
			plain.WriteRune(unicode.ToLower(r))
		}
	}
	return message.OneLine(plain.String())
}
