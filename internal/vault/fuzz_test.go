package vault

import (
	"bytes"
	"regexp"
	"testing"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
)

// A markdown renderer is the judge: outside text makes no element of its own.
func FuzzEscaping(f *testing.F) {
	f.Add("[a](b) ![[c|d]] <b>**e**</b> `f` \\| www.g.example h@i.example &#91; $x$\n# j", "e")
	markdown := goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote), goldmark.WithRendererOptions(html.WithUnsafe()))
	wanted := regexp.MustCompile(`^<p>a [^<>\n]* z</p>\n<p>a &quot;[^<>\n]*&quot; z</p>\n<p>a (?:<code>[^<>\n]*</code>|` + "``" + `) z</p>\n$`)
	f.Fuzz(func(t *testing.T, text, about string) {
		var page bytes.Buffer
		quote := Quote(text, about)
		err := markdown.Convert([]byte("a "+Inert(text)+" z\n\na \""+quote+"\" z\n\na "+Code(text)+" z\n"), &page)
		if err != nil || !wanted.Match(page.Bytes()) || utf8.RuneCountInString(quote) > QuoteLength {
			t.Errorf("it renders as %q, %v", &page, err)
		}
	})
}
