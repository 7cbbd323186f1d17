package textfile

import "strings"

// PlainSpaces replaces the no-break spaces of text that was pasted from a web page, which YAML does not take for spaces.
func PlainSpaces(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }
