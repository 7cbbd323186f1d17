package vault

import (
	"regexp"
	"strings"
	"unicode"

	"brainsd/internal/message"
)

// markup replaces what markdown, or Obsidian's dialect of it, would act on.
// Brackets are swapped rather than escaped, because tools that look for links
// and wikilinks do not all honour a backslash.
var markup = strings.NewReplacer(
	"[", "(", "]", ")", "<", "‹", ">", "›", "`", "'", `"`, "'", "“", "'", "”", "'",
	`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "|", `\|`, "#", `\#`, "^", `\^`,
	"%%", `%\%`, "==", `=\=`, "::", `:\:`,
)

var (
	link   = regexp.MustCompile(`(?i)(?:[a-z][a-z0-9+.-]*://|www\.|mailto:)\S*[^\s.,;:!?)"']|://|www\.`)
	entity = regexp.MustCompile(`&(#?\w+;)`)
	// A formula ends only at a dollar sign with no digit after it, so prices stay as written.
	formulaEnd = regexp.MustCompile(`\$(?:\D|$)`)
)

// Inert returns outside text as one line that renders as plain words: no link,
// image, HTML, tag or formatting, and no quotation mark that could close ours.
func Inert(text string) string {
	text = link.ReplaceAllString(plainLine(text), "(link)")
	text = entity.ReplaceAllString(markup.Replace(text), `\&$1`)
	if formulaEnd.MatchString(text) {
		text = strings.ReplaceAll(text, "$", `\$`)
	}
	return strings.ReplaceAll(text, "@", "＠") // an address would become a link
}

// Code returns an address or other token as a code span.
func Code(text string) string {
	text = strings.NewReplacer("`", "'", "[", "(", "]", ")", "<", "‹", ">", "›").Replace(link.ReplaceAllStringFunc(plainLine(text), func(found string) string {
		if strings.Contains(found, "://") {
			return "(link)"
		}
		return found // part of an address
	}))
	return "`" + strings.TrimLeft(text, "$= ") + "`" // Obsidian's Dataview runs a span that starts so
}

func plainLine(text string) string {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Cf, r) && r != '\u200c' && r != '\u200d') {
			return -1 // joiners stay: scripts and emoji need them
		}
		return r
	}, text)
	return message.OneLine(text)
}
