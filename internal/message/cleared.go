package message

import (
	"fmt"
	"log/slog"
	"strings"
)

// Cleared is outside text that has passed the guard. It is still data: quote it
// for wherever it is shown.
type Cleared struct{ text string }

// Clear vouches for text. Only the store calls it, on text that was committed
// with a clean verdict, and the guard, on what it has just screened. The linter
// refuses any other caller.
func Clear(text string) Cleared { return Cleared{text} }

func (c Cleared) String() string { return c.text }

// Empty reports whether there is no text.
func (c Cleared) Empty() bool { return c.text == "" }

// MarshalText makes c a JSON string. It has no inverse, since decoding would
// vouch for text that the guard never saw.
func (c Cleared) MarshalText() ([]byte, error) { return []byte(c.text), nil }

// LogValue keeps message text out of logs.
func (c Cleared) LogValue() slog.Value {
	return slog.StringValue(fmt.Sprintf("[%d bytes of text]", len(c.text)))
}

// Excerpt returns part on one line if c holds it word for word, and otherwise
// nothing.
func (c Cleared) Excerpt(part string) Cleared {
	part = OneLine(part)
	if !strings.Contains(OneLine(c.text), part) {
		return Cleared{}
	}
	return Cleared{part}
}

// Lines returns those of part's lines that c holds, in their order.
func (c Cleared) Lines(part string) Cleared {
	var kept strings.Builder
	rest := c.text
	for line := range strings.Lines(part) {
		if _, after, ok := strings.Cut(rest, strings.TrimSpace(line)); ok {
			kept.WriteString(line)
			rest = after
		}
	}
	return Cleared{kept.String()}
}

// Shorten returns c on one line, cut with an ellipsis to at most limit characters.
func (c Cleared) Shorten(limit int) Cleared {
	runes := []rune(OneLine(c.text))
	if len(runes) <= limit {
		return Cleared{string(runes)}
	}
	cut := string(runes[:limit-1])
	if space := strings.LastIndexByte(cut, ' '); space > len(cut)/2 {
		cut = cut[:space]
	}
	return Cleared{cut + "…"}
}

// Cut returns c with its lines as they are, cut with an ellipsis after limit characters.
func (c Cleared) Cut(limit int) Cleared {
	for at := range c.text {
		if limit--; limit < 0 {
			return Cleared{c.text[:at] + "…"}
		}
	}
	return c
}

// Phrase is wording of our own. Keep its values constant.
type Phrase string

// Compose puts cleared text in place of each %s in a phrase.
func Compose(format Phrase, parts ...Cleared) Cleared {
	text, rest := "", string(format)
	for _, part := range parts {
		var before string
		before, rest, _ = strings.Cut(rest, "%s")
		text += before + part.text
	}
	return Cleared{text + rest}
}

// OneLine collapses each run of white space to a single space.
func OneLine(s string) string { return strings.Join(strings.Fields(s), " ") }
