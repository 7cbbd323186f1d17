package claim

import (
	"strings"

	"brainsd/internal/message"
	"brainsd/internal/vault"
)

// Text is part of a line, as markdown and as a reader sees it. Outside text enters it only inert.
type Text struct{ markdown, plain string }

// Markdown returns t for a page.
func (t Text) Markdown() string { return t.markdown }

// Plain returns t without its markup.
func (t Text) Plain() string { return t.plain }

// Empty reports whether there is no text.
func (t Text) Empty() bool { return t.plain == "" }

// Words puts a part in place of each %s in wording of our own.
func Words(format message.Phrase, parts ...Text) (t Text) {
	rest := string(format)
	for _, part := range parts {
		var before string
		before, rest, _ = strings.Cut(rest, "%s")
		t = Text{t.markdown + before + part.markdown, t.plain + before + part.plain}
	}
	return Text{t.markdown + rest, t.plain + rest}
}

// Value is a date, a number or an id that code has written.
func Value(text string) Text { return Text{vault.Inert(text), text} }

// Outside is cleared text, cut to so many characters.
func Outside(text message.Cleared, limit int) Text {
	plain := text.Shorten(limit).String()
	return Text{vault.Inert(plain), plain}
}

// Code is a source's name, a file's name or a command.
func Code(text string) Text {
	return Text{vault.Code(strings.ReplaceAll(text, "|", "¦")), text}
}

// Strong is t in bold.
func Strong(t Text) Text { return Text{"**" + t.markdown + "**", t.plain} }

// Page is a wikilink to a file of the vault, which reads as shown. A name that no wikilink can hold is left unlinked.
func Page(name string, shown Text) Text {
	if name == "" || strings.ContainsAny(name, "[]|#^<>`\\") || message.OneLine(name) != name {
		return shown
	}
	return Text{"[[" + strings.TrimSuffix(name, ".md") + "]]", shown.plain}
}

// Link is label as a link to an address that code has made, if there is one.
func Link(label Text, address string) Text {
	if address == "" {
		return label
	}
	return Text{"[" + label.markdown + "](" + vault.Target(address) + ")", label.plain}
}

// Join puts a separator between those of parts that are not empty.
func Join(separator message.Phrase, parts ...Text) (t Text) {
	for _, part := range parts {
		if t.Empty() {
			t = part
		} else if !part.Empty() {
			t = Words("%s"+separator+"%s", t, part)
		}
	}
	return t
}
