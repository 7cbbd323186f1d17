package pattern

import (
	"regexp"
	"testing"

	"pgregory.net/rapid"

	_ "brainsd/internal/seeded"
)

func expression(t *rapid.T, depth int) string {
	leaves := []string{"a", "ab", "abc", "bc", "K", "ß", " ", `\b`, "^", "$", `\w`, "[ab]", "."}
	if depth == 0 {
		return rapid.SampledFrom(leaves).Draw(t, "leaf")
	}
	a, b := expression(t, depth-1), expression(t, rapid.IntRange(0, depth-1).Draw(t, "depth"))
	return rapid.SampledFrom([]string{
		a + b, "(?:" + a + "|" + b + ")", "(" + a + ")?" + b, "(?:" + a + ")+" + b, "(?:" + a + ")*" + b, "(?:" + a + "){0,2}", "(?i:" + a + ")" + b,
	}).Draw(t, "shape")
}

func TestAgreesWithRegexp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := rapid.SampledFrom([]string{"", "(?i)"}).Draw(t, "flags") + expression(t, 4)
		fast, plain := New(source), regexp.MustCompile(source)
		for range 50 {
			text := rapid.StringOfN(rapid.RuneFrom([]rune("abcABkK\u212aßẞ ")), 0, 12, -1).Draw(t, "text")
			if got, want := fast.MatchString(text), plain.MatchString(text); got != want {
				t.Fatalf("%q on %q gives %t, want %t", source, text, got, want)
			}
		}
	})
}

func TestTextWithoutTheWordsIsRefusedWithoutMatching(t *testing.T) {
	p := New(`(?i)\b(?:can|could) you\b.*\bconfirm`)
	for text, want := range map[string]bool{"You can confirm": false, "Could you come": false, "confirm; CAN YOU": true} {
		if got := p.needs().metBy(newText(text, true)); got != want {
			t.Errorf("the words are in %q: %t, want %t", text, got, want)
		}
	}
}
