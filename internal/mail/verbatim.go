package mail

import (
	"slices"
	"strings"
	"unicode"

	"brainsd/internal/message"
)

// keepVerbatim keeps a field as it was written, if tidying would take control
// characters out of it, so that the person who reviews a held message sees them.
func keepVerbatim(c *message.Content, field message.Field, lines ...string) {
	if !slices.ContainsFunc(lines, func(line string) bool { return strings.ContainsFunc(line, isCommand) }) {
		return
	}
	if c.Verbatim == nil {
		c.Verbatim = map[message.Field]string{}
	}
	text := truncate(strings.Join(lines, "\n"), MaxText)
	c.Verbatim[field] = strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n"))
}

// isCommand reports whether r is a control character that does more than lay out text.
func isCommand(r rune) bool {
	return (r < ' ' || r > '~') && unicode.IsControl(r) && !unicode.IsSpace(r)
}
