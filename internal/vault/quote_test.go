package vault

import (
	"bytes"
	"html"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"
)

var hostile = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{
		"[", "]", "[[", "]]", "![", "](", "(", ")", "<", ">", "</b>", "<img src=x>", "<!--", "-->", "`", `"`, "“", "”", `\`, "*", "**", "_", "~~", "|", "#", "- ", "1. ",
		"%%", "==", "$", "$5", "^", "::", "!", "\n", "\r", "\t", "\u2028", "\u200b", "\u202e", "\x1b", "\x00", "\xff", linkMark, addressMark,
		"http", "https://", "://", "www", "www.", ".", "/", ":", "@", "a.example", "mailto:", "&", "&amp;", "&#91;", "&quot;", "lt;", " ", " ", "Ana", "é", "語",
		strings.Repeat("word ", 15), strings.Repeat("x", 70),
	}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 40).Draw(t, "pieces"), "")
})

// A markdown renderer is the judge: the line must be one item, with our link and no other element.
func TestAQuoteRendersAsPlainWords(t *testing.T) {
	markdown := goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote), goldmark.WithRendererOptions(goldhtml.WithUnsafe()))
	wanted := regexp.MustCompile(`^<ul>\n<li>2026-03-02: &quot;([^<>\n]*)&quot; — <a href="entry.md">log entry</a></li>\n</ul>\n$`)
	obsidian := regexp.MustCompile(`\[\[|\]\]|\]\(|://|(?i:www\.)|@|%%|==|::|[^\\]#|^[-#] `)
	for range 20 {
		rapid.Check(t, func(t *rapid.T) {
			quote := Quote(hostile.Draw(t, "before")+"Ana"+hostile.Draw(t, "after"), "Ana")
			var page bytes.Buffer
			if err := markdown.Convert([]byte(`- 2026-03-02: "`+quote+`" — [log entry](entry.md)`+"\n"), &page); err != nil {
				t.Fatal(err)
			}
			m := wanted.FindStringSubmatch(page.String())
			if m == nil || strings.ContainsAny(html.UnescapeString(m[1]), `"“”`) || obsidian.MatchString(strings.NewReplacer(`\=`, "", `\%`, "", `\:`, "").Replace(quote)) {
				t.Fatalf("%q renders as %q", quote, page.String())
			}
			if utf8.RuneCountInString(quote) > QuoteLength || !utf8.ValidString(quote) || strings.ContainsFunc(quote, func(r rune) bool { return r != ' ' && !unicode.IsPrint(r) }) {
				t.Fatalf("%q is not one short line", quote)
			}
		})
	}
}

func TestAQuoteOfPlainWordsIsThoseWordsOrACutThatKeepsTheName(t *testing.T) {
	words := rapid.SliceOfN(rapid.StringMatching(`[a-zé]{1,12}[,']?`), 0, 60)
	rapid.Check(t, func(t *rapid.T) {
		sentence := strings.Join(append(append(words.Draw(t, "before"), "Ana Ruiz"), words.Draw(t, "after")...), " ") + "."
		quote := Quote(strings.ReplaceAll(sentence, ", ", ",\r\n  "), "Ana Ruiz")
		if utf8.RuneCountInString(sentence) <= QuoteLength {
			if quote != sentence {
				t.Fatalf("got %q", quote)
			}
			return
		}
		kept := strings.Trim(quote, "…")
		if !strings.HasSuffix(quote, "…") || !strings.Contains(kept, "Ana Ruiz") || !strings.Contains(" "+sentence, " "+kept) ||
			strings.HasPrefix(quote, "…") == strings.HasPrefix(sentence, kept) || utf8.RuneCountInString(quote) > QuoteLength {
			t.Fatalf("got %q", quote)
		}
	})
}

func TestQuote(t *testing.T) {
	for sentence, want := range map[string]string{
		`See [the deck](https://x.example/a_(b)) and ![[Plans|the plans]].`: "See the deck and the plans.",
		`Read <a href="https://x.example">this</a>, <b>now</b>.`:            "Read this, now.",
		"It is at www.x.example/a?b=c, or x.example/a (mirror).":            "It is at [link omitted], or [link omitted] (mirror).",
		"Ask ana@ruiz.example<mailto:ana@ruiz.example>.":                    "Ask [address omitted].",
		`- ## She said "no" to **Ana**.`:                                    "She said 'no' to Ana.",
		"It is $4.5M, not $5M; 3 < 4 & so on.":                              "It is $4.5M, not $5M; 3 ‹ 4 & so on.",
		"https://x.example/only":                                            "",
		"<img src=x> ** 42":                                                 "",
	} {
		if got := Quote(sentence, ""); got != want {
			t.Errorf("%q gives %q, want %q", sentence, got, want)
		}
	}
}
