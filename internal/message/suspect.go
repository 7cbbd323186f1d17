package message

import (
	"fmt"
	"strings"
	"unicode"
)

// Suspect is the text of a held message. Printed, logged or encoded, it shows
// nothing. It cannot be made into [Cleared] text.
type Suspect struct{ text *string } // a pointer, so that not even %#v shows it

// Hold returns text as suspect.
func Hold(text string) Suspect { return Suspect{&text} }

func (Suspect) String() string { return "[held text]" }

// Expose returns the text for a person who asked to see it. Every character that
// a terminal would obey or would not show is written out, but for line ends. The
// linter lets only `guard show`, `email-log` and the page of held messages call it.
func Expose(s Suspect) string {
	if s.text == nil {
		return ""
	}
	var out strings.Builder
	inTags := false
	for _, r := range *s.text {
		twin, tag := Untag(r)
		if tag && !inTags {
			out.WriteString("<invisible: ")
		} else if inTags && !tag {
			out.WriteByte('>')
		}
		inTags = tag
		switch {
		case tag:
			out.WriteRune(twin)
		case r == '\n', r == ' ', unicode.IsPrint(r) && !Invisible(r):
			out.WriteRune(r)
		case r == '\t':
			out.WriteString("    ")
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\x%02x`, r)
		default:
			fmt.Fprintf(&out, "<U+%04X>", r)
		}
	}
	if inTags {
		out.WriteByte('>')
	}
	return out.String()
}

// Untag returns the ASCII character of which r is an invisible twin. People
// cannot see these tag characters, but language models read them.
func Untag(r rune) (twin rune, ok bool) {
	const offset = 0xE0000
	return r - offset, offset+' ' <= r && r <= offset+'~'
}

// Invisible reports whether r takes no room on a screen.
func Invisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
